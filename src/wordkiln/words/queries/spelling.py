"""What a question asks of a word's letters: a rack, a set of letters, a pattern and a length."""

import fnmatch
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from wordkiln.core.errors import UserError
from wordkiln.words.language import LONGEST_LETTER, UNPLAYED, Language
from wordkiln.words.letters import FINAL_FORMS, MAX_WORD_LENGTH, is_letters
from wordkiln.words.phrases import tidy

ONE, MANY = "?", "*"
LIKE_ONE = re.compile(r"[_.]")
MAX_CHARACTERS = 1_000
NOT_LETTERS = "".join(map(chr, UNPLAYED))

Test = Callable[[str], object]


@dataclass(frozen=True, kw_only=True)
class Spelling:
    """Letters are as they are played. Only the `pattern` may have marks, such as a hyphen."""

    language: Language
    shortest: int
    longest: int
    racks: list[str]
    """Each must make the word, and `?` is a blank."""
    using: str | None
    pattern: str | None

    def fits(self, word: str) -> bool:
        letters = self.language.letters_of(word)
        if not self.shortest <= len(letters) <= self.longest:
            return False
        if self.using is not None and letters.strip(self.using):
            return False
        if self._matches and not self._matches(self._as_the_pattern_sees(word)):
            return False
        return all(test(letters) for test in self._rack_tests)

    def sieves(self) -> Iterator[str]:
        """Regular expressions, for RE2, that every word which fits will match as it is written."""
        only = self.using or next((rack for rack in self.racks if ONE not in rack), None)
        letter = self._one_of(only) if only else f"[^{re.escape(NOT_LETTERS)}]"
        marks = f"[{re.escape(NOT_LETTERS)}]*"
        most = self.longest * (LONGEST_LETTER if self.language.long_letters else 1)
        most = min(most, MAX_WORD_LENGTH)
        yield f"^(?:{marks}{letter}){{{min(self.shortest, most)},{most}}}{marks}$"
        if letters := re.sub(f"[{ONE}{MANY}]", "", self.pattern or "")[:MAX_WORD_LENGTH]:
            yield ".*".join(map(self._one_of, letters))

    def _one_of(self, letters: str) -> str:
        variants = self.language.plays_as | FINAL_FORMS
        written = self.language.written(letters)
        others = "".join(variant for variant, letter in variants.items() if letter in written)
        return f"[{re.escape(written + others)}]"

    @cached_property
    def _rack_tests(self) -> list[Test]:
        return list(map(_can_be_made_from, self.racks))

    @cached_property
    def _matches(self) -> Test | None:
        # Unlike a plain regular expression, this cannot take long over many stars.
        return re.compile(fnmatch.translate(self.pattern)).match if self.pattern else None

    def _as_the_pattern_sees(self, word: str) -> str:
        """With the marks that the pattern has, so `???????` fits "sea lion" as in a crossword."""
        return self.language.in_play(word).translate(self._unasked_marks)

    @cached_property
    def _unasked_marks(self) -> dict[int, int | None]:
        return {code: None for code in UNPLAYED if chr(code) not in (self.pattern or "")}


def played(typed: str, language: Language, wildcards: str = "") -> str:
    """Typed letters in play, with their marks. A space or a comma keeps l and l from being ll."""
    if len(typed) > MAX_CHARACTERS:
        raise UserError(f"'{typed[:20]}...' is over the limit of {MAX_CHARACTERS:,} characters.")
    text = LIKE_ONE.sub(ONE, tidy(language.lower(typed), language.alphabet))
    parts = text.replace(",", " ").split()
    advice = f"Write {ONE} for any one letter" if wildcards else "Give only letters"
    if MANY in wildcards:
        advice += f", and {MANY} for any number"
    for character in "".join(parts):
        if not (is_letters(character) or character in wildcards + NOT_LETTERS):
            raise UserError(f"'{typed}' has '{character}', which is not a letter. {advice}.")
    if not text.strip(f"{NOT_LETTERS},"):
        raise UserError(f"No letters were given. {advice}.")
    return "".join(map(language.in_play, parts))


def _can_be_made_from(rack: str) -> Test:
    tiles = Counter(rack)
    blanks = tiles.pop(ONE, 0)
    without_tiles = str.maketrans(dict.fromkeys(tiles))

    def test(word: str) -> bool:
        # Most words need too many other letters, and that is far quicker to see.
        lacking = len(word.translate(without_tiles))
        if lacking > blanks:
            return False
        return lacking + sum(max(0, word.count(tile) - n) for tile, n in tiles.items()) <= blanks

    return test
