"""The words that a dictionary leaves out as offensive, or as unfit for children."""

from typing import Literal

from wordkiln.core.bundle import bundled
from wordkiln.words.language import Language
from wordkiln.words.letters import listed_words

Level = bool | Literal["children"]


def blocked_words(language: Language, level: Level) -> set[str]:
    """Words of no stated language are taken for English. No other gets the English list."""
    if not level:
        return set()
    blocked = set(language.blocklist)
    if takes_english_list(language):
        blocked |= listed_words(bundled("resources/blocklist.txt"))
        if level == "children":
            blocked |= listed_words(bundled("resources/blocklist-children.txt"))
    return blocked


def takes_english_list(language: Language) -> bool:
    return language.is_english or not language.code
