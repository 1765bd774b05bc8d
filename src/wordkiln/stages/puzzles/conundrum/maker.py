"""Choose answers that have no anagram, and scramble them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, islice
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
OTHER_LENGTH, TOO_SHORT = "Of another length", f"With fewer than {SHORTEST} letters"
RIVALLED, TWIN = "With a second answer", "Typed like another word"
UNSCRAMBLED = "With no good scramble"


def make_conundrums(
    order: Order, stock: Stock, large: LargeList, random: Random
) -> Iterator[Puzzle]:
    words = stock.shuffled_answers(random)
    letters = dict(zip(words, stock.letters_of_each(words), strict=True))
    length = order.length or (None if stock.is_picked else _usual_length(letters, stock))
    if stock.is_picked:
        words.sort(key=lambda word: len(letters[word]) != USUAL_LENGTH)
    anagrams = _anagrams(stock, large, {length} if length else set(map(len, letters.values())))
    scrambler = Scrambler(stock, large.parts)
    answers: set[str] = set()
    left_out = defaultdict(list)

    def puzzles_of(words: Iterable[str]) -> Iterator[Puzzle]:
        for word in words:
            answer = letters[word]
            if length and len(answer) != length:
                left_out[OTHER_LENGTH].append(word)
            elif len(answer) < SHORTEST:
                left_out[TOO_SHORT].append(word)
            elif rivals := _rivals(word, anagrams["".join(sorted(answer))], stock):
                left_out[RIVALLED].append(f"{word} ({rivals[0]})")
            elif answer in answers:
                left_out[TWIN].append(word)
            elif scramble := scrambler.scramble(answer, random):
                answers.add(answer)
                difficulty = difficulty_of(len(answer) / 2 + 2 - stock.zipf(word))
                yield Puzzle(puzzle=scramble, answers=[word], difficulty=difficulty)
            else:
                left_out[UNSCRAMBLED].append(word)

    def appeal(puzzle: Puzzle) -> float:
        (word,) = puzzle.answers
        own = 0 if word in stock.grim else stock.zipf(word) + ANSWERS_BONUS
        return min(own, scrambler.appeal(puzzle.puzzle))

    tiers = (puzzles_of(tier) for _, tier in groupby(words, key=stock.fair.__contains__))
    puzzles = chain.from_iterable(x if stock.is_picked else _best_first(x, appeal) for x in tiers)
    wanted = order.count or (len(words) if stock.is_picked else USUAL_COUNT)
    yield from islice(puzzles, wanted)
    if len(answers) < wanted:
        raise ExhaustedError(_why_no_more(left_out, len(answers), length, order, stock))


def _best_first(puzzles: Iterator[Puzzle], appeal: Callable[[Puzzle], float]) -> Iterator[Puzzle]:
    """The good ones as they come, so that seeds differ, and then the others by their appeal."""
    others = []
    for puzzle in puzzles:
        if appeal(puzzle) >= GOOD_APPEAL:
            yield puzzle
        else:
            others.append(puzzle)
    yield from sorted(others, key=appeal, reverse=True)


def _usual_length(letters: dict[str, str], stock: Stock) -> int:
    """Nine, or the nearest that a dictionary of other lengths has."""
    lengths = {len(letters[word]) for word in stock.fair or letters}
    return min(lengths, key=lambda n: (abs(n - USUAL_LENGTH), n), default=USUAL_LENGTH)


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


def _why_no_more(
    left_out: dict[str, list[str]], made: int, length: int | None, order: Order, stock: Stock
) -> str:
    if stock.is_picked:
        causes = [f"{why}: {', '.join(sorted(words))}." for why, words in sorted(left_out.items())]
        remedy = ["Longer words seldom have a second answer."] if RIVALLED in left_out else []
        return " ".join([f"The list has {counted(len(stock.words), 'word')}.", *causes, *remedy])
    left_out.pop(OTHER_LENGTH, None)
    total = made + sum(map(len, left_out.values()))
    causes = [f"{len(words):,} {why.lower()}" for why, words in sorted(left_out.items())]
    return (
        f"The dictionary has {counted(total, 'possible answer')} of {length} letters"
        f"{', among them ' + listed(causes) if causes else ''}. "
        f"Another {order.option('length')} or a larger dictionary may give more."
    )
