"""Why a word is not fit to be an answer, as the column `unfair` gives it."""

from pathlib import Path

import pyarrow.parquet as pq

from wordkiln.words.tables import DICTIONARY

UNJUDGED = "unjudged"
# Each reason, with the clause that explains it.
REASONS = {
    "rare": "too few people know it",
    "inflected": "it is not a base form",
    "rude": "it may offend",
    "short": "it has fewer than three letters",
    "name": "it is best known as a name",
    "abbreviation": "it is an abbreviation",
    "foreign": "it is best known as a word of another language",
    "odd": "it is slang, dated, or seldom stands alone",
    "unknown": "the data on base forms do not have it",
    UNJUDGED: "there are no word frequencies or base forms to judge it by",
}
# What dropped.parquet calls each, when `fair: true` leaves the word out.
DROPPED_AS = {reason: f"unfair_{reason}" for reason in REASONS}


def read_reasons(table: Path) -> list[str | None]:
    """A dictionary's `unfair`. In a table that lacks the column, no word counts as fair."""
    reasons = DICTIONARY.read(table, "unfair")["unfair"]
    return reasons if "unfair" in pq.read_schema(table).names else [UNJUDGED] * len(reasons)
