"""How common a word is, by Robyn Speer's wordfreq, and its base form, by simplemma."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from wordkiln.words.language import Language
from wordkiln.words.letters import is_letters

# Both libraries know Norwegian as Bokmål.
LIBRARY_CODES = {"no": "nb"}
# wordfreq's lists are in bands of a hundredth, from a frequency of 1, which is Zipf 9.
TOP_BAND = 900
# Up to here it is quicker to search simplemma's packed data than to unpack it.
FEW_WORDS = 2_000
ENGLISH_PLURAL = re.compile(r"\w{2,}[^siu]s")
# A plural's ending, and what may stand for it in the singular.
ENGLISH_ENDINGS = (("s", ""), ("ies", "y"), *((f"{end}es", end) for end in ("s", "x", "ch", "sh")))

Usage = dict[str, tuple[float | None, str | None]]


def usage_of(words: Sequence[str], language: Language, *, with_lemmas: bool = True) -> Usage:
    """Each word's zipf and lemma, with None for what the language lacks."""
    unknown = [None] * len(words)
    bases = lemmas(words, language) if with_lemmas else None
    found = zip(zipfs(words, language) or unknown, bases or unknown, strict=True)
    return dict(zip(words, found, strict=True))


def has_zipfs(language: Language) -> bool:
    if not language.code:
        return False
    import wordfreq  # both libraries are slow to import, so only work that needs them does

    return library_code(language) in wordfreq.available_languages()


def has_lemmas(language: Language) -> bool:
    if not language.code:
        return False
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return library_code(language) in SUPPORTED_LANGUAGES


def zipfs(words: Sequence[str], language: Language) -> list[float] | None:
    """For each lower-case word, with 0 for an unlisted one. None if the language has none.

    `wordfreq.zipf_frequency` gives the same, but parses each word as a text, ten times slower.
    Only a phrase needs that.
    """
    if not has_zipfs(language):
        return None
    from wordfreq import get_frequency_list, zipf_frequency
    from wordfreq.preprocess import preprocess_text

    code: Any = library_code(language)  # a string, which wordfreq takes though its types say not
    keys = preprocess_text("\n".join(words), code).split("\n") if words else []
    found = dict.fromkeys(keys, 0.0)
    for band, listed in enumerate(get_frequency_list(code)):
        found.update(dict.fromkeys(found.keys() & listed, (TOP_BAND - band) / 100))
    phrases = (key for key in found if " " in key or "-" in key)
    found |= {phrase: zipf_frequency(phrase, code) for phrase in phrases}
    return [found[key] for key in keys]


def common_enough(entries: list[str], min_zipf: float | None, language: Language) -> list[str]:
    """Entries in any case. All are kept if the language has no frequencies."""
    if min_zipf and (found := zipfs(list(map(language.lower, entries)), language)):
        return [entry for entry, zipf in zip(entries, found, strict=True) if zipf >= min_zipf]
    return entries


def lemmas(words: Sequence[str], language: Language) -> list[str] | None:
    """For each lower-case word, with itself for a base form. None if the language has none."""
    if not has_lemmas(language):
        return None
    import simplemma

    code, low_memory = library_code(language), len(words) <= FEW_WORDS
    listed, lower = listed_lemmas(language, len(words)), cache(language.lower)

    def is_known(word: str) -> bool:
        return simplemma.is_known(word, code, low_memory=low_memory)

    def lemmatize(word: str) -> str:
        """simplemma would look a listed word up too, but by a way that is five times as long."""
        known = word.isalpha() and listed.get(word)
        return lower(known or simplemma.lemmatize(word, code, low_memory=low_memory))

    def lemma_of(word: str) -> str:
        lemma = lemmatize(word)
        if lemma != word and language.capital_nouns and is_known(word):
            lemma = lemmatize(word.capitalize())  # German Spiel is a base form, and spiel is not
        return lemma if is_letters(lemma) else word

    found = {word: word if " " in word or "-" in word else lemma_of(word) for word in words}
    if language.is_english:
        plurals = (word for word in words if found[word] == word and ENGLISH_PLURAL.fullmatch(word))
        found |= _singulars([word for word in plurals if not is_known(word)], language)
    return [found[word] for word in words]


def listed_lemmas(language: Language, asked: int) -> Mapping[str, str]:
    """simplemma's data, with their capitals, in the form that is quickest for `asked` words."""
    from simplemma.strategies import dictionaries

    if asked <= FEW_WORDS:
        return dictionaries.LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(library_code(language))
    return dictionaries.DEFAULT_DICTIONARY_FACTORY.get_dictionary(library_code(language))


def _singulars(plurals: list[str], english: Language) -> dict[str, str]:
    """For plurals that simplemma lacks, such as ringtones: the commonest singular they may have."""
    pairs = [
        (plural, plural.removesuffix(ending) + base_ending)
        for plural in plurals
        for ending, base_ending in ENGLISH_ENDINGS
        if plural.endswith(ending)
    ]
    rated = zip(zipfs([singular for _, singular in pairs], english) or [], pairs, strict=True)
    return dict(pair for zipf, pair in sorted(rated) if zipf)


def library_code(language: Language) -> str:
    """The code by which wordfreq and simplemma know it."""
    return LIBRARY_CODES.get(language.base_code, language.base_code)
