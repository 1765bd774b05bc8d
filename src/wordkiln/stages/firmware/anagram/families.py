"""Which words the game sets, which other answers are right, and what it must never show."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from math import factorial, prod
from operator import itemgetter

from wordkiln.stages.firmware.display.font import letters_of
from wordkiln.words.language import Language
from wordkiln.words.rude import rude_spellings

SAMPLED_ORDERS = 1_000
"""The chip tries about so many in a tenth of a second."""

Letters = tuple[str, ...]
"""Sorted, and one for each cell of the display."""


@dataclass
class Family:
    """The words of a dictionary that have the same letters, and what else those letters spell."""

    letters: Letters
    words: set[str] = field(default_factory=set)
    extra_answers: set[str] = field(default_factory=set)
    offensive: set[str] = field(default_factory=set)

    @cached_property
    def order_count(self) -> int:
        return factorial(len(self.letters)) // prod(map(factorial, Counter(self.letters).values()))

    @property
    def scramble_count(self) -> int:
        return self.order_count - len(self.words) - len(self.extra_answers) - len(self.offensive)

    def scrambles(self) -> Iterator[str]:
        """The orders of the letters that are neither right nor offensive, or a sample if many."""
        taken = self.words | self.extra_answers | self.offensive
        is_few = self.order_count <= SAMPLED_ORDERS + len(taken)
        orders = _orders(self.letters) if is_few else _sampled_orders(self.letters)
        return (order for order in orders if order not in taken)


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


def rude_texts(families: Sequence[Family], language: Language) -> set[str]:
    """The language's rude words, with any accents, as far as some family's letters spell them."""
    # For a letter and a number, a bit for each family that has more of that letter.
    having: defaultdict[tuple[str, int], int] = defaultdict(int)
    for place, family in enumerate(families):
        for letter, count in Counter(family.letters).items():
            for fewer in range(count):
                having[letter, fewer] |= 1 << place
    forms = defaultdict(set)
    for letter, _ in having:
        forms[language.letters_of(letter)].add(letter)

    def spelled(rest: str, start: Letters, able: int) -> Iterator[str]:
        if not rest:
            yield "".join(start)
            return
        for letter in forms[rest[0]]:
            if still_able := able & having[letter, start.count(letter)]:
                yield from spelled(rest[1:], (*start, letter), still_able)

    words = map(language.written, rude_spellings(language).spellings)
    return {text for word in words for text in spelled(word, (), -1) if text}


def sorted_letters(word: str) -> Letters:
    return tuple(sorted(letters_of(word)))


def _orders(letters: Letters) -> Iterator[str]:
    """Each just once, however often a letter comes."""
    if not letters:
        yield ""
    for first in dict.fromkeys(letters):
        place = letters.index(first)
        yield from (first + rest for rest in _orders(letters[:place] + letters[place + 1 :]))


def _sampled_orders(letters: Letters) -> Iterator[str]:
    return ("".join(shuffle(letters)) for shuffle in _shuffles(len(letters)))


@cache
def _shuffles(length: int) -> list[Callable[[Letters], Letters]]:
    luck = random.Random(length)
    orders = (sorted(range(length), key=lambda _: luck.random()) for _ in range(SAMPLED_ORDERS))
    return [itemgetter(*places) for places in orders]
