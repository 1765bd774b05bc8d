"""Choose a mode for each link in turn: a dynamic program over the frontier.

The *frontier* is the nodes that have some links decided and some not. Two partial walks have the
same future if they agree on which of those nodes are odd and which are joined to each other, so
only the shorter is kept. A walk is also dropped once the duals prove that it will be too long.

If more than `width` walks remain, only the most promising go on. The best walk may be among those
left behind, so the least of their bounds is all that the sweep can then prove.
"""

import numpy as np

from wordkiln.core.arrays import Flags, Ints
from wordkiln.stages.pacman.tours.problems import Budget
from wordkiln.stages.pacman.tours.proof.frontier import (
    CHOICE_BITS,
    Origins,
    Walks,
    blank_walks,
    branch,
    inherit_needs,
)
from wordkiln.stages.pacman.tours.proof.relaxation import SCALE
from wordkiln.stages.pacman.tours.proof.sweep_plan import END_SLOT, SweepPlan, Turn

PER_PIECE = SCALE // 20  # among equally promising walks, those in fewer pieces go first
TURN_BYTES = 1 << 29  # the memory that one turn may take
HISTORY_WALKS = 1 << 27  # how many walks' origins may be kept, over all turns
TURNS_IN_RESERVE = 50  # a turn leaves enough work and history for this many like it
TURN_WORK = 30_000  # what a turn costs the budget, apart from its walks


def sweep(
    plan: SweepPlan, *, longest: int, width: int, budget: Budget
) -> tuple[list[int] | None, int]:
    """The columns of the best walk found of up to `longest` steps, or None, and a lower bound.

    The bound holds for every walk that is shorter than the one found.
    """
    walks = blank_walks(1, plan.node_slots)
    walks.states[0], walks.costs[0], walks.bounds[0] = 0, 0, plan.bound
    needs = np.zeros((1, plan.cut_slots), np.int8)
    width = min(width, TURN_BYTES // _bytes_per_walk(plan))
    ceiling = longest * SCALE
    least_dropped = ceiling + 1
    history, room = [], HISTORY_WALKS
    for turn in plan.turns:
        for slot, odd in turn.new_nodes:
            walks.states[:, slot] = 2 * slot + odd
        needs[:, turn.new_cuts] = turn.new_needs
        effort = _work_per_walk(plan, turn)
        budget.spend(TURN_WORK + len(walks.states) * effort)
        walks = branch(walks, needs, turn.choices, ceiling)

        affordable = min(budget.left // effort, room) // TURNS_IN_RESERVE
        most = max(1, min(width, affordable))
        if len(walks.states) > most:
            keep = _least(walks.bounds + PER_PIECE * walks.pieces, most)
            least_dropped = min(least_dropped, int(walks.bounds[~keep].min()))
            walks = walks.only(keep)
        if len(walks.states) == 0:
            break
        # A doubled link gives a cut the lesser weight of its two directions.
        given = turn.choices.weights.min(axis=1)
        needs = inherit_needs(needs, walks.origins, turn.choices.cut_slots, given)
        history.append(walks.origins)
        room -= len(walks.origins)
    return _trace_best(plan, walks, history), -(-least_dropped // SCALE)


def _bytes_per_walk(plan: SweepPlan) -> int:
    """The memory for one walk and the children that it may have."""
    return 300 + 14 * plan.node_slots + 2 * plan.cut_slots


def _work_per_walk(plan: SweepPlan, turn: Turn) -> int:
    per_choice = 20 + 2 * plan.node_slots + len(turn.choices.dual)
    return len(turn.columns) * per_choice + plan.cut_slots // 4


def _least(scores: Ints, count: int) -> Flags:
    """Marks the `count` least scores. Ties go to the first, whatever NumPy's sort would do."""
    limit = np.partition(scores, count - 1)[count - 1]
    keep: Flags = scores < limit
    keep[np.flatnonzero(scores == limit)[: count - keep.sum()]] = True
    return keep


def _trace_best(plan: SweepPlan, walks: Walks, history: list[Origins]) -> list[int] | None:
    """Follow the cheapest walk with no odd node back through every turn, and list its columns."""
    whole = np.flatnonzero(~(walks.states[:, END_SLOT + 1 :] & 1).any(axis=1))
    if len(whole) == 0:
        return None
    walk, columns = int(whole[walks.costs[whole].argmin()]), []
    for turn, origins in zip(reversed(plan.turns), reversed(history), strict=True):
        walk, choice = divmod(int(origins[walk]), 1 << CHOICE_BITS)
        columns.append(int(turn.columns[choice]))
    return columns
