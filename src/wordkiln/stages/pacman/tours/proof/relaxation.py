"""Price the cuts by linear programming, for a lower bound and to steer the sweep.

The linear program lets each link be shared among its columns, in fractions that add up to 1. The
*prices* are its dual values: what one unit of each cut's need is worth, in steps.

It is solved by a first-order method of our own, because the prices decide which of several equally
short routes is found. The method uses only +, -, * and / in a fixed order, so every processor gets
the same bits, which no LP library promises. It need not converge: any prices give a true bound,
which is worked out from them in whole numbers.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from wordkiln.core.arrays import Floats, Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.tours.budget import Budget
from wordkiln.stages.pacman.tours.network import holds_end
from wordkiln.stages.pacman.tours.proof.cuts import Cut, broken_cuts
from wordkiln.stages.pacman.tours.proof.integer_program import IntegerProgram

SCALE = 1 << 16  # prices are whole numbers of 1/SCALE steps
ITERATIONS = 200
IDLE_ROUNDS = 3  # a cut with no price for this long is dropped
MAX_NEW_ENTRIES = 3_000_000  # in one round's cuts
MAX_PRICE = 1 << 20  # keeps the bound's sums inside 64 bits
FLOOR = 0.1  # added to shares and prices where they set step sizes, so that zeros can move


@dataclass(frozen=True)
class Prices:
    """In 1/SCALE steps, a walk's length is at least `bound`, plus the `penalty` of each of its
    columns, plus each cut's `price` for every unit by which the walk exceeds its `need`."""

    bound: int
    penalty: Ints  # [column]
    weights: csr_array  # [cut, column]
    need: Ints  # [cut]
    price: Ints  # [cut]


class Relaxation:
    """The cuts found so far, with a fractional choice of columns and a price for each cut."""

    def __init__(self, program: IntegerProgram, budget: Budget) -> None:
        self.program, self._budget = program, budget
        self._shares: Floats = 1 / np.diff(program.first)[program.link]
        # The first row allows the walk only one end.
        self._weights = csr_array(-holds_end(program.mode)[None, :])
        self._need = np.array([-1])
        self._price = np.zeros(1)
        self._idle = np.zeros(1, np.int64)
        self._iterate(ITERATIONS // 10)

    def tighten(self, iterations: int = ITERATIONS) -> int:
        """Swap idle cuts for broken ones and move toward the optimum. Returns how many are new."""
        self._idle = np.where((self._price > 0) | (self._need < 0), 0, self._idle + 1)
        keep = self._idle <= IDLE_ROUNDS
        self._weights, self._need = self._weights[keep], self._need[keep]
        if cuts := self._new_cuts():
            columns, values, needs = zip(*cuts, strict=True)
            starts = np.cumsum([0, *map(len, columns)])
            rows = (np.concatenate(values), np.concatenate(columns), starts)
            added = csr_array(rows, (len(cuts), len(self._shares)))
            self._weights = vstack([self._weights, added], "csr")
            self._need = np.append(self._need, needs)
        self._price = np.pad(self._price[keep], (0, len(cuts)))
        self._idle = np.pad(self._idle[keep], (0, len(cuts)))
        self._iterate(iterations)
        return len(cuts)

    def prices(self) -> Prices:
        program = self.program
        price = np.rint(np.minimum(self._price, MAX_PRICE) * SCALE).astype(np.int64)
        reduced = program.cost * SCALE - price @ self._weights
        least = np.minimum.reduceat(reduced, program.first[:-1])
        bound = program.fixed.cost * SCALE + int(least.sum() + (price * self._need).sum())
        priced = (price > 0) & (self._need > 0)
        penalty = reduced - least[program.link]
        return Prices(bound, penalty, self._weights[priced], self._need[priced], price[priced])

    def narrow(self, prices: Prices, longest: int) -> Prices:
        """Drop the columns that no walk of up to `longest` steps uses, here and in `prices`."""
        keep = prices.penalty <= longest * SCALE - prices.bound
        self.program = self.program.only(keep)
        self._shares, self._weights = self._shares[keep], self._weights[:, keep]
        return replace(prices, penalty=prices.penalty[keep], weights=prices.weights[:, keep])

    def _new_cuts(self) -> list[Cut]:
        rows = np.split(self._weights.indices.astype(np.int64), self._weights.indptr[1:-1])
        known = {(row.tobytes(), int(need)) for row, need in zip(rows, self._need, strict=True)}
        cuts, entries = [], 0
        for cut in broken_cuts(self.program, self._shares, self._budget):
            if (key := (cut.columns.tobytes(), cut.need)) not in known:
                known.add(key)
                cuts.append(cut)
                if (entries := entries + len(cut.columns)) > MAX_NEW_ENTRIES:
                    break
        return cuts

    def _iterate(self, iterations: int) -> None:
        rows = self._weights
        self._budget.spend(iterations * (3 * rows.nnz // 2 + 12 * sum(rows.shape)) + 2_000_000)
        # Unsigned indices spare the kernel a test for negative ones.
        self._shares, self._price = _primal_dual(
            first=self.program.first,
            cost=self.program.cost,
            row_start=rows.indptr.astype(np.uint64),
            column_of=rows.indices.astype(np.uint32),
            weight=rows.data.astype(np.float64),
            need=self._need,
            first_shares=self._shares,
            first_price=self._price,
            iterations=iterations,
        )


@kernel
def _primal_dual(
    first: Ints,
    cost: Ints,
    row_start: NDArray[np.uint64],
    column_of: NDArray[np.uint32],
    weight: Floats,
    need: Ints,
    first_shares: Floats,
    first_price: Floats,
    iterations: int,
) -> tuple[Floats, Floats]:
    """Chambolle and Pock's primal-dual method, reflected and anchored as in Halpern's iteration.

    Shares move down their reduced costs and prices up their cuts' shortfalls. Step sizes grow with
    the starting values, and are balanced so that the iteration cannot diverge.

    `cost` and the shares are by column, and `first` is as in `IntegerProgram`. `need` and the
    prices are by cut. `row_start`, `column_of` and `weight` hold the cuts as sparse rows.
    """
    columns, rows = len(cost), len(need)
    share_step, price_step = np.zeros(columns), np.zeros(rows)
    for row in range(rows):
        load = 1e-3
        for entry in range(row_start[row], row_start[row + 1]):
            load += abs(weight[entry]) * (first_shares[column_of[entry]] + FLOOR)
            share_step[column_of[entry]] += abs(weight[entry]) * (first_price[row] + FLOOR)
        price_step[row] = (first_price[row] + FLOOR) / load
    for column in range(columns):
        share_step[column] = (first_shares[column] + FLOOR) / (share_step[column] + FLOOR)

    shares, price = first_shares.copy(), first_price.copy()
    new_shares, new_price, reflected = shares.copy(), price.copy(), shares.copy()
    for iteration in range(iterations):
        anchor = 1 / (iteration + 2)
        for column in range(columns):
            new_shares[column] = cost[column]
        for row in range(rows):
            if price[row] != 0:
                for entry in range(row_start[row], row_start[row + 1]):
                    new_shares[column_of[entry]] -= weight[entry] * price[row]
        for column in range(columns):
            new_shares[column] = shares[column] - share_step[column] * new_shares[column]
        _project(new_shares, share_step, first)
        for column in range(columns):
            reflected[column] = 2 * new_shares[column] - shares[column]
            shares[column] = anchor * first_shares[column] + (1 - anchor) * reflected[column]
        for row in range(rows):
            shortfall = float(need[row])
            for entry in range(row_start[row], row_start[row + 1]):
                shortfall -= weight[entry] * reflected[column_of[entry]]
            new_price[row] = max(0.0, price[row] + price_step[row] * shortfall)
            price[row] = anchor * first_price[row] + (1 - anchor) * (
                2 * new_price[row] - price[row]
            )
    return new_shares, new_price


@kernel
def _project(shares: Floats, step: Floats, first: Ints) -> None:
    """Shift each link's shares, in proportion to `step`, until those above 0 add up to 1."""
    for link in range(len(first) - 1):
        shift, before = -np.inf, -1
        for _ in range(first[link], first[link + 1]):
            total, steps, count = -1.0, 0.0, 0
            for column in range(first[link], first[link + 1]):
                if shares[column] > shift * step[column]:
                    total, steps, count = total + shares[column], steps + step[column], count + 1
            if count == before:
                break
            shift, before = total / steps, count
        for column in range(first[link], first[link + 1]):
            shares[column] = max(0.0, shares[column] - shift * step[column])
