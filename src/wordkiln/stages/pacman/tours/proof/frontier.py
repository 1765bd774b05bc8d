"""One turn of the sweep: extend every partial walk by each mode of the next link.

All that matters to a partial walk's future is its *state*, a row with a slot for each node of the
frontier. A slot is 0 until the walk touches its node. From then on it is `2 * piece + odd`, where
`odd` is 1 if the walk meets the node an odd number of times, and `piece` is the lowest slot among
the nodes that the walk joins it to. Naming pieces in this way gives equal states equal rows. Slot 0
belongs to no node, and becomes 1 once a link holds the end of the walk.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Flags, Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.tours.proof.sweep_plan import END_SLOT, LinkChoices
from wordkiln.stages.pacman.tours.reduction import JOINS, ODD_U, ODD_V

States = NDArray[np.uint16]
Needs = NDArray[np.int8]
Origins = NDArray[np.int32]

CHOICE_BITS = 3  # a link has at most eight modes
HASH_FACTOR = np.uint64(0x2545F4914F6CDD1D)  # unsigned, since only such a product may overflow


class Walks(NamedTuple):
    """Partial walks that have all decided the same links. No two have the same state."""

    states: States  # [walk, node slot]
    costs: Ints  # [walk]: its steps so far
    bounds: Ints  # [walk]: the least length that it can reach when whole, in 1/SCALE steps
    origins: Origins  # [walk]: its parent in the turn before, then its choice in the low bits

    @property
    def pieces(self) -> Ints:
        """How many separate pieces each walk is in. Just one slot of a piece names itself."""
        slots = np.arange(END_SLOT + 1, self.states.shape[1], dtype=np.uint16)
        counts: Ints = np.count_nonzero(self.states[:, END_SLOT + 1 :] >> 1 == slots, axis=1)
        return counts

    def only(self, rows: Flags | slice) -> "Walks":
        return Walks._make(array[rows] for array in self)


def blank_walks(count: int, node_slots: int) -> Walks:
    """Room for this many walks, with nothing written in it yet."""
    return Walks(
        states=np.empty((count, node_slots), np.uint16),
        costs=np.empty(count, np.int64),
        bounds=np.empty(count, np.int64),
        origins=np.empty(count, np.int32),
    )


def branch(parents: Walks, needs: Needs, choices: LinkChoices, ceiling: int) -> Walks:
    """Try each choice on each parent, and keep the cheapest way to each new state.

    `needs[parent, cut slot]` is the weight that the parent has yet to give to the cut. A child
    whose bound is above the `ceiling` is dropped.
    """
    most = len(parents.states) * len(choices.modes)
    children = blank_walks(most, parents.states.shape[1])
    table = np.zeros(1 << (2 * most - 1).bit_length(), np.int32)
    count = _fill_children(
        parents=parents,
        needs=needs,
        choices=choices,
        ceiling=ceiling,
        children=children,
        table=table,
    )
    return children.only(slice(count))


def inherit_needs(needs: Needs, origins: Origins, cut_slots: Ints, given: Ints) -> Needs:
    """Each child's row of `needs`: its parent's row, less the weight `given[choice, cut]`."""
    parents, choices = np.divmod(origins, 1 << CHOICE_BITS)
    inherited = needs.take(parents, axis=0)
    left = inherited[:, cut_slots] - given.astype(np.int8)[choices]
    inherited[:, cut_slots] = np.maximum(0, left)
    return inherited


@kernel(allocates=False)
def _fill_children(
    parents: Walks,
    needs: Needs,
    choices: LinkChoices,
    ceiling: int,
    children: Walks,
    table: NDArray[np.int32],
) -> int:
    """Write the children into the first rows of `children`, and return how many there are.

    `table` is a hash table of their states, whose size is a power of two. Each bucket holds a
    child's row plus 1, or 0 if it is free.
    """
    count = 0
    for parent in range(len(parents.states)):
        for choice in range(len(choices.modes)):
            bound = parents.bounds[parent] + _added_bound(needs[parent], choices, choice)
            if bound > ceiling:
                continue
            # The state is drafted in the first free row, which stays free unless the state is new.
            state = children.states[count]
            for slot in range(len(state)):
                state[slot] = parents.states[parent, slot]
            if not _add_link(state, choices.u_slot, choices.v_slot, choices.modes[choice]):
                continue
            if not _retire(state, choices.leaving):
                continue

            bucket = _find_bucket(table, children.states, state)
            child, cost = table[bucket] - 1, parents.costs[parent] + choices.costs[choice]
            if child < 0:
                child, count = count, count + 1
                table[bucket] = count
            elif cost > children.costs[child]:
                continue
            elif cost == children.costs[child] and bound <= children.bounds[child]:
                continue  # of two equally short walks, the one with the higher bound prunes more
            children.costs[child], children.bounds[child] = cost, bound
            children.origins[child] = parent << CHOICE_BITS | choice
    return count


@kernel(inner=True, allocates=False)
def _added_bound(needs: Needs, choices: LinkChoices, choice: int) -> int:
    """What a choice adds to a walk's bound: its reduced cost, and the duals of any excess weight.

    Which way a doubled link leads is not known yet, so it pays for the cheaper direction.
    """
    forward, backward = choices.reduced_cost[choice, 0], choices.reduced_cost[choice, 1]
    for cut in range(len(choices.dual)):
        need = needs[choices.cut_slots[cut]]
        forward += choices.dual[cut] * max(0, choices.weights[choice, 0, cut] - need)
        backward += choices.dual[cut] * max(0, choices.weights[choice, 1, cut] - need)
    return int(min(forward, backward))


@kernel(inner=True, allocates=False)
def _add_link(state: States, u: int, v: int, mode: int) -> bool:
    """Add a link between the nodes in slots `u` and `v`. False if the walk would end twice."""
    if (mode & ODD_U != 0) != (mode & ODD_V != 0):
        if state[END_SLOT]:
            return False
        state[END_SLOT] = 1
    if mode & JOINS:
        for slot in (u, v):
            if state[slot] == 0:
                state[slot] = 2 * slot
        piece_u, piece_v = state[u] >> 1, state[v] >> 1
        kept, merged = min(piece_u, piece_v), max(piece_u, piece_v)
        for slot in range(merged, len(state)):
            if state[slot] >> 1 == merged:
                state[slot] = 2 * kept + (state[slot] & 1)
    state[u] ^= mode & ODD_U != 0
    state[v] ^= mode & ODD_V != 0
    return True


@kernel(inner=True, allocates=False)
def _retire(state: States, leaving: Ints) -> bool:
    """Clear the slots of nodes that have no link left. False if no whole walk can follow.

    That is so if such a node is odd, or if it is the last of a piece, which nothing could now join.
    """
    for index in range(len(leaving)):
        gone = leaving[index]
        value, state[gone] = state[gone], 0
        if value & 1:
            return False
        if value >> 1 == gone:  # the piece was named after this slot, so its next slot takes over
            heir = 0
            for slot in range(gone + 1, len(state)):
                if state[slot] >> 1 == gone:
                    heir = heir or slot
                    state[slot] = 2 * heir + (state[slot] & 1)
            if not heir:
                return False
    return True


@kernel(inner=True, allocates=False)
def _find_bucket(table: NDArray[np.int32], states: States, state: States) -> int:
    """The bucket of the row of `states` that equals `state`, or else the free one to put it in."""
    code = np.uint64(0)
    for slot in range(len(state)):
        code = (code + np.uint64(state[slot])) * HASH_FACTOR
    bucket = int(np.int64(code) >> 32) & (len(table) - 1)
    while table[bucket] and not _same(states[table[bucket] - 1], state):
        bucket = (bucket + 1) & (len(table) - 1)
    return bucket


@kernel(inner=True, allocates=False)
def _same(state: States, other: States) -> bool:
    difference = 0
    for slot in range(len(state)):
        difference |= state[slot] ^ other[slot]
    return difference == 0
