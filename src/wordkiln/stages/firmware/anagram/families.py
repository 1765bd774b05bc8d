"""Which words the game sets, which other answers are right, and what it must never show."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from math import factorial, prod

from wordkiln.stages.firmware.display.font import letters_of

Letters = tuple[str, ...]
"""Sorted, and one for each cell of the display."""


@dataclass
class Family:
    """The words of a dictionary that have the same letters, and what else those letters spell."""

    letters: Letters
    words: set[str] = field(default_factory=set)
    extra_answers: set[str] = field(default_factory=set)
    offensive: set[str] = field(default_factory=set)

    @property
    def scramble_count(self) -> int:
        orders = factorial(len(self.letters)) // prod(
            map(factorial, Counter(self.letters).values())
        )
        return orders - len(self.words) - len(self.extra_answers) - len(self.offensive)

    def scrambles(self) -> Iterator[str]:
        """The orders of the letters that are fit to show."""
        taken = self.words | self.extra_answers | self.offensive
        return (order for order in _orders(self.letters) if order not in taken)


def families(
    words: Collection[str], offensive: Iterable[str] = (), accepted: Iterable[str] = ()
) -> list[Family]:
    """A word of the dictionary is never offensive, and an offensive word is never accepted."""
    spellings: defaultdict[Letters, set[str]] = defaultdict(set)
    for word in words:
        spellings[sorted_letters(word)].add(word)
    found = {letters: Family(letters, spellings[letters]) for letters in sorted(spellings)}
    blocked = set(offensive)
    for text in blocked.union(accepted).difference(words):
        if family := found.get(sorted_letters(text)):
            (family.offensive if text in blocked else family.extra_answers).add(text)
    return list(found.values())


def sorted_letters(word: str) -> Letters:
    return tuple(sorted(letters_of(word)))


def _orders(letters: Letters) -> Iterator[str]:
    """Each just once, however often a letter comes."""
    if not letters:
        yield ""
    for first in dict.fromkeys(letters):
        place = letters.index(first)
        yield from (first + rest for rest in _orders(letters[:place] + letters[place + 1 :]))
