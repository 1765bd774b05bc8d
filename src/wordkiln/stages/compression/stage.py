"""The compression stage, as the pipeline, the report and the command line see it."""

from wordkiln.core.stage import Caption, Command, Settings, Stage


def _check_settings(settings: Settings) -> None:
    # The targets are imported only when they are needed, so that every command starts quickly.
    from wordkiln.stages.compression.settings import check_settings

    check_settings(settings)


STAGE = Stage(
    name="compression",
    title="Compression",
    tables="wordkiln.stages.compression.tables",
    section="wordkiln.stages.compression.section",
    check_settings=_check_settings,
    captions={
        "sizes": Caption(
            "The size in every codec",
            "The bytes of the packed words alone, without a decoder.",
        ),
        "speed": Caption(
            "Size against lookup time",
            "Each library's size, decoder included, against its slowest lookup: the slowest tried "
            "on a chip, or the predicted one for JavaScript. Lower and further left is better, and "
            "the chosen one is orange.",
        ),
        "huffman": Caption(
            "The Huffman tree",
            "A letter's code is its path from the left, with 0 for up and 1 for down. Common "
            "letters hang highest.",
        ),
    },
    commands={
        "embed": Command(
            "compress a word list into a library for a microcontroller or the web",
            "wordkiln.stages.compression.command",
        )
    },
)
