"""A dictionary, with others as its subsets, as a list to encode."""

from collections.abc import Iterable
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.library.codecs.word_list import WordList
from wordkiln.words.tables import DICTIONARY


def read_list(name: str, table: Path, subsets: Iterable[tuple[str, Path]]) -> WordList:
    """A subset marks the words that both tables have, so that one can serve several lists."""
    words = WordList.of(DICTIONARY.read(table, "word")["word"], f"The dictionary '{name}'")
    for subset, subset_table in subsets:
        members = set(DICTIONARY.read(subset_table, "word")["word"])
        if not (shared := members.intersection(words.words)):
            raise UserError(f"The subset '{subset}' has no word of the dictionary '{name}'.")
        if others := members - shared:
            log.warning(
                f"{name}: the subset '{subset}' leaves out {len(others):,} that this dictionary "
                f"lacks, such as {min(others)!r}."
            )
        words = words.with_subset(subset, shared)
    return words
