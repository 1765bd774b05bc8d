"""The result tables of the game."""

import pyarrow as pa

from wordkiln.core.tables import Table, column
from wordkiln.words.tables import DICTIONARY

NO_ROOM = "no room on the board"

DROPPED = Table(
    "firmware/dropped.parquet",
    "The dictionary's words that the game lacks: those that the display cannot show, then those "
    "that `fit: trim` left out, commonest first.",
    [
        *(DICTIONARY.schema.field(name) for name in ("word", "scowl_size", "count", "zipf")),
        column("reason", pa.string(), f"Why the display cannot show it, or `{NO_ROOM}`."),
    ],
    added=("zipf", "reason"),
)
ANSWERS = Table(
    "firmware/answers.parquet",
    "The words that the anagram game takes as right but never chooses as puzzles, commonest first.",
    [column("word", pa.string(), "The word, which has the letters of a puzzle.")],
)
