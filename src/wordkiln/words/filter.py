"""How a dictionary spells its entries, and why one cannot be a word."""

import string
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from wordkiln.core.bundle import bundled
from wordkiln.words.blocklist import Blocklist, BlocklistLevel, blocked_words
from wordkiln.words.language import NO_LANGUAGE, Language
from wordkiln.words.letters import (
    JOINER,
    MAX_WORD_LENGTH,
    PHRASE_MARKS,
    fold,
    has_letter,
    is_letters,
    listed_words,
    lower,
    with_final_forms,
)
from wordkiln.words.phrases import tidy, words_in
from wordkiln.words.read.entry import Entry


@dataclass(frozen=True)
class Filter:
    alphabet: str = string.ascii_lowercase
    min_length: int = 2
    max_length: int | None = None
    accents: str = "drop"
    blocklist: BlocklistLevel = True
    language: Language = NO_LANGUAGE
    base_forms: bool = False
    min_zipf: float | None = None
    fair: bool = False
    phrases: bool = False

    def lower(self, entry: str) -> str:
        return lower(tidy(entry, self._letters) if self.phrases else entry, self._letters)

    def spell(self, entry: str, *, in_scowl: bool = False) -> str:
        return self.folded(self.lower(entry), in_scowl=in_scowl)

    def folded(self, word: str, *, in_scowl: bool = False) -> str:
        """A lower-case word without the accents that `accents` takes off."""
        folds = self.accents == "fold" or (self.accents == "fold_scowl" and in_scowl)
        return fold(word, self.alphabet) if folds and not word.isascii() else word

    def spell_all(self, lists: Iterable[list[Entry]]) -> set[str]:
        return {self.spell(entry.text) for entries in lists for entry in entries}

    def fault(self, entry: Entry, word: str, *, in_lexicon: bool = False) -> str | None:
        """Why an entry, spelled as `word`, cannot be a word, going by its letters alone."""
        is_published = in_lexicon or entry.scowl_size is not None
        if is_published and self._is_name(entry.text):
            return "capital"  # in a user's list a capital means nothing
        if word.strip(self._allowed) and (strangers := self.strangers(word)):
            if "'" in strangers:
                return "apostrophe"
            return "outside_alphabet" if is_letters(strangers) else "not_letters"
        if not (word.isalpha() or has_letter(word)):
            return "not_letters"
        if entry.scowl_size is not None and word.endswith("'s") and "'" not in self.alphabet:
            return "apostrophe"  # SCOWL has the possessive of nearly every noun
        if (length := self.language.length(word)) < self.min_length:
            return "too_short"
        if length > (self.max_length or length) or len(word) > MAX_WORD_LENGTH:
            return "too_long"
        if is_published and _is_abbreviation(word, self.language):
            return "abbreviation"
        if not word.isalpha() and any(map(self.holds_blocked, {word, self.lower(entry.text)})):
            return "blocklist"  # folded or not
        return None

    def usage_fault(self, word: str, zipf: float | None, lemma: str | None) -> str | None:
        if self.base_forms and lemma != word:
            return "inflected"
        if self.min_zipf and (zipf or 0) < self.min_zipf:
            return "rare"
        return None

    def strangers(self, word: str) -> str:
        """Its characters that the alphabet lacks."""
        return "".join(each for each in JOINER.sub("", word) if each not in self._allowed)

    def holds_blocked(self, phrase: str) -> bool:
        """Its words are also tried as one, but not across an apostrophe, which spares "who're"."""
        as_one = phrase.replace(" ", "").replace("-", "")
        return as_one in self._blocked.words or any(x in self._blocked for x in words_in(phrase))

    @cached_property
    def _letters(self) -> str:
        return self.alphabet + self.language.alphabet

    @cached_property
    def _allowed(self) -> str:
        return with_final_forms(self.alphabet) + (PHRASE_MARKS if self.phrases else "")

    @cached_property
    def _blocked(self) -> Blocklist:
        return blocked_words(self.language, self.blocklist)

    def _is_name(self, entry: str) -> bool:
        """Where every noun starts with a capital, only a later capital tells."""
        rest = entry[1:] if self.language.capital_nouns else entry
        return rest != rest.lower()


def usual_accents(language: Language, *, has_scowl: bool) -> str:
    """A list beside SCOWL may be in any language, so English folds only SCOWL's words."""
    if language.is_english:
        return "fold_scowl" if has_scowl else "drop"
    return "fold" if language.code else "drop"


def _is_abbreviation(word: str, language: Language) -> bool:
    """What has no vowel cannot be said. English has exceptions both ways: nth, and kcal."""
    if not language.vowels:
        return False
    if not language.is_english:
        vowels = _as_set(language.vowels)
        return vowels.isdisjoint(word) and vowels.isdisjoint(fold(word, language.letters))
    with_vowels, words_without = _english_exceptions()
    return word in with_vowels or (
        not word.strip("bcdfghjklmnpqrstvwxz") and word not in words_without
    )


@cache
def _as_set(letters: str) -> frozenset[str]:
    return frozenset(letters)


@cache
def _english_exceptions() -> tuple[set[str], set[str]]:
    return (
        listed_words(bundled("resources/abbreviations.txt")),
        listed_words(bundled("resources/words-without-vowels.txt")),
    )
