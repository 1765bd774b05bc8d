"""The linear relaxation, whose dual values give a lower bound and steer the sweep.

The linear program lets each link be shared among its columns, in fractions that add up to 1. Those
*shares* are its primal values. A cut's *dual* value is the steps that a unit of its need is worth.

It is solved by a first-order method of our own, because the duals decide which of several equally
short routes is found. The method uses only +, -, * and / in a fixed order, so every processor gets
the same bits, which no LP library promises. It need not converge: any duals give a true Lagrangian
bound, which is worked out from them in whole numbers.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from wordkiln.core.arrays import Floats, Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.tours.problems import Budget
from wordkiln.stages.pacman.tours.proof.cuts import Cut, violated_cuts
from wordkiln.stages.pacman.tours.proof.integer_program import IntegerProgram
from wordkiln.stages.pacman.tours.reduction import holds_end

SCALE = 1 << 16  # duals are whole numbers of 1/SCALE steps
ITERATIONS = 200
IDLE_ROUNDS = 3  # a cut whose dual is 0 for this long is dropped
MAX_NEW_ENTRIES = 3_000_000  # in one round's cuts
MAX_DUAL = 1 << 20  # keeps the bound's sums inside 64 bits
FLOOR = 0.1  # added to shares and duals where they set step sizes, so that zeros can move


@dataclass(frozen=True)
class Duals:
    """A solution of the dual program, in 1/SCALE steps.

    A walk's length is at least `bound`, plus the `reduced_cost` of each of its columns, plus each
    cut's `dual` for every unit by which the walk exceeds its `need`.
    """

    bound: int
    reduced_cost: Ints  # [column]
    weights: csr_array  # [cut, column]
    need: Ints  # [cut]
    dual: Ints  # [cut]


class Relaxation:
    """The cuts found so far, with a fractional choice of columns and the dual of each cut."""

    def __init__(self, program: IntegerProgram, budget: Budget) -> None:
        self.program, self._budget = program, budget
        self._shares: Floats = 1 / np.diff(program.first)[program.link]
        # The first row allows the walk only one end.
        self._weights = csr_array(-holds_end(program.mode)[None, :])
        self._need = np.array([-1])
        self._dual = np.zeros(1)
        self._idle = np.zeros(1, np.int64)
        self._iterate(ITERATIONS // 10)

    def tighten(self, iterations: int = ITERATIONS) -> int:
        """A cutting-plane round: swap idle cuts for violated ones. Returns how many are new."""
        self._idle = np.where((self._dual > 0) | (self._need < 0), 0, self._idle + 1)
        keep = self._idle <= IDLE_ROUNDS
        self._weights, self._need = self._weights[keep], self._need[keep]
        if cuts := self._new_cuts():
            columns, values, needs = zip(*cuts, strict=True)
            starts = np.cumsum([0, *map(len, columns)])
            rows = (np.concatenate(values), np.concatenate(columns), starts)
            added = csr_array(rows, (len(cuts), len(self._shares)))
            self._weights = vstack([self._weights, added], "csr")
            self._need = np.append(self._need, needs)
        self._dual = np.pad(self._dual[keep], (0, len(cuts)))
        self._idle = np.pad(self._idle[keep], (0, len(cuts)))
        self._iterate(iterations)
        return len(cuts)

    def duals(self) -> Duals:
        program = self.program
        dual = np.rint(np.minimum(self._dual, MAX_DUAL) * SCALE).astype(np.int64)
        reduced = program.cost * SCALE - dual @ self._weights
        least = np.minimum.reduceat(reduced, program.first[:-1])
        bound = program.fixed.cost * SCALE + int(least.sum() + (dual * self._need).sum())
        binding = (dual > 0) & (self._need > 0)
        reduced_cost = reduced - least[program.link]
        return Duals(
            bound, reduced_cost, self._weights[binding], self._need[binding], dual[binding]
        )

    def fix_columns(self, duals: Duals, longest: int) -> Duals:
        """Reduced-cost fixing: drop the columns that no walk of up to `longest` steps uses."""
        keep = duals.reduced_cost <= longest * SCALE - duals.bound
        self.program = self.program.only(keep)
        self._shares, self._weights = self._shares[keep], self._weights[:, keep]
        return replace(duals, reduced_cost=duals.reduced_cost[keep], weights=duals.weights[:, keep])

    def _new_cuts(self) -> list[Cut]:
        rows = np.split(self._weights.indices.astype(np.int64), self._weights.indptr[1:-1])
        known = {(row.tobytes(), int(need)) for row, need in zip(rows, self._need, strict=True)}
        cuts, entries = [], 0
        for cut in violated_cuts(self.program, self._shares, self._budget):
            if (key := (cut.columns.tobytes(), cut.need)) not in known:
                known.add(key)
                cuts.append(cut)
                if (entries := entries + len(cut.columns)) > MAX_NEW_ENTRIES:
                    break
        return cuts

    def _iterate(self, iterations: int) -> None:
        rows = self._weights
        self._budget.spend(iterations * (3 * rows.nnz // 2 + 12 * sum(rows.shape)) + 2_000_000)
        shares, dual = np.empty_like(self._shares), np.empty_like(self._dual)
        # Unsigned indices spare the kernel a test for negative ones.
        _primal_dual(
            first=self.program.first,
            cost=self.program.cost,
            row_start=rows.indptr.astype(np.uint64),
            column_of=rows.indices.astype(np.uint32),
            weight=rows.data.astype(np.float64),
            need=self._need,
            by_column=(self._shares, self._shares.copy(), shares, *np.zeros((2, len(shares)))),
            by_cut=(self._dual, self._dual.copy(), dual, np.zeros(len(dual))),
            iterations=iterations,
        )
        self._shares, self._dual = shares, dual


@kernel(allocates=False)
def _primal_dual(
    first: Ints,
    cost: Ints,
    row_start: NDArray[np.uint64],
    column_of: NDArray[np.uint32],
    weight: Floats,
    need: Ints,
    by_column: tuple[Floats, ...],
    by_cut: tuple[Floats, ...],
    iterations: int,
) -> None:
    """Chambolle and Pock's primal-dual method, reflected and anchored as in Halpern's iteration.

    Shares move down their reduced costs and duals up their cuts' shortfalls. Step sizes grow with
    the starting values, and are balanced so that the iteration cannot diverge.

    `first` is as in `IntegerProgram`. `row_start`, `column_of` and `weight` hold the cuts as sparse
    rows. `by_column` and `by_cut` each hold the starting values, a copy to work on, an array for
    the answer, and then scratch that is all 0.
    """
    first_shares, shares, new_shares, share_step, reflected = by_column
    first_dual, dual, new_dual, dual_step = by_cut
    columns, rows = len(cost), len(need)
    for row in range(rows):
        load = 1e-3
        for entry in range(row_start[row], row_start[row + 1]):
            load += abs(weight[entry]) * (first_shares[column_of[entry]] + FLOOR)
            share_step[column_of[entry]] += abs(weight[entry]) * (first_dual[row] + FLOOR)
        dual_step[row] = (first_dual[row] + FLOOR) / load
    for column in range(columns):
        share_step[column] = (first_shares[column] + FLOOR) / (share_step[column] + FLOOR)

    for iteration in range(iterations):
        anchor = 1 / (iteration + 2)
        for column in range(columns):
            new_shares[column] = cost[column]
        for row in range(rows):
            if dual[row] != 0:
                for entry in range(row_start[row], row_start[row + 1]):
                    new_shares[column_of[entry]] -= weight[entry] * dual[row]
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
            new_dual[row] = max(0.0, dual[row] + dual_step[row] * shortfall)
            dual[row] = anchor * first_dual[row] + (1 - anchor) * (2 * new_dual[row] - dual[row])


@kernel(inner=True, allocates=False)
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
