"""Find inequalities that every walk obeys, but a fractional choice of columns violates.

Each is about a set of nodes. Call a link *odd* if it meets the set an odd number of times.

- **Reach.** A set with a required node and without the start has two odd links, or a doubled link
  that leads into it.
- **Parity.** The number of odd links is even, unless an open walk starts in the set. So any pattern
  of odd links with the wrong count differs from the walk's in at least one link.

Reach cuts are minimum cuts from the start. Parity cuts are sought among those of a Gomory-Hu tree,
after Letchford, Reinelt and Theis.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordkiln.core.arrays import Flags, Floats, Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.tours.problems import Budget
from wordkiln.stages.pacman.tours.proof.integer_program import START, IntegerProgram
from wordkiln.stages.pacman.tours.reduction import ODD_U, ODD_V, ONCE, holds_end

WHOLE = 1 << 12  # an *amount* is a column's share as a whole number, in which this stands for 1
SLACK = WHOLE // 100  # a cut violated by less is not worth its row


class Cut(NamedTuple):
    """The chosen columns' weights add up to at least `need`."""

    columns: Ints
    weights: Ints
    need: int


class Arcs(NamedTuple):
    """A flow network, with its arcs sorted by the node that they leave."""

    first: Ints  # [node]: its first arc, with one more entry to end the last node's
    head: Ints  # [arc]: the node that it leads to
    twin: Ints  # [arc]: the arc in the opposite direction
    capacity: Ints  # [arc]


class Columns(NamedTuple):
    """The arrays of an `IntegerProgram` that the kernels read, in a form that numba accepts."""

    first: Ints
    u: Ints
    v: Ints
    mode: Ints
    enters: Ints


def violated_cuts(program: IntegerProgram, shares: Floats, budget: Budget) -> Iterator[Cut]:
    """The cuts that are violated if each column is chosen to the extent of its share."""
    amounts = np.rint(shares * WHOLE).astype(np.int64)
    columns = Columns(program.first, program.u, program.v, program.mode, program.enters)
    for inside in _unreached_sets(program, amounts, budget):
        if budget.left <= 0:
            return
        budget.spend(10_000 + 3 * len(amounts))
        weights = np.zeros_like(amounts)
        _weigh_reach(inside, columns, weights)
        yield _cut(weights, need=2)
    for inside in _parity_sets(program, amounts, budget):
        if budget.left <= 0:
            return
        budget.spend(5_000 + 2 * len(amounts))
        odd_total = bool(inside[START]) and not program.closed
        weights = np.zeros_like(amounts)
        if _weigh_parity(inside, columns, amounts, odd_total, weights) < WHOLE - SLACK:
            yield _cut(weights, need=1)


def _cut(weights: Ints, need: int) -> Cut:
    columns = (weights > 0).nonzero()[0]
    return Cut(columns, weights[columns], need)


def _unreached_sets(program: IntegerProgram, amounts: Ints, budget: Budget) -> Iterator[Flags]:
    """Sets round a required node into which too little flows from the start."""
    once, doubled, ends = program.mode == ONCE, program.enters >= 0, holds_end(program.mode) == 1
    comes_from = program.u + program.v - program.enters
    # Arcs point back toward the start, so that a search from a node finds its smallest set.
    arcs = _arcs(
        len(program.required),
        (program.u[once], program.v[once], amounts[once]),
        (program.v[once], program.u[once], amounts[once]),
        (program.enters[doubled], comes_from[doubled], 2 * amounts[doubled]),
        (_odd_node(program)[ends], np.full(ends.sum(), START), amounts[ends]),
    )
    # A node that has had its turn counts as the start, as in Hao and Orlin's method. If any cut is
    # violated, one is still found, and the searches stay short.
    reached = np.arange(len(program.required)) == START
    enough = 2 * (WHOLE - SLACK)
    for node in np.flatnonzero(program.required & ~reached).tolist():
        flow, inside, work = _minimum_cut(arcs, source=node, is_sink=reached, enough=enough)
        budget.spend(work)
        if flow < enough:
            yield inside
        reached[node] = True


def _parity_sets(program: IntegerProgram, amounts: Ints, budget: Budget) -> Iterator[Flags]:
    """Candidates for a parity cut: single nodes, and those with the least fractional links."""
    count = len(program.required)
    numbers = np.arange(count + 1)  # the last node stands for the end of the walk
    once, ends = program.mode == ONCE, holds_end(program.mode) == 1
    fractionality = np.minimum(amounts, WHOLE - amounts)
    edges = [
        (program.u[once], program.v[once], fractionality[once]),
        (_odd_node(program)[ends], np.full(ends.sum(), count), fractionality[ends]),
    ]
    arcs = _arcs(count + 1, *edges, *((v, u, amount) for u, v, amount in edges))

    for node in range(count):
        yield numbers[:-1] == node
    for nodes in _subtrees(_gomory_hu_tree(arcs, budget)):
        inside = np.zeros(count + 1, np.bool_)
        inside[nodes] = True
        if inside[count]:  # the same cut, seen from the side without the end
            yield ~inside[:count]
        elif len(nodes) > 1:
            yield inside[:count]


def _subtrees(parent: Ints) -> Iterator[list[int]]:
    """For each node but the root, which is node 0: itself and all below it."""
    below = [[node] for node in range(len(parent))]
    unseen_children = np.bincount(parent[1:], minlength=len(parent))
    leaves_first = np.flatnonzero(unseen_children == 0).tolist()
    for node in leaves_first:
        if node == 0:
            return
        yield below[node]
        below[parent[node]] += below[node]
        below[node] = []
        unseen_children[parent[node]] -= 1
        if unseen_children[parent[node]] == 0:
            leaves_first.append(parent[node])


def _gomory_hu_tree(arcs: Arcs, budget: Budget) -> Ints:
    """Each node's parent in a tree of minimum cuts rooted at node 0, by Gusfield's method."""
    numbers = np.arange(len(arcs.first) - 1)
    parent = np.zeros_like(numbers)
    for node in range(1, len(numbers)):
        if budget.left <= 0:
            break
        other = parent[node]
        _, inside, work = _minimum_cut(arcs, source=node, is_sink=numbers == other, enough=1 << 60)
        budget.spend(work)
        parent[inside & (parent == other) & (numbers != node)] = node
        if other and inside[parent[other]]:
            parent[node], parent[other] = parent[other], node
    return parent


def _odd_node(program: IntegerProgram) -> Ints:
    return np.where(program.mode & ODD_U, program.u, program.v)


def _arcs(count: int, *groups: tuple[Ints, Ints, Ints]) -> Arcs:
    """A flow network from arrays of tails, heads and capacities. Parallel arcs are merged."""
    tail, head, amount = map(np.concatenate, zip(*groups, strict=True))
    tail, head, amount = tail[amount > 0], head[amount > 0], amount[amount > 0]
    keys = np.union1d(tail * count + head, head * count + tail)
    capacity = np.zeros(len(keys), np.int64)
    np.add.at(capacity, np.searchsorted(keys, tail * count + head), amount)
    tails, heads = np.divmod(keys, count)
    first = np.searchsorted(tails, np.arange(count + 1))
    return Arcs(first, heads, np.searchsorted(keys, heads * count + tails), capacity)


def _minimum_cut(arcs: Arcs, source: int, is_sink: Flags, enough: int) -> tuple[int, Flags, int]:
    """Push flow along shortest paths until none is left or there is enough.

    Returns the flow, the nodes that the source still reaches, and the work done.
    """
    seen = np.zeros_like(is_sink)
    residual = Arcs(arcs.first, arcs.head, arcs.twin, arcs.capacity.copy())
    queue, came_by = np.empty(len(seen), np.int64), np.empty(len(seen), np.int64)
    flow, work = _push_flow(residual, source, is_sink, enough, seen, queue, came_by)
    return flow, seen, work


@kernel(allocates=False)
def _push_flow(
    residual: Arcs,
    source: int,
    is_sink: Flags,
    enough: int,
    seen: Flags,
    queue: Ints,
    came_by: Ints,
) -> tuple[int, int]:
    first, head, twin, room = residual
    flow, queued, work = 0, 0, 10_000 + len(room) + 3 * len(seen)
    while flow < enough:
        for index in range(queued):
            seen[queue[index]] = False
        queue[0], seen[source] = source, True
        done, queued = 0, 1
        while done < queued and not is_sink[queue[done]]:
            node = queue[done]
            done += 1
            work += 4 * (first[node + 1] - first[node])
            for arc in range(first[node], first[node + 1]):
                if room[arc] > 0 and not seen[head[arc]]:
                    queue[queued], seen[head[arc]], came_by[head[arc]] = head[arc], True, arc
                    queued += 1
        if done == queued:
            break
        pushed, node = enough, queue[done]
        while node != source:
            pushed = min(pushed, room[came_by[node]])
            node = head[twin[came_by[node]]]
        node = queue[done]
        while node != source:
            room[came_by[node]] -= pushed
            room[twin[came_by[node]]] += pushed
            node = head[twin[came_by[node]]]
        flow += pushed
    return flow, work


@kernel(inner=True, allocates=False)
def _is_odd(has_u: bool, has_v: bool, mode: int) -> bool:
    return (has_u and mode & ODD_U != 0) != (has_v and mode & ODD_V != 0)


@kernel(allocates=False)
def _weigh_reach(inside: Flags, columns: Columns, weights: Ints) -> None:
    """Fill in the set's reach cut: 1 for a column that is odd, and 2 if it leads in doubled."""
    first, u, v, mode, enters = columns
    for link in range(len(first) - 1):
        has_u, has_v = inside[u[first[link]]], inside[v[first[link]]]
        if has_u or has_v:
            for column in range(first[link], first[link + 1]):
                if _is_odd(has_u, has_v, mode[column]):
                    weights[column] = 1
                elif has_u != has_v and enters[column] >= 0 and inside[enters[column]]:
                    weights[column] = 2


@kernel(allocates=False)
def _weigh_parity(
    inside: Flags, columns: Columns, amounts: Ints, odd_total: bool, weights: Ints
) -> int:
    """Fill in the set's most nearly violated parity cut, and return its total amount.

    Each link is rounded to odd or even. If that pattern has the right count of odd links, the link
    that is closest to a half is flipped, to make it wrong. The columns that differ from this wrong
    pattern get weight 1, since every walk must use at least one of them.
    """
    first, u, v, mode, _ = columns
    total, is_wrong = 0, odd_total
    closest, least_change = -1, 2 * WHOLE
    for link in range(len(first) - 1):
        has_u, has_v = inside[u[first[link]]], inside[v[first[link]]]
        if not (has_u or has_v):
            continue
        odd = 0
        for column in range(first[link], first[link + 1]):
            weights[column] = _is_odd(has_u, has_v, mode[column])
            odd += weights[column] * amounts[column]
        if 2 * odd > WHOLE:
            is_wrong = not is_wrong
            for column in range(first[link], first[link + 1]):
                weights[column] ^= 1
        total += min(odd, WHOLE - odd)
        if abs(WHOLE - 2 * odd) < least_change:
            closest, least_change = link, abs(WHOLE - 2 * odd)
    if not is_wrong:
        total += least_change
        if closest >= 0:
            for column in range(first[closest], first[closest + 1]):
                weights[column] ^= 1
    return total
