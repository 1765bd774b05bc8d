"""The one screen of `wordkiln run --help`."""

import os

from wordkiln.stages.catalog import STAGES

SNAKEMAKE_HELP = "--snakemake-help"
# A stage that is not here is listed by its title.
WHAT_IT_MAKES = {
    "dictionaries": "filtered word lists, and their letter frequencies",
    "compression": "the smallest searchable library of a word list",
    "firmware": "the handheld game, ready to upload to an Arduino",
    "play": "the same game, as a page for your browser",
    "hangman": "how hard each word is, and the best way to guess",
    "pacman": "the shortest tours of each maze, and a game",
    "ruzzle": "the words of each captured board, and boards made to order",
    "puzzles": "conundrums, pangrams and word searches, with their sheets",
    "report": "one page on every stage that is on, which it makes first",
}
HELP = """\
usage: {run} [TARGET ...] [FLAG ...]

Make results from the settings in config.yaml, and skip what is up to date.
A target is a stage or a result's path. With none, make all but play.

Stages:
{stages}

Common results, where NAME is a dictionary and MAZE a maze:
  results/index.html                       the report
  results/play.html                        the handheld game in a browser
  results/firmware.hex                     the handheld game for the chip
  results/dictionaries/NAME.txt            a word list
  results/compression/NAME/words.c         its library
  results/hangman/NAME/difficulty.parquet  how hard each word is
  results/pacman/MAZE/play.html            the Pac-Man game

Common flags:
  -n, --dry-run        list the jobs, and run none
  -c, --cores N        use N cores, not all of them
  -k, --keep-going     if a job fails, go on with the others
  --config KEY=VALUE   change a setting for this run
  --configfile FILE    take more settings from a file
  --verbose            show Snakemake's own output in place of the progress
  {snakemake_help}     list Snakemake's flags, all of which work here

Examples:
  {run} play
  {run} firmware --config 'firmware={{board: nano}}'

Each job's messages are kept in logs/. The manual is in docs/running.md."""


def command_name() -> str:
    """As the user types it. The checkout's `./run` sets the variable."""
    return os.environ.get("WORDKILN_RUN_AS", "wordkiln run")


def stage_names() -> dict[str, str]:
    """Each with what it makes."""
    others = {name: stage.title for name, stage in STAGES.items() if name not in WHAT_IT_MAKES}
    return WHAT_IT_MAKES | others


def run_help() -> str:
    stages = "\n".join(f"  {name:<14} {text}" for name, text in stage_names().items())
    return HELP.format(run=command_name(), stages=stages, snakemake_help=SNAKEMAKE_HELP)
