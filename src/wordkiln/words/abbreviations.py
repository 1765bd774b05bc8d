"""Tell the abbreviations that published word lists hold among their words."""

from functools import cache

from wordkiln.core.bundle import bundled
from wordkiln.words.language import Language
from wordkiln.words.letters import fold, listed_words


def is_abbreviation(word: str, language: Language) -> bool:
    """What has no vowel cannot be said. English has exceptions both ways: nth, and kcal."""
    if not language.vowels:
        return False
    if not language.is_english:
        vowels = set(language.vowels)
        return vowels.isdisjoint(word) and vowels.isdisjoint(fold(word, language.letters))
    with_vowels, words_without = _english_exceptions()
    return word in with_vowels or (
        not word.strip("bcdfghjklmnpqrstvwxz") and word not in words_without
    )


@cache
def _english_exceptions() -> tuple[set[str], set[str]]:
    return (
        listed_words(bundled("resources/abbreviations.txt")),
        listed_words(bundled("resources/words-without-vowels.txt")),
    )
