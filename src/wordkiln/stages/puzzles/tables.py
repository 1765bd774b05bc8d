"""The result table of an order for puzzles."""

import pyarrow as pa

from wordkiln.core.tables import Table, column

_WORDS = pa.list_(pa.string())
_PLACE = pa.struct(
    {"word": pa.string(), "row": pa.int16(), "column": pa.int16(), "direction": pa.string()}
)

PUZZLES = Table(
    "puzzles/NAME.parquet",
    "The puzzles of the order NAME. `NAME.html` is their sheet.",
    [
        column("number", pa.int32(), "From 1."),
        column("kind", pa.string(), "The order's kind."),
        column("language", pa.string(), "The language's code.", nullable=True),
        column(
            "puzzle",
            pa.string(),
            "A scramble; seven letters, the required one first; or rows with `/` between them.",
        ),
        column("answers", _WORDS, "The words to find."),
        column("difficulty", pa.int8(), "[From 1 to 5](puzzles.md#difficulty)."),
        column("pangrams", _WORDS, "The answers that use all seven letters."),
        column("shortest", pa.int8(), "The fewest letters of a pangram's answer.", nullable=True),
        column("places", pa.list_(_PLACE), "Where each word starts in its grid, from 0."),
    ],
)
