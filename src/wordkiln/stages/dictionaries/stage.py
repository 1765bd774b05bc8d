"""The dictionaries stage, as the pipeline, the report and the command line see it."""

from wordkiln.core.stage import Caption, Command, Stage
from wordkiln.stages.dictionaries.checks import check_dictionaries

STAGE = Stage(
    name="dictionaries",
    title="Dictionaries",
    tables="wordkiln.words.tables",
    section="wordkiln.stages.dictionaries.section",
    captions={
        "dropped": Caption(
            "What the filters dropped", "Each entry counts under the first filter it failed."
        ),
        "letters": Caption(
            "Letter frequencies", "Each letter's share of all letters, every word taken once."
        ),
        "lengths": Caption("Word lengths", "How many words have each number of letters."),
    },
    commands={
        "words": Command(
            "find anagrams and patterns, or ask why", "wordkiln.stages.dictionaries.command"
        )
    },
    check_settings=check_dictionaries,
)
