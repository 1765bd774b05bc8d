"""Choose a mode for each link in turn: a dynamic program over the frontier.

The frontier is the nodes with some links decided and some not. Two partial walks have the same
future if they agree on which of those nodes are odd and which are joined to each other, so only the
shorter is kept. One whose penalties prove it too long is dropped. If more than `width` remain, the
most promising go on, and the best of the others limits the lower bound.
"""

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.jit import kernel
from wordkiln.pacman.tours.budget import Budget
from wordkiln.pacman.tours.network import JOINS, ODD_U, ODD_V
from wordkiln.pacman.tours.proof.integer_program import Flags, Ints, Model
from wordkiln.pacman.tours.proof.relaxation import SCALE, Prices
from wordkiln.pacman.tours.proof.sweep_layout import Plan

# A state has a slot for each frontier node: 0 until the walk touches it, then twice the first slot
# of its connected piece, plus 1 if it is odd. Slot 0 is 1 once the walk's end is placed.
States = NDArray[np.uint16]
Needs = NDArray[np.int8]
CHOICE_BITS = 3
HASH_FACTOR = np.uint64(0x2545F4914F6CDD1D)  # unsigned, since only such a product may overflow

PER_PIECE = SCALE // 20  # among equally promising states, those in fewer pieces go first
LAYER_BYTES = 1 << 29
HISTORY_STATES = 1 << 27
TURNS_IN_RESERVE = 50  # a turn takes at most this fraction of the work and the history left


def sweep(
    model: Model, prices: Prices, plan: Plan, longest: int, width: int, budget: Budget
) -> tuple[list[int] | None, int]:
    """The columns of the best walk found of up to `longest` steps, and a bound on all others."""
    states = np.zeros((1, plan.node_slots), np.uint16)
    needs = np.zeros((1, plan.cut_slots), np.int8)
    costs, bounds = np.zeros(1, np.int64), np.array([prices.bound])
    width = min(width, LAYER_BYTES // (300 + 14 * plan.node_slots + 2 * plan.cut_slots))
    ceiling = longest * SCALE
    least_dropped = ceiling + 1
    history, room = [], HISTORY_STATES
    for turn in plan.turns:
        for slot, odd in turn.new_nodes:
            states[:, slot] = 2 * slot + odd
        needs[:, turn.new_cuts] = turn.new_needs
        effort = len(turn.columns) * (20 + 2 * plan.node_slots + len(turn.price))
        effort += plan.cut_slots // 4
        budget.spend(30_000 + len(states) * effort)
        states, costs, bounds, pieces, origins = _branch(
            states, costs, bounds, needs,
            turn.slots, turn.leaving, model.mode[turn.columns], model.cost[turn.columns],
            turn.penalty, turn.cut_slots, turn.price, turn.weights, ceiling,
        )  # fmt: skip
        most = max(1, min(width, min(budget.left // effort, room) // TURNS_IN_RESERVE))
        if len(states) > most:
            keep = _least(bounds + PER_PIECE * pieces, most)
            least_dropped = min(least_dropped, int(bounds[~keep].min()))
            states, costs, bounds, origins = states[keep], costs[keep], bounds[keep], origins[keep]
        if len(states) == 0:
            break
        needs = _inherit_needs(needs, origins, turn.cut_slots, turn.weights.min(axis=1))
        history.append(origins)
        room -= len(origins)

    bound = -(-least_dropped // SCALE)
    whole = np.flatnonzero(~(states[:, 1:] & 1).any(axis=1))
    if len(whole) == 0:
        return None, bound
    state, columns = int(whole[costs[whole].argmin()]), []
    for turn, origins in zip(reversed(plan.turns), reversed(history), strict=True):
        state, choice = divmod(int(origins[state]), 1 << CHOICE_BITS)
        columns.append(int(turn.columns[choice]))
    return columns, bound


def _least(scores: Ints, count: int) -> Flags:
    """Marks the `count` least scores. Ties go to the first, whatever NumPy's sort would do."""
    limit = np.partition(scores, count - 1)[count - 1]
    keep: Flags = scores < limit
    keep[np.flatnonzero(scores == limit)[: count - keep.sum()]] = True
    return keep


@kernel
def _branch(
    states: States,
    costs: Ints,
    bounds: Ints,
    needs: Needs,
    slots: Ints,
    leaving: Ints,
    modes: Ints,
    mode_costs: Ints,
    penalty: Ints,
    cut_slots: Ints,
    price: Ints,
    weights: Ints,
    ceiling: int,
) -> tuple[States, Ints, Ints, Ints, NDArray[np.int32]]:
    """Try each mode on each state, and keep the cheapest way to each new state.

    `needs` is what each partial walk still owes each cut. Returns the new states with their costs,
    bounds, counts of pieces and origins (the parent's index, then the choice in the low bits).
    """
    most, size = len(states) * len(modes), states.shape[1]
    children = np.empty((most, size), np.uint16)
    new_costs, new_bounds = np.empty(most, np.int64), np.empty(most, np.int64)
    pieces, origins = np.empty(most, np.int64), np.empty(most, np.int32)
    buckets = 4
    while buckets < 2 * most:
        buckets *= 2
    table = np.zeros(buckets, np.int32)  # open addressing; a child's index plus 1
    count = 0
    for parent in range(len(states)):
        for choice in range(len(modes)):
            # Which way a doubled link leads is not known yet, so it pays for the cheaper.
            forward, backward = penalty[choice, 0], penalty[choice, 1]
            for cut in range(len(price)):
                owed = needs[parent, cut_slots[cut]]
                forward += price[cut] * max(0, weights[choice, 0, cut] - owed)
                backward += price[cut] * max(0, weights[choice, 1, cut] - owed)
            bound = bounds[parent] + min(forward, backward)
            if bound > ceiling:
                continue
            for slot in range(size):
                children[count, slot] = states[parent, slot]
            if not _advance(children, count, slots[0], slots[1], modes[choice], leaving):
                continue

            code, piece_count = np.uint64(0), 0
            for slot in range(size):
                code = (code + np.uint64(children[count, slot])) * HASH_FACTOR
                piece_count += children[count, slot] >> 1 == slot
            bucket = (np.int64(code) >> 32) & (buckets - 1)
            while table[bucket] and not _same(children, count, table[bucket] - 1):
                bucket = (bucket + 1) & (buckets - 1)
            child, cost = table[bucket] - 1, costs[parent] + mode_costs[choice]
            if child < 0:
                child, count = count, count + 1
                table[bucket] = count
            elif cost > new_costs[child] or (
                cost == new_costs[child] and bound <= new_bounds[child]
            ):
                continue
            new_costs[child], new_bounds[child], pieces[child] = cost, bound, piece_count
            origins[child] = parent << CHOICE_BITS | choice
    return children[:count], new_costs[:count], new_bounds[:count], pieces[:count], origins[:count]


@kernel(inline=True)
def _advance(states: States, at: int, u: int, v: int, mode: int, leaving: Ints) -> bool:
    """Add a link to state `at` and retire its finished nodes. False if no walk can follow."""
    size = states.shape[1]
    if (mode & ODD_U != 0) != (mode & ODD_V != 0):
        if states[at, 0]:
            return False
        states[at, 0] = 1
    if mode & JOINS:
        for slot in (u, v):
            if states[at, slot] == 0:
                states[at, slot] = 2 * slot
        piece_u, piece_v = states[at, u] >> 1, states[at, v] >> 1
        kept, merged = min(piece_u, piece_v), max(piece_u, piece_v)
        for slot in range(merged, size):
            if states[at, slot] >> 1 == merged:
                states[at, slot] = 2 * kept + (states[at, slot] & 1)
    states[at, u] ^= mode & ODD_U != 0
    states[at, v] ^= mode & ODD_V != 0
    for index in range(len(leaving)):
        gone = leaving[index]
        value, states[at, gone] = states[at, gone], 0
        if value & 1:
            return False
        if value >> 1 == gone:
            heir = 0
            for slot in range(gone + 1, size):
                if states[at, slot] >> 1 == gone:
                    heir = heir or slot
                    states[at, slot] = 2 * heir + (states[at, slot] & 1)
            if not heir:
                return False
    return True


@kernel(inline=True)
def _same(states: States, first: int, second: int) -> bool:
    difference = 0
    for slot in range(states.shape[1]):
        difference |= states[first, slot] ^ states[second, slot]
    return difference == 0


@kernel
def _inherit_needs(needs: Needs, origins: NDArray[np.int32], cut_slots: Ints, paid: Ints) -> Needs:
    """What each child owes each cut: its parent's debt, less what its choice has `paid`."""
    inherited = np.empty((len(origins), needs.shape[1]), np.int8)
    for child in range(len(origins)):
        parent, choice = divmod(origins[child], 1 << CHOICE_BITS)
        for slot in range(needs.shape[1]):
            inherited[child, slot] = needs[parent, slot]
        for cut in range(len(cut_slots)):
            inherited[child, cut_slots[cut]] = max(
                0, needs[parent, cut_slots[cut]] - paid[choice, cut]
            )
    return inherited
