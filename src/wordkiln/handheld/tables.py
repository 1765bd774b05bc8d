"""The result tables of the game."""

from wordkiln.core.tables import Table
from wordkiln.words.tables import DICTIONARY

TRIMMED = Table(
    "firmware/dropped.parquet",
    "The words that `fit: trim` left out of the game, commonest first. Empty if all fit.",
    [DICTIONARY.schema.field(name) for name in ("word", "scowl_size", "count", "zipf")],
)
