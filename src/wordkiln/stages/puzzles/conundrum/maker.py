"""Choose answers that have no anagram, and scramble them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from random import Random

from wordkiln.core.wording import counted, listed
from wordkiln.stages.puzzles.conundrum.large_list import LargeList
from wordkiln.stages.puzzles.conundrum.scrambles import Scrambler
from wordkiln.stages.puzzles.order import Order
from wordkiln.stages.puzzles.puzzle import ExhaustedError, Puzzle, difficulty_of
from wordkiln.stages.puzzles.stock import Stock

USUAL_COUNT, USUAL_LENGTH, SHORTEST = 10, 9, 3
GOOD_APPEAL = 3.7
ANSWERS_BONUS = 0.7  # on its Zipf value, since a long word is used less than it is known
OTHER_LENGTH, TOO_SHORT = "of another length", f"with fewer than {SHORTEST} letters"
RIVALLED, TWIN = "with a second answer", "typed like another word"
UNSCRAMBLED = "with no good scramble"


def make_conundrums(
    order: Order, stock: Stock, large: LargeList, random: Random
) -> Iterator[Puzzle]:
    setter = _Setter(order, stock, large, random)
    wanted = order.count or (len(stock.words) if stock.is_picked else USUAL_COUNT)
    yield from islice(setter.puzzles(), wanted)
    if len(setter.answers) < wanted:
        raise ExhaustedError(setter.why_no_more())


class _Setter:
    def __init__(self, order: Order, stock: Stock, large: LargeList, random: Random) -> None:
        self.order, self.stock, self.random = order, stock, random
        words = stock.shuffled_answers(random)
        self.letters = dict(zip(words, stock.letters_of_each(words), strict=True))
        self.length = order.length or (None if stock.is_picked else self._usual_length())
        lengths = {self.length} if self.length else set(map(len, self.letters.values()))
        self.anagrams = _anagrams(stock, large, lengths)
        self.scrambler = Scrambler(stock, large.parts)
        self.answers: set[str] = set()
        """Those that have a scramble so far, in played letters."""
        self.left_out: dict[str, list[str]] = defaultdict(list)

    def puzzles(self) -> Iterator[Puzzle]:
        """A short list's words of nine letters come first, and a dictionary's best fair ones."""
        if self.stock.is_picked:
            words = sorted(self.letters, key=lambda word: len(self.letters[word]) != USUAL_LENGTH)
            yield from self._scrambled(words)
        else:
            for _, tier in groupby(self.letters, key=self.stock.fair.__contains__):
                yield from _best_first(self._scrambled(tier), self._appeal)

    def why_no_more(self) -> str:
        left_out = sorted(self.left_out.items())
        if self.stock.is_picked:
            why = [f"The list has {counted(len(self.stock.words), 'word')}."]
            why += (f"Left out, {cause}: {', '.join(sorted(words))}." for cause, words in left_out)
            if RIVALLED in self.left_out:
                why.append("Longer words seldom have a second answer.")
            return " ".join(why)
        counts = {cause: len(words) for cause, words in left_out if cause != OTHER_LENGTH}
        total = len(self.answers) + sum(counts.values())
        causes = [f"{count:,} {cause}" for cause, count in counts.items()]
        return (
            f"The dictionary has {counted(total, 'possible answer')} of {self.length} letters"
            f"{', among them ' + listed(causes) if causes else ''}. "
            f"Another {self.order.option('length')} or a larger dictionary may give more."
        )

    def _scrambled(self, words: Iterable[str]) -> Iterator[Puzzle]:
        for word in words:
            answer = self.letters[word]
            if self.length and len(answer) != self.length:
                self.left_out[OTHER_LENGTH].append(word)
            elif len(answer) < SHORTEST:
                self.left_out[TOO_SHORT].append(word)
            elif rivals := _rivals(word, self.anagrams["".join(sorted(answer))], self.stock):
                self.left_out[RIVALLED].append(f"{word} ({rivals[0]})")
            elif answer in self.answers:
                self.left_out[TWIN].append(word)
            elif scramble := self.scrambler.scramble(answer, self.random):
                self.answers.add(answer)
                difficulty = difficulty_of(len(answer) / 2 + 2 - self.stock.zipf(word))
                yield Puzzle(puzzle=scramble, answers=[word], difficulty=difficulty)
            else:
                self.left_out[UNSCRAMBLED].append(word)

    def _appeal(self, puzzle: Puzzle) -> float:
        (word,) = puzzle.answers
        own = 0 if word in self.stock.grim else self.stock.zipf(word) + ANSWERS_BONUS
        return min(own, self.scrambler.appeal(puzzle.puzzle))

    def _usual_length(self) -> int:
        """Nine, or the nearest that a dictionary of other lengths has."""
        lengths = {len(self.letters[word]) for word in self.stock.fair or self.letters}
        return min(lengths, key=lambda n: (abs(n - USUAL_LENGTH), n), default=USUAL_LENGTH)


def _best_first(puzzles: Iterator[Puzzle], appeal: Callable[[Puzzle], float]) -> Iterator[Puzzle]:
    """The good ones as they come, so that seeds differ, and then the others by their appeal."""
    others = []
    for puzzle in puzzles:
        if appeal(puzzle) >= GOOD_APPEAL:
            yield puzzle
        else:
            others.append(puzzle)
    yield from sorted(others, key=appeal, reverse=True)


def _anagrams(stock: Stock, large: LargeList, lengths: set[int]) -> dict[str, list[str]]:
    """The words of those lengths, by their sorted letters."""
    found = defaultdict(list)
    played = stock.played + stock.letters_of_each(large.words)
    for word, letters in zip(stock.words + large.words, played, strict=True):
        if len(letters) in lengths:
            found["".join(sorted(letters))].append(word)
    return found


def _rivals(word: str, anagrams: list[str], stock: Stock) -> list[str]:
    """A user may leave out an accent, so their word has no rival that is typed as it is."""
    others = [other for other in anagrams if other != word]
    if stock.is_own:
        return [other for other in others if stock.letters(other) != stock.letters(word)]
    return others
