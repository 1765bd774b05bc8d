"""The puzzles stage, as the pipeline, the report and the command line see it."""

from wordkiln.core.stage import Command, Stage
from wordkiln.stages.puzzles.settings import check_settings

STAGE = Stage(
    name="puzzles",
    title="Puzzles",
    tables="wordkiln.stages.puzzles.tables",
    section="wordkiln.stages.puzzles.section",
    commands={
        "puzzles": Command(
            "make conundrums, pangrams or word searches, and a sheet to print or play",
            "wordkiln.stages.puzzles.command",
        )
    },
    check_settings=check_settings,
)
