"""Check a conundrum's guarantee. This shares no code with the maker."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from wordkiln.stages.puzzles.conundrum.large_list import LargeList
from wordkiln.stages.puzzles.order import Order
from wordkiln.stages.puzzles.puzzle import Puzzle
from wordkiln.stages.puzzles.stock import Stock


class ConundrumChecker:
    def __init__(self, order: Order, stock: Stock, large: LargeList) -> None:
        self.order, self.stock = order, stock
        self.familiar = {part.word for part in large.parts}
        self._words = [*large.words, *stock.words]
        self._played = [*stock.letters_of_each(large.words), *stock.played]
        self._by_length: dict[int, dict[int, list[int]]] = {}

    def faults(self, puzzle: Puzzle) -> Iterator[str]:
        if len(puzzle.answers) != 1:
            yield "it does not have one answer"
            return
        (word,), parts = puzzle.answers, puzzle.puzzle.split(" ")
        answer = self.stock.letters(word)
        pieces = self.stock.letters_of_each(parts)
        scramble = "".join(pieces)
        if not self.stock.may_be_answer(word):
            yield f"{word} is not a fair word of the list"
        if self.order.length not in (None, len(answer)):
            yield f"{word} has the wrong length"
        if Counter(scramble) != Counter(answer):
            yield "the scramble has other letters than the answer"
        for rival in self._rivals(answer):
            yield f"{rival} is a second answer"
        is_plain = len(parts) == 1 and (self.stock.is_own or not self.familiar)
        if not (is_plain or self.familiar.issuperset(parts)):
            yield "the scramble is not made of familiar words"
        kept = SequenceMatcher(None, scramble, answer, autojunk=False).find_longest_match().size
        if kept > (3 if len(answer) >= 7 else 2):
            yield f"the scramble keeps a run of {kept} letters"
        if any(len(piece) >= 3 and piece in answer for piece in pieces):
            yield "the scramble has a part of the answer as a word"
        ends = range(len(scramble) + 1)
        for rude in {scramble[a:b] for a in ends for b in ends[a:]} & self.stock.rude.spellings:
            yield f"the scramble spells the rude {rude}"

    def _rivals(self, answer: str) -> Iterator[str]:
        """Anagrams have the same length and the same sum of their letters' hashes."""
        if len(answer) not in self._by_length:
            by_sum = self._by_length[len(answer)] = defaultdict(list)
            for index, letters in enumerate(self._played):
                if len(letters) == len(answer):
                    by_sum[sum(map(hash, letters))].append(index)
        for index in self._by_length[len(answer)][sum(map(hash, answer))]:
            if self._played[index] != answer and Counter(self._played[index]) == Counter(answer):
                yield self._words[index]
