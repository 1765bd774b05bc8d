"""Which words of a dictionary or a list have these letters, or fit this pattern."""

import fnmatch
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.core.wording import counted
from wordkiln.words.language import Language
from wordkiln.words.letters import MAX_WORD_LENGTH, is_letters
from wordkiln.words.tables import DICTIONARY
from wordkiln.words.usage import usage_of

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


class Match(NamedTuple):
    """As in a dictionary's table. What is not known is None."""

    word: str
    length: int
    zipf: float | None
    lemma: str | None
    count: int | None  # type: ignore[assignment]
    scowl_size: int | None


def search_table(table: Path, query: Query, language: Language) -> list[Match]:
    columns = DICTIONARY.read(table, *Match._fields)
    places = query.spelled_right(columns["word"], language)
    chosen = (map(columns[name].__getitem__, places) for name in Match._fields)
    matches = list(map(Match._make, zip(*chosen, strict=True)))
    return _ranked(matches, query, "Give the dictionary a `language`, and build it again.")


def search_list(counts: Mapping[str, int | None], query: Query, language: Language) -> list[Match]:
    """Commonness and base forms are slow to look up, so only the matches get them."""
    listed = list(counts)
    words = [listed[place] for place in query.spelled_right(listed, language)]
    matches = [
        Match(word, len(word), zipf, lemma, counts[word], None)
        for word, (zipf, lemma) in usage_of(words, language).items()
    ]
    remedy = f"There are none for {language.name}." if language.code else "Name their language."
    return _ranked(matches, query, remedy)


def _ranked(matches: list[Match], query: Query, remedy: str) -> list[Match]:
    """Commonest first."""
    if query.min_zipf is not None:
        if any(match.zipf is None for match in matches):
            raise UserError(f"The words have no Zipf values to filter by. {remedy}")
        matches = [match for match in matches if (match.zipf or 0) >= query.min_zipf]
    if query.base_forms:
        if any(match.lemma is None for match in matches):
            raise UserError(f"The words have no base forms to filter by. {remedy}")
        matches = [match for match in matches if match.lemma == match.word]
    return sorted(matches, key=_rarity)


def _rarity(match: Match) -> tuple[float, float, float, str]:
    """The user's own counts come before the language's."""
    return -(match.count or 0), -(match.zipf or 0), match.scowl_size or 0, match.word
