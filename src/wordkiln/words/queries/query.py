"""Which words have these letters, or fit this pattern."""

import fnmatch
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordkiln.core.errors import UserError
from wordkiln.core.wording import counted
from wordkiln.words.language import Language
from wordkiln.words.letters import MAX_WORD_LENGTH, is_letters

ONE, MANY = "?", "*"
LIKE_ONE = re.compile(r"[_.]")
SEPARATORS = re.compile(r"[\s,]")
MAX_CHARACTERS = 1_000

Test = Callable[[str], object]


@dataclass(frozen=True, kw_only=True)
class Query:
    """A word must meet every condition that is given."""

    anagram: str | None = None
    from_letters: str | None = None
    pattern: str | None = None
    min_length: int = 1
    max_length: int = MAX_WORD_LENGTH
    min_zipf: float | None = None
    base_forms: bool = False

    def __post_init__(self) -> None:
        if self.min_length > self.max_length:
            raise UserError(
                f"No word has at least {counted(self.min_length, 'letter')} and at most "
                f"{self.max_length}. Check the lengths."
            )

    def spelled_right(self, words: Sequence[str], language: Language) -> list[int]:
        """The places of the words that meet the conditions on letters and length."""
        shortest, longest = self.min_length, self.max_length
        tests: list[Test] = []
        if self.pattern is not None:
            pattern = _tidy(self.pattern, language, wildcards=ONE + MANY)
            # Unlike a plain regular expression, this cannot take long over many stars.
            tests.append(re.compile(fnmatch.translate(pattern)).match)
        for letters, uses_all in ((self.anagram, True), (self.from_letters, False)):
            if letters is not None:
                rack = _tidy(letters, language, wildcards=ONE)
                shortest = max(shortest, len(rack)) if uses_all else shortest
                longest = min(longest, len(rack))
                tests.append(_can_be_made_from(rack))

        places = [place for place, word in enumerate(words) if shortest <= len(word) <= longest]
        for test in tests:
            places = [place for place in places if test(language.in_play(words[place]))]
        return places


def _tidy(typed: str, language: Language, wildcards: str) -> str:
    if len(typed) > MAX_CHARACTERS:
        raise UserError(f"'{typed[:20]}...' is over the limit of {MAX_CHARACTERS:,} characters.")
    text = LIKE_ONE.sub(ONE, SEPARATORS.sub("", language.lower(typed)))
    advice = f"Write {ONE} for any one letter"
    if MANY in wildcards:
        advice += f", and {MANY} for any number"
    if not text:
        raise UserError(f"No letters were given. {advice}.")
    for character in text:
        if not (is_letters(character) or character in f"{wildcards}'-\u200c\u200d"):
            raise UserError(f"'{typed}' has '{character}', which is not a letter. {advice}.")
    return language.in_play(text)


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
