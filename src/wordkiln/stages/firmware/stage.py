"""The firmware stage, as the pipeline, the report and the command line see it."""

from wordkiln.core.stage import Caption, Stage
from wordkiln.stages.firmware.settings import check_settings

STAGE = Stage(
    name="firmware",
    title="The handheld game",
    tables="wordkiln.stages.firmware.tables",
    section="wordkiln.stages.firmware.section",
    check_settings=check_settings,
    captions={
        "flash": Caption(
            "The memory map",
            "What fills the chip's flash and RAM. The decoder is measured as the game links it, so "
            "it may differ by some bytes from that of the library on its own.",
        ),
    },
)
