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
    entries = listed_at(language, True) if level else set()
    if level == "children":
        entries |= listed_at(language, level)
    stems = sorted(entry.rstrip("*") for entry in entries if entry.endswith("*"))
    return Blocklist(frozenset(entry.rstrip("*") for entry in entries), tuple(stems))


def listed_at(language: Language, level: BlocklistLevel) -> set[str]:
    """The entries of that level alone. A user's replace the built-in ones, or add to English's."""
    for_children = level == "children"
    own = set(language.blocklist_children if for_children else language.blocklist)
    name = f"{language.base_code or 'en'}{'-children' if for_children else ''}.txt"
    built_in = bundled("resources/blocklists") / name
    if (own and language.is_other_than_english) or not built_in.is_file():
        return own
    return own | listed_words(built_in)
