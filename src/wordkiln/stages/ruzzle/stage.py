"""The ruzzle stage, as the pipeline, the report and the command line see it."""

from wordkiln.core.stage import Caption, Command, Stage
from wordkiln.stages.ruzzle.checks import check_ruzzle

STAGE = Stage(
    name="ruzzle",
    title="Ruzzle",
    tables="wordkiln.stages.ruzzle.tables",
    section="wordkiln.stages.ruzzle.section",
    captions={
        "capture": Caption(
            "What was read", "The capture, with any letters and bonuses that were found."
        ),
        "made": Caption(
            "A board made to order",
            "One of the first in the table.",
        ),
        "swipes": Caption("The best swipes", "The highest-scoring words, each on its best path."),
    },
    commands={
        "ruzzle": Command(
            "solve a Ruzzle or Boggle board from an image, a video, a camera or its letters",
            "wordkiln.stages.ruzzle.command",
        ),
        "boards": Command(
            "make boards to order, or search for the best one",
            "wordkiln.stages.ruzzle.generate.command",
        ),
    },
    check_settings=check_ruzzle,
)
