"""The language that a dictionary's table records, so that a command need not be told it again."""

from pathlib import Path

from wordkiln.core.tables import metadata_of
from wordkiln.words.language import Language, load_language


def language_of(table: Path, given: Language) -> Language:
    """The one that the user gave, and otherwise the table's own."""
    return given if given.code else load_language(metadata_of(table, "language"))
