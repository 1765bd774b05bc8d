"""The result tables of the Ruzzle stage."""

import pyarrow as pa

from wordkiln.core.tables import Table, column

_CAPTURE = column("capture", pa.string(), "The file's name within the captures folder.")
_ROUND = column("round", pa.int16(), "1, or the board's place among those of a video.")

BOARDS = Table(
    "ruzzle/boards.parquet",
    "What was read: a row for each capture, and for each further board of a video.",
    [
        _CAPTURE,
        _ROUND,
        column("status", pa.string(), "`ok`, `unsure`, `no_board` or `unreadable`."),
        column(
            "board",
            pa.string(),
            "The board in typed form: the best guess if `unsure`, and null if there is none.",
            nullable=True,
        ),
        column("reason", pa.string(), "Why it is not `ok`, or a remark on a typed board."),
        column("doubtful", pa.list_(pa.int8()), "The tiles in doubt, from 0, row by row."),
        column("words", pa.int32(), "How many words the board holds."),
        column("total_score", pa.int64(), "The sum of their scores."),
        column("picture", pa.string(), "The capture with the reading on it: SVG under `results/`."),
        column(
            "swipes",
            pa.string(),
            "The sheet of swipe diagrams: SVG under `results/`, or null if there are no words.",
            nullable=True,
        ),
        column("rows", pa.int8(), "The board's rows, or null if there is none.", nullable=True),
        column("columns", pa.int8(), "Its columns. A missing tile keeps its place.", nullable=True),
    ],
    added=("rows", "columns"),
)
WORDS = Table(
    "ruzzle/words.parquet",
    "Every word of every `ok` or `unsure` board, best first.",
    [
        _CAPTURE,
        _ROUND,
        column("word", pa.string(), "The word."),
        column("score", pa.int64(), "Its score on its best path."),
        column("path", pa.list_(pa.int8()), "The tiles to swipe, from 0, row by row."),
        column(
            "scowl_size",
            pa.int16(),
            "As in the dictionary: the larger, the likelier that the game refuses the word.",
            nullable=True,
        ),
        column("sure", pa.bool_(), "False if the game may refuse the word."),
    ],
    added=("sure",),
)
LIKELY = Table(
    "ruzzle/likely.parquet",
    "SCOWL's words that a word game is likely to take, after the blocklist.",
    [
        column("word", pa.string(), "The word."),
        column("scowl_size", pa.int16(), "Its SCOWL size, in American lists if any has it."),
        column("sure", pa.bool_(), "Whether the game all but surely takes it."),
        column("standard", pa.bool_(), "Whether the built-in `standard` has it too."),
    ],
)
MADE = Table(
    "ruzzle/made/ORDER.parquet",
    "The boards of an order in `ruzzle.boards`. ORDER.svg beside it draws the first.",
    [
        column("board", pa.string(), "The board in typed form."),
        column("words", pa.int32(), "How many words it holds, not counting those of `rare`."),
        column("score", pa.int64(), "The sum of their scores."),
        column("rare", pa.int32(), "How many further words it holds that are below `min_zipf`."),
        column("best_known", pa.bool_(), "Whether the order asked for the highest score."),
    ],
)
AGREEMENT = Table(
    "ruzzle/agreement.parquet",
    "How well each SCOWL size matches the game's own words, if the settings name a list of them.",
    [
        column(
            "scope",
            pa.string(),
            "`all` for every playable word, `captures` for the words on each distinct `ok` board.",
        ),
        column("scowl_size", pa.int16(), "The largest size taken, in American spelling."),
        column("scowl_words", pa.int64(), "Words in SCOWL up to that size."),
        column("reference_words", pa.int64(), "Words in the reference list."),
        column("shared_words", pa.int64(), "Words in both."),
        column(
            "precision",
            pa.float64(),
            "The share of SCOWL's words that the reference has; null if SCOWL has none.",
            nullable=True,
        ),
        column(
            "recall",
            pa.float64(),
            "The share of the reference's words that SCOWL has; null if the reference has none.",
            nullable=True,
        ),
    ],
)
