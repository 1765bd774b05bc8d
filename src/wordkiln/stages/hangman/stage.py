"""The hangman stage, as the pipeline, the report and the command line see it."""

from wordkiln.core.stage import Caption, Command, Stage
from wordkiln.stages.hangman.settings import check_hangman

STAGE = Stage(
    name="hangman",
    title="Hangman",
    tables="wordkiln.stages.hangman.tables",
    section="wordkiln.stages.hangman.section",
    check_settings=check_hangman,
    captions={
        "prediction": Caption(
            "The score against the misses",
            "Words are grouped by score. The line is the median of their misses, and the band "
            "holds the middle 80% of them.",
        ),
        "strategies": Caption(
            "Misses by word length",
            "The mean misses of greedy and of fewest, and the most that minimax makes on any word.",
        ),
    },
    commands={
        "hangman": Command(
            "score words, or suggest the next guess", "wordkiln.stages.hangman.command"
        )
    },
)
