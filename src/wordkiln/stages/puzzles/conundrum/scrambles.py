"""Find the scramble of an answer that reads best and gives least away."""

import math
from collections.abc import Iterator
from itertools import count, islice, pairwise, permutations
from random import Random
from typing import NamedTuple

from wordkiln.stages.puzzles.conundrum.large_list import Part
from wordkiln.stages.puzzles.stock import Stock

# What a scramble loses for each fault, in hundredths of a Zipf value.
KEPT_PAIR, KEPT_PLACE, SAME_START, CLUSTER = 30, 10, 40, 20
THIRD_WORD, TWO_LETTERS, INFLECTED_FIRST = 120, 50, 30
WELL_KNOWN_ZIPF = 4.3  # a commoner word is no better, and is more often one such as "that"
MOST_PARTS_TRIED, MOST_SETS_TRIED, SHUFFLES = 400, 100, 200


class _Piece(NamedTuple):
    letters: str
    part: Part


class Scrambler:
    """Letters are primes and a word is their product, so one word fits in any that it divides."""

    def __init__(self, stock: Stock, parts: list[Part]) -> None:
        self.stock = stock
        parts = sorted(parts, key=lambda part: (-part.appeal, part.word))
        self._appeals = {part.word: part.appeal for part in parts}
        played = stock.letters_of_each([part.word for part in parts])
        self._primes = dict(zip(sorted(set("".join(played))), _primes(), strict=False))
        self._pieces: dict[int, list[_Piece]] = {}
        for piece in map(_Piece, played, parts):
            self._pieces.setdefault(self._product(piece.letters), []).append(piece)

    def scramble(self, answer: str, random: Random) -> str | None:
        """Mere letters will do for a user's own word, and in a language with no familiar words."""
        may_be_plain = self.stock.is_own or not self._pieces
        return self._of_words(answer) or (self._plain(answer, random) if may_be_plain else None)

    def appeal(self, scramble: str) -> float:
        """That of its least appealing word, less a toll for a third. Mere letters have least."""
        words = scramble.split()
        if len(words) == 1:
            return -math.inf
        least = min(WELL_KNOWN_ZIPF, *(self._appeals[word] for word in words))
        return least - THIRD_WORD * (len(words) - 2) / 100

    def _of_words(self, answer: str) -> str | None:
        """Two or three familiar words that have the answer's letters."""
        if not self._primes.keys() >= set(answer):
            return None
        sets = islice(self._sets(answer), MOST_SETS_TRIED)
        orders = [order for pieces in sets for order in permutations(pieces)]
        for order in sorted(orders, key=lambda order: -_merit(order, answer)):
            if self._hides("".join(piece.letters for piece in order), answer):
                return " ".join(piece.part.word for piece in order)
        return None

    def _plain(self, answer: str, random: Random) -> str | None:
        language = self.stock.language
        shuffles = ["".join(random.sample(answer, len(answer))) for _ in range(SHUFFLES)]

        def faults(letters: str) -> int:
            """A word that is merely written backward is no puzzle."""
            return _clues(letters, answer) + _clues(letters[::-1], answer) + self._clusters(letters)

        for letters in sorted(shuffles, key=faults):
            written = language.written(letters)  # in which Welsh d and d would join
            if self._hides(letters, answer) and self.stock.letters(written) == letters:
                return written
        return None

    def _clusters(self, letters: str) -> int:
        """A scramble is easier to say if its vowels and consonants take turns."""
        is_vowel = (letter in self.stock.spoken.vowels for letter in letters)
        return CLUSTER * sum(one == other for one, other in pairwise(is_vowel))

    def _sets(self, answer: str) -> Iterator[tuple[_Piece, ...]]:
        """All pairs, and then triples, with the commonest words first."""
        whole = self._product(answer)
        fitting = {
            product: [x for x in pieces if len(x.letters) < 3 or x.letters not in answer]
            for product, pieces in self._pieces.items()
            if whole % product == 0
        }
        for first, pieces in fitting.items():
            if first * first <= whole:
                others = fitting.get(whole // first, [])
                yield from ((one, other) for one in pieces for other in others)
        tried = [product for product, pieces in fitting.items() if pieces][:MOST_PARTS_TRIED]
        for index, second in enumerate(tried):
            rest = whole // second
            for first in tried[:index]:
                if rest % first == 0 and fitting.get(rest // first):
                    yield fitting[first][0], fitting[second][0], fitting[rest // first][0]

    def _hides(self, letters: str, answer: str) -> bool:
        too_long = 4 if len(answer) > 6 else 3
        runs = (letters[at : at + too_long] for at in range(len(letters) - too_long + 1))
        return not (any(run in answer for run in runs) or self.stock.rude.is_in(letters))

    def _product(self, letters: str) -> int:
        return math.prod(map(self._primes.__getitem__, letters))


def _merit(order: tuple[_Piece, ...], answer: str) -> int:
    """A phrase reads better with its plural last: "nice hats", not "hats nice"."""
    rarest = min(WELL_KNOWN_ZIPF, *(piece.part.appeal for piece in order))
    return (
        round(100 * rarest)
        - _clues("".join(piece.letters for piece in order), answer)
        - THIRD_WORD * (len(order) - 2)
        - TWO_LETTERS * sum(len(piece.letters) == 2 for piece in order)
        - INFLECTED_FIRST * sum(piece.part.is_inflected for piece in order[:-1])
    )


def _clues(letters: str, answer: str) -> int:
    return (
        KEPT_PAIR * sum(one + other in answer for one, other in pairwise(letters))
        + KEPT_PLACE * sum(map(str.__eq__, letters, answer))
        + SAME_START * (letters[0] == answer[0])
    )


def _primes() -> Iterator[int]:
    return (n for n in count(2) if all(n % factor for factor in range(2, math.isqrt(n) + 1)))
