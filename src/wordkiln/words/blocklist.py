"""The words that a dictionary leaves out as offensive, or as unfit for children."""

from dataclasses import dataclass
from typing import Literal

from wordkiln.core.bundle import bundled
from wordkiln.words.language import Language
from wordkiln.words.letters import listed_words

BlocklistLevel = bool | Literal["children"]


@dataclass(frozen=True)
class Blocklist:
    """Whole words, and stems that stand for every word that starts with them."""

    words: frozenset[str] = frozenset()
    stems: tuple[str, ...] = ()

    def __contains__(self, word: str) -> bool:
        return word in self.words or word.startswith(self.stems)


def blocked_words(language: Language, level: BlocklistLevel) -> Blocklist:
    """The language's own. No other language gets the English list."""
    if not level:
        return Blocklist()
    words = {entry.rstrip("*") for entry in language.blocklist}
    if not language.is_other_than_english:
        words |= listed_words(bundled("resources/blocklist.txt"))
        if level == "children":
            words |= listed_words(bundled("resources/blocklist-children.txt"))
    stems = tuple(entry.rstrip("*") for entry in language.blocklist if entry.endswith("*"))
    return Blocklist(frozenset(words), stems)
