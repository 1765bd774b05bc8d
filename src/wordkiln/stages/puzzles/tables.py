"""The result table of an order for puzzles."""

import pyarrow as pa

from wordkiln.core.tables import Table, column

_TEXTS = pa.list_(pa.string())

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
        column("answers", _TEXTS, "The words to find."),
        column("difficulty", pa.int8(), "[From 1 to 5](puzzles.md#difficulty)."),
        column("pangrams", _TEXTS, "The answers that use all seven letters."),
        column("rare", _TEXTS, "A pangram's answers that are only a bonus."),
        column("shortest", pa.int8(), "The fewest letters of a pangram's answer.", nullable=True),
        column("starts", pa.list_(pa.list_(pa.int16())), "Each word's row and column, from 0."),
        column("directions", _TEXTS, "The way that it runs."),
    ],
)
