"""What SCOWL's lists and a word's forms tell of whether an American word game takes the word.

SCOWL's README says where each size comes from. Size 80 pours together lists for American word
games, which spell out every inflection, and one for British crosswords, which is full of dialect
and archaisms. No list says which word came from where, so this weighs the signs.
"""

import re
from collections.abc import Iterator
from functools import cache

from wordkiln.words.letters import fold
from wordkiln.words.scowl import ListName, Scowl

# SCOWL's sizes, by their sources.
EVERYDAY, BRITISH_LEARNERS, ONE_DICTIONARY, GAMES, UNCHECKED, ABSENT = 35, 55, 70, 80, 95, 100
AMERICAN_LISTS = {"english", "american", "variant_1", "variant_2"}

# An ending, and what may stand in its place in the word that it is made from.
Endings = dict[str, tuple[str, ...]]
INFLECTIONS: Endings = {
    "s": ("",),
    **{f"{end}es": (end,) for end in ("s", "x", "z", "o", "ch", "sh")},
    **dict.fromkeys(("ed", "ing", "er", "est"), ("", "e")),
    **dict.fromkeys(("ies", "ied", "ier", "iest"), ("y",)),
}
IRREGULAR_PLURALS: Endings = {
    "ae": ("a",),
    "i": ("us", "o", "e"),
    "a": ("um", "on"),
    "ata": ("a",),
    "es": ("is",),
    "ices": ("ex", "ix"),
    "men": ("man",),
}
DERIVATIVES: Endings = {
    **dict.fromkeys(("ic", "al", "ar", "ine", "ate", "oid"), ("", "e", "a", "y", "um", "us", "is")),
    **dict.fromkeys(("less", "like", "ly", "ish", "y", "ee"), ("", "e")),
    "in": ("ine",),
    "id": ("ide",),
}
LONGEST_ENDING = 4
# American dictionaries list long runs of words with the first kind. Poets coined the second.
FREE_PREFIX = re.compile(r"(?:re|out|over|mis|pre|non|co)(.{3,})")
POETIC_PREFIX = re.compile(r"(?:a|be|en|un|y)(.{3,})")
LOANWORD = re.compile(r".*[aiou]")
DIALECT = re.compile(r"[^aeiouy]*[aeiouy]+[^aeiouy]*[bdgkpt]e?")  # one syllable, ending in a stop


class Evidence:
    """Judges lower-case words without accents. `scowl` holds every kind of list."""

    def __init__(self, scowl: Scowl) -> None:
        self._sizes: dict[str, int] = {}  # possessives included
        self._american: set[str] = set()
        self._accented: set[str] = set()
        self._names: set[str] = set()
        self._abbreviations: dict[str, int] = {}
        self._points = cache(self._weigh_signs)  # a headword is asked for by each of its forms
        for name in sorted(scowl.lists, key=_precedence):
            spelling, kind, size = ListName.of(name)
            entries = list(filter(None, scowl.lists[name]))
            if kind == "words":
                folded = {fold(entry, "") for entry in entries if not entry.isascii()}
                words = [*filter(str.isascii, entries), *folded]
                self._accented |= folded
                self._sizes |= dict.fromkeys(words, size)
                self._american.update(words if spelling in AMERICAN_LISTS else ())
            elif kind == "abbreviations":
                self._abbreviations |= dict.fromkeys(entries, size)
            elif kind in ("upper", "proper-names"):
                self._names.update(map(str.lower, entries))

    def likely_words(self) -> Iterator[tuple[str, int]]:
        """Each word that is worth a try, with its size."""
        for word, size in self._sizes.items():
            if size <= GAMES and word.isalpha() and self._is_likely(word, size):
                yield word, size
        for word, size in self._abbreviations.items():
            # An abbreviation whose plural is a word has become a word itself, as sec has.
            if size <= GAMES and word not in self._sizes and self._plural(word) <= GAMES:
                yield word, size

    def is_sure(self, word: str) -> bool:
        """Whether it is an everyday word, or several American dictionaries have it."""
        size = self._size(word)
        if size >= ONE_DICTIONARY or size == BRITISH_LEARNERS or word not in self._american:
            return False
        if size <= EVERYDAY:
            return True
        # What was added by hand, such as "meh" and "onsite", came with no other forms.
        heads = (word, *self.uninflected(word))
        forms = (min(self._plural(head), self._possessive(head)) for head in heads)
        return min(forms) <= GAMES

    def uninflected(self, word: str) -> list[str]:
        """The words that it looks like an inflection of."""
        return list(self._stems(word, INFLECTIONS))

    def _is_likely(self, word: str, size: int) -> bool:
        """An inflection stands or falls with the word that it comes from."""
        is_american = word in self._american
        if size < ONE_DICTIONARY or (size == ONE_DICTIONARY and is_american):
            return True
        heads = self.uninflected(word) or [word]
        if not is_american:
            return any(self._points(x) >= 2 for x in heads)
        return self._plural(word) != UNCHECKED and any(
            self._size(x) <= ONE_DICTIONARY or self._points(x) >= 0 for x in heads
        )

    def _weigh_signs(self, word: str) -> int:
        """The signs for a rare headword, less those against it."""
        plural, possessive = self._plural(word), self._possessive(word)
        superlative = self._inflected(word, "est")
        is_derived = any(self._size(x) <= ONE_DICTIONARY for x in self._stems(word, DERIVATIVES))
        is_plural = plural == ABSENT and any(self._stems(word, IRREGULAR_PLURALS))
        signs = (
            # A game's list would have brought these forms along, so the word is from elsewhere.
            (-6, plural == UNCHECKED),
            (-2, UNCHECKED in (self._inflected(word, "ed"), superlative)),
            (+2, plural == ABSENT and superlative == GAMES),
            # Only the nouns of SCOWL's other sources have possessives.
            (+3, possessive <= GAMES),
            (-1, possessive == ABSENT),
            (+1, word in self._names and possessive < ABSENT),
            # It is made from a better known word, in a regular way.
            (+3, is_derived or is_plural),
            (+3, self._is_prefixed(word, FREE_PREFIX)),
            (-1, self._is_prefixed(word, POETIC_PREFIX)),
            # Crosswords borrow more widely.
            (-1, word in self._accented or LOANWORD.fullmatch(word) or DIALECT.fullmatch(word)),
        )
        return sum(points for points, holds in signs if holds)

    def _size(self, word: str) -> int:
        return self._sizes.get(word, ABSENT)

    def _possessive(self, word: str) -> int:
        return self._size(f"{word}'s")

    def _plural(self, word: str) -> int:
        """The size of its plural, or of a verb's form in -s."""
        if word.endswith("y"):
            return min(self._size(f"{word}s"), self._size(f"{word[:-1]}ies"))
        return self._size(word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s"))

    def _inflected(self, word: str, ending: str) -> int:
        stem = {"e": word[:-1], "y": f"{word[:-1]}i"}.get(word[-1], word)
        return min(self._size(stem + ending), self._size(word + word[-1] + ending))

    def _stems(self, word: str, endings: Endings) -> Iterator[str]:
        """The words up to size 80 that it may be made from."""
        for length in range(1, min(LONGEST_ENDING, len(word) - 2) + 1):
            if (ending := word[-length:]) in endings:
                stem = word[:-length]
                stems = [stem + end for end in endings[ending]]
                if ending[0] in "aeiy" and stem[-1] == stem[-2]:
                    stems.append(stem[:-1])
                yield from (stem for stem in stems if self._size(stem) <= GAMES)

    def _is_prefixed(self, word: str, prefix: re.Pattern[str]) -> bool:
        parts = prefix.fullmatch(word)
        return bool(parts and self._size(parts[1]) <= ONE_DICTIONARY)


def _precedence(name: str) -> tuple[bool, bool, int]:
    """The last list gives a word its size: Australia's everyday slang is rare in America."""
    spelling, _, size = ListName.of(name)
    return spelling in AMERICAN_LISTS, "australian" not in spelling, -size
