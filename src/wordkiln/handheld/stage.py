"""The firmware stage, as the pipeline, the report and the command line see it."""

from wordkiln.core.stage import Caption, Stage

STAGE = Stage(
    name="firmware",
    title="The anagram game",
    tables="wordkiln.handheld.tables",
    section="wordkiln.handheld.section",
    captions={
        "flash": Caption(
            "The memory map",
            "What fills the chip's flash and RAM. The stack is its worst case.",
        ),
    },
)
