"""The one list of stages. The pipeline, the report and the command line know no others."""

from importlib import import_module

from wordkiln.core.stage import Stage

# Each package has a `stage.py`. A stage comes after those whose rules it uses, and the report
# follows this order.
PACKAGES = ["dictionaries", "compression", "handheld", "hangman", "pacman", "ruzzle"]

STAGES: dict[str, Stage] = {
    stage.name: stage
    for stage in (import_module(f"wordkiln.{package}.stage").STAGE for package in PACKAGES)
}
