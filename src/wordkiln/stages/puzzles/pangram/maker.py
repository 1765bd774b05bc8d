"""Take the seven letters of a fair word, and choose which of them every answer must have."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, islice
from random import Random
from typing import NamedTuple

from wordkiln.core.progress import log
from wordkiln.core.wording import counted
from wordkiln.stages.puzzles.order import SHORTEST_ANSWER, Order
from wordkiln.stages.puzzles.puzzle import ExhaustedError, Puzzle, difficulty_of, written_tiles
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.words.blocklist import blocked_words

LETTERS, USUAL_COUNT, SHUFFLES = 7, 10, 50
BEST_FEWEST, BEST_MOST = 20, 80  # answers, where the order gives no bounds

LetterSet = str
"""Its distinct letters, in order."""


class _Choice(NamedTuple):
    seven: LetterSet
    centre: str
    answers: int
    is_clean: bool
    """Whether no rude word can be spelled by the rules."""


def make_pangrams(order: Order, stock: Stock, random: Random) -> Iterator[Puzzle]:
    setter = _Setter(order, stock, random)
    usual = max(1, len(setter.zipfs)) if stock.is_picked else USUAL_COUNT
    wanted, made = order.count or usual, 0
    for puzzle in islice(filter(None, map(setter.puzzle, setter.best_first())), wanted):
        yield puzzle
        made += 1
    if made < wanted:
        raise ExhaustedError(setter.why_no_more())
    if made > len(setter.given):
        log.warning(
            "The words give %s of letters, so the puzzles after number %d take one again, with "
            "another required letter and mostly other answers.",
            counted(len(setter.given), "good set"),
            len(setter.given),
        )


class _Setter:
    def __init__(self, order: Order, stock: Stock, random: Random) -> None:
        self.order, self.stock, self.random = order, stock, random
        self.shortest = order.length or SHORTEST_ANSWER
        self.fewest, self.most = order.answer_bounds(stock.is_picked)
        self.words: dict[LetterSet, list[str]] = defaultdict(list)
        for word, letters in zip(stock.words, stock.played, strict=True):
            if len(letters) >= self.shortest and len(distinct := set(letters)) <= LETTERS:
                self.words[_letter_set(distinct)].append(word)
        self.rude = {_letter_set(x) for x in stock.rude.spellings if len(x) >= self.shortest}
        stems = blocked_words(stock.language, "children").stems
        self.rude_stems = set(map(_letter_set, stock.letters_of_each(stems)))
        self.zipfs = self._sevens()
        self.rare = stock.rare_among(chain.from_iterable(self.words.values()))
        self.given: dict[LetterSet, set[str]] = {}
        """Each set that has made a puzzle, with all the answers that it has had."""

    def best_first(self) -> Iterator[_Choice]:
        """A set comes again, with another centre, only when all have come and a count is unmet."""
        waiting = []
        for seven in self.zipfs:
            choices = [x for x in self._choices(seven) if self.fewest <= x.answers <= self.most]
            self.random.shuffle(choices)
            choices.sort(key=lambda choice: (not choice.is_clean, self._oddness(choice)))
            again = [x for x in choices[1:] if x.is_clean] if self.order.count else []
            for turn, choice in enumerate(choices[:1] + again):
                if turn == 0 and self._oddness(choice) == 1:
                    yield choice
                else:
                    waiting.append(((turn, self._oddness(choice)), choice))
        yield from (choice for _, choice in sorted(waiting, key=lambda each: each[0]))

    def puzzle(self, choice: _Choice) -> Puzzle | None:
        seven, centre = choice.seven, choice.centre
        usable = (subset for subset in _subsets(seven) if centre in subset)
        answers = sorted(word for subset in usable for word in self.words.get(subset, ()))
        earlier = self.given.get(seven, set())
        is_repeat = 2 * len(earlier.intersection(answers)) >= len(answers)
        if is_repeat or not (shown := self._arranged(choice)):
            return None
        self.given[seven] = earlier.union(answers)
        if not choice.is_clean:
            log.warning("The letters of %s can also spell a rude word.", self.words[seven][0])
        return Puzzle(
            puzzle=written_tiles(shown, self.stock.language),
            answers=answers,
            difficulty=difficulty_of(5 - self.zipfs[seven] + len(answers) / 25),
            pangrams=list(self.words[seven]),
            rare=[word for word in answers if word in self.rare],
            shortest=self.shortest,
        )

    def why_no_more(self) -> str:
        option = self.order.option
        if not self.zipfs:
            why = "No word that can be an answer has exactly seven different letters"
            if self.shortest > LETTERS:
                return f"{why} and at least {self.shortest} in all. Lower {option('length')}."
            return f"{why}. Add some."
        unused = [
            [choice.answers for choice in self._choices(seven)]
            for seven in self.zipfs
            if seven not in self.given
        ]
        why = f"The words give {counted(len(self.zipfs), 'set')} of seven letters."
        if rude := unused.count([]):
            why += f" With {rude:,} of them, a player could always spell a rude word."
        if self.given and self.order.count:
            why += " A set is used again only if most of its answers are then new."
        if few := [max(sizes) for sizes in unused if sizes and max(sizes) < self.fewest]:
            why += (
                f" Lower {option('min_answers')} from {self.fewest} for {len(few):,} more, "
                f"of which the nearest has {counted(max(few), 'answer')}."
            )
        over = ([size for size in sizes if size > self.most] for sizes in unused)
        if many := [min(sizes) for sizes in over if sizes]:
            why += (
                f" Raise {option('max_answers')} from {self.most} for {len(many):,} more, "
                f"of which the nearest has {counted(min(many), 'answer')}."
            )
        return why

    def _sevens(self) -> dict[LetterSet, float]:
        """In the order to try them, each with the Zipf value of its commonest pangram."""
        found: dict[LetterSet, float] = {}
        words = self.stock.shuffled_answers(self.random)
        for word, letters in zip(words, self.stock.letters_of_each(words), strict=True):
            if len(seven := _letter_set(letters)) == LETTERS and len(letters) >= self.shortest:
                found[seven] = max(found.get(seven, 0), self.stock.zipf(word))
        return found

    def _choices(self, seven: LetterSet) -> list[_Choice]:
        """The clean centres, or all of them where the user asked for this very word."""
        subsets = _subsets(seven)
        has_stem = not self.rude_stems.isdisjoint(subsets)  # whose ending may have any letter
        spoilt = seven if has_stem else "".join(self.rude.intersection(subsets))
        sizes = {subset: len(self.words[subset]) for subset in subsets if subset in self.words}
        return [
            _Choice(seven, centre, sum(n for x, n in sizes.items() if centre in x), is_clean)
            for centre in seven
            if (is_clean := centre not in spoilt) or self.stock.is_picked
        ]

    def _oddness(self, choice: _Choice) -> float:
        """1 for a good number of answers, and otherwise the factor by which it is off."""
        if self.order.min_answers or self.order.max_answers:
            return 1
        return max(1, BEST_FEWEST / choice.answers, choice.answers / BEST_MOST)

    def _arranged(self, choice: _Choice) -> str | None:
        """So that the letters spell no pangram, and nothing rude in a row or as a flower.

        In a flower, the ring goes clockwise from the top left, round the centre.
        """
        seven, centre = choice.seven, choice.centre
        pangrams = self.stock.letters_of_each(self.words[seven])
        for _ in range(SHUFFLES):
            ring = "".join(self.random.sample(seven.replace(centre, ""), LETTERS - 1))
            across = (ring[at] + centre + ring[at - 3] for at in range(len(ring)))
            in_rows = ring[:2] + ring[5] + centre + ring[2] + ring[4] + ring[3]
            runs = (centre + ring, ring + ring, (ring + ring)[::-1], in_rows, *across)
            if centre + ring not in pangrams and not any(map(self.stock.rude.is_in, runs)):
                return centre + ring
        return None


def _letter_set(letters: Iterable[str]) -> LetterSet:
    return "".join(sorted(set(letters)))


def _subsets(seven: LetterSet) -> list[LetterSet]:
    return ["".join(some) for size in range(LETTERS) for some in combinations(seven, size + 1)]
