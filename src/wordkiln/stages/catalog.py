"""The one list of stages. The pipeline, the report and the command line know no others."""

from importlib import import_module

from wordkiln.core.stage import Stage

# A stage comes after those whose rules it uses, and the report follows this order.
NAMES = ["dictionaries", "compression", "firmware", "hangman", "pacman", "ruzzle", "puzzles"]

STAGES: dict[str, Stage] = {
    name: import_module(f"wordkiln.stages.{name}.stage").STAGE for name in NAMES
}
