"""Make the boards of an order."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from random import Random
from typing import NamedTuple

import numpy as np

from wordkiln.core.errors import UserError
from wordkiln.core.progress import Progress
from wordkiln.core.wording import counted
from wordkiln.stages.ruzzle.generate.appraise import Appraiser, Candidate
from wordkiln.stages.ruzzle.generate.clean import CleanDealer
from wordkiln.stages.ruzzle.generate.dealer import Dealer
from wordkiln.stages.ruzzle.generate.order import Order
from wordkiln.stages.ruzzle.rules.board import Board, Shape
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.words.usage import zipfs

STEPS_A_UNIT = 35_000_000  # of the budget, which takes about a second
REPAIR_STEPS_A_TILE = 250  # changes to one deal, before the next is dealt
SLACK = 30  # a repair step may add this fraction of the shortfall, or of the board's words if fewer
PENALTY_GROWTH = 10  # in a repair, a rude word's penalty rises by so many times its first value
PATIENCE = 4  # an order gets this fraction of the budget for each board
FROM_A_DEAL, FROM_A_LEADER = range(14, 54), range(24, 64)  # the powers of an annealing
CHANGES_A_TILE = 6  # at each power
CHANCE_BITS = 30
DEALS_A_ROUND = 40
LEADERS = (12, 6, 3)  # how many of a round's best boards are annealed again, and yet again
ENOUGH_AGREEMENT = 12  # searches from different deals that end at the same best score


class Made(NamedTuple):
    board: Board
    words: int
    score: int
    rare: int


def make_boards(order: Order, game: Game, words: Sequence[str]) -> list[Made]:
    """Distinct boards, the same for the same seed. With `order.best`, the highest score first."""
    order.check(game)
    maker = _Maker(order, game, commonness(order, game, words))
    candidates = maker.best() if order.best else maker.ordered()
    return [
        Made(
            Board(candidate.letters, candidate.bonuses, maker.shape, game.language),
            *maker.appraiser.totals(candidate),
        )
        for candidate in candidates
    ]


def commonness(order: Order, game: Game, words: Sequence[str]) -> dict[str, bool]:
    """Whether each word counts. A wanted one does, in the list's own spelling."""
    is_common = dict.fromkeys(words, True)
    if order.min_zipf is not None:
        if (values := zipfs(words, game.language)) is None:
            raise UserError(f"How common words are is not known for {game.language.name}.")
        is_common = {word: x >= order.min_zipf for word, x in zip(words, values, strict=True)}
    shortest, on_board = game.shortest_on(order.shape(game)), game.language.on_board
    for word in map(game.language.lower, order.with_words):
        tiles = on_board(word)
        listed = [word] if word in is_common else [x for x in words if on_board(x) == tiles]
        if not listed:
            raise UserError(f"'{word}' is not in the word list. Give a list that holds it.")
        if len(tiles) < shortest or tiles.strip(game.alphabet):
            raise UserError(
                f"'{word}' cannot be played in {game.name}, where a word has "
                f"{shortest} letters or more, all of {game.language.name}."
            )
        is_common |= dict.fromkeys(listed, True)
    if order.min_words > (count := sum(is_common.values())):
        few = counted(count, "word counts", "words count")
        raise UserError(f"Only {few}, so no board has {order.min_words:,}.")
    return is_common


class _Maker:
    def __init__(self, order: Order, game: Game, is_common: Mapping[str, bool]) -> None:
        self.order, self.shape, self.rng = order, order.shape(game), Random(order.seed)
        self.appraiser = Appraiser(is_common, game, self.shape)
        self.dealer = Dealer(game, order, self.appraiser.common_words, self.rng)
        self.clean = CleanDealer(self.dealer, game, order) if order.avoids_rude else None
        self.limit = order.budget * STEPS_A_UNIT
        self.closest: int | None = None  # the least shortfall of a deal that was given up

    @property
    def steps(self) -> int:
        return self.appraiser.steps + (self.clean.censor.steps if self.clean else 0)

    def is_spent(self) -> bool:
        return self.steps >= self.limit

    def ordered(self) -> list[Candidate]:
        made: dict[object, Candidate] = {}
        while len(made) < self.order.count:
            self.limit = self.steps + self.order.budget * STEPS_A_UNIT // PATIENCE
            fresh = next(
                (candidate for candidate in self._deals() if candidate[:2] not in made), None
            )
            if not fresh:
                raise self._unmet(len(made))
            made[fresh[:2]] = fresh
        return list(made.values())

    def best(self) -> list[Candidate]:
        """Anneal from many deals, and then again from the best boards that those led to."""
        progress = Progress("Searching for the best board", self.limit)
        scores: dict[Candidate, int] = {}  # of the few best boards of each search
        leaders: dict[Candidate, int] = {}
        ends: list[int] = []

        def search(start: Candidate, powers: range) -> int:
            merits = self._anneal(start, powers)
            few = nlargest(8 * self.order.count, merits, key=merits.__getitem__)
            scores.update(
                {candidate: merits[candidate] for candidate in few if merits[candidate] >= 0}
            )
            leaders[few[0]] = merits[few[0]]
            progress.advance(self.appraiser.steps - progress.done)
            return merits[few[0]]

        for deal in self._deals():
            ends.append(search(deal, FROM_A_DEAL))
            if ends.count(max(ends)) >= ENOUGH_AGREEMENT:
                break
            if len(ends) % DEALS_A_ROUND == 0:
                for count in LEADERS:
                    for leader in _distinct(leaders, self.shape, count):
                        search(leader, FROM_A_LEADER)
                leaders.clear()
        if len(found := _distinct(scores, self.shape, self.order.count)) < self.order.count:
            raise self._unmet(len(found))
        return found

    def _anneal(self, current: Candidate, powers: range) -> dict[Candidate, int]:
        """Simulated annealing. Returns the merit of each board that it tried.

        A change for the worse is kept with the chance (new merit / old merit) ** power, which suits
        scores of any scale. The power is an inverse temperature: it rises, so the search roams at
        first and then settles. All is in whole numbers, so a seed gives one board on any machine.
        """
        merits = {current: self._merit(current)}
        for power in powers:
            for _ in range(CHANGES_A_TILE * self.shape.tiles):
                if self.is_spent():
                    return merits
                changed = self.dealer.change(current)
                if changed not in merits:
                    merits[changed] = self._merit(changed)
                old, new = merits[current], merits[changed]
                chance = self.rng.getrandbits(CHANCE_BITS)
                if new >= old or (new > 0 and new**power << CHANCE_BITS > chance * old**power):
                    current = changed
        return merits

    def _merit(self, candidate: Candidate) -> int:
        totals = self.appraiser.totals(candidate)
        return -1 if self.order.shortfall(totals) else totals.score

    def _deals(self) -> Iterator[Candidate]:
        """Deals that meet the order, while the budget lasts."""
        while not self.is_spent():
            if self.clean:
                candidate = self._repaired_cleanly(self.clean)
            else:
                candidate = self._repaired(self.dealer.deal(self.dealer.layout()))
            if candidate:
                yield candidate

    def _repaired(self, candidate: Candidate) -> Candidate | None:
        """The board after a local search that stops once it meets the order, or None."""
        totals, rng = self.appraiser.totals(candidate), self.rng
        least = shortfall = self.order.shortfall(totals)
        for _ in range(REPAIR_STEPS_A_TILE * self.shape.tiles):
            if not shortfall or self.is_spent():
                break
            changed = self.dealer.change(candidate)
            slack = rng.randint(0, min(shortfall, totals.words + totals.rare) // SLACK)
            slack += rng.randrange(SLACK) == 0
            new = self.appraiser.totals(changed)
            if self.order.shortfall(new) <= shortfall + slack:
                candidate, totals, shortfall = changed, new, self.order.shortfall(new)
                least = min(least, shortfall)
        if not shortfall:
            return candidate
        self.closest = min(least, self.closest or least)
        return None

    def _repaired_cleanly(self, clean: CleanDealer) -> Candidate | None:
        """As `_repaired`, for a board that must also spell nothing rude.

        Rich boards that are clean lie far apart, so the search may pass through rude ones. As it
        goes on, the penalty for a rude word grows, and the slack shrinks to none.
        """
        candidate, rng, tiles = clean.deal(), self.rng, self.shape.tiles
        totals, rude = self.appraiser.totals(candidate), clean.censor.count(candidate.letters)
        shortfall, steps = self.order.shortfall(totals), REPAIR_STEPS_A_TILE * tiles
        for step in range(steps):
            if not rude:
                if not shortfall:
                    return candidate
                self.closest = min(shortfall, self.closest or shortfall)
            if self.is_spent():
                break
            words_a_tile = (totals.words + totals.rare) // tiles + 1
            penalty = 1 + words_a_tile * (steps + PENALTY_GROWTH * step) // (3 * steps)
            slack = rng.randint(0, words_a_tile * (steps - step) // (2 * steps))
            slack += rng.randrange(SLACK) == 0
            changed, now_rude = clean.change(candidate, rude, rng)
            new = self.appraiser.totals(changed)
            if self.order.shortfall(new) + penalty * (now_rude - rude) <= shortfall + slack:
                candidate, totals, rude = changed, new, now_rude
                shortfall = self.order.shortfall(new)
        return None

    def _unmet(self, made: int) -> UserError:
        verb = "was" if made == 1 else "were"
        found = f"Only {made:,} of {self.order.count:,} boards {verb}" if made else "No board was"
        near = f" The closest missed it by {counted(self.closest, 'word')}." if self.closest else ""
        rude = " Or allow rude words, with `allow_rude` or --allow-rude." if self.clean else ""
        return UserError(
            f"{found} found that can meet the order, within a budget of {self.order.budget}.{near} "
            f"Ease the order, choose another size, or raise the budget.{rude}"
        )


def _distinct(scores: Mapping[Candidate, int], shape: Shape, count: int) -> list[Candidate]:
    """The best boards, leaving out any rotation or reflection of a better one."""
    grid = np.arange(shape.tiles).reshape(shape)
    views = [np.rot90(side, turns) for side in (grid, grid.T) for turns in range(4)]
    orders = [view.ravel().tolist() for view in views if view.shape == shape]
    kept: dict[object, Candidate] = {}
    for candidate in sorted(scores, key=scores.__getitem__, reverse=True):
        tiles = list(zip(candidate.letters, candidate.bonuses, strict=True))
        kept.setdefault(min(tuple(tiles[tile] for tile in order) for order in orders), candidate)
        if len(kept) == count:
            break
    return list(kept.values())
