"""Find inequalities that every walk obeys, but a fractional choice of columns breaks.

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

from wordkiln.core.jit import kernel
from wordkiln.pacman.tours.budget import Budget
from wordkiln.pacman.tours.network import ODD_U, ODD_V, ONCE, holds_end
from wordkiln.pacman.tours.proof.integer_program import START, Flags, Floats, Ints, Model

WHOLE = 1 << 12  # a share of 1, as a whole number
SLACK = WHOLE // 100  # a cut broken by less is not worth its row


class Cut(NamedTuple):
    """The chosen columns' weights add up to at least `need`."""

    columns: Ints
    weights: Ints
    need: int


class Arcs(NamedTuple):
    """A flow network. Arcs are sorted by tail, and `twin` is each one's reverse."""

    first: Ints
    head: Ints
    twin: Ints
    capacity: Ints


def broken_cuts(model: Model, shares: Floats, budget: Budget) -> Iterator[Cut]:
    amounts = np.rint(shares * WHOLE).astype(np.int64)
    columns = (model.first, model.u, model.v, model.mode)
    for inside in _unreached_sets(model, amounts, budget):
        if budget.left <= 0:
            return
        budget.spend(10_000 + 3 * len(amounts))
        yield _cut(_reach_weights(inside, *columns, model.enters), 2)
    for inside in _parity_sets(model, amounts, budget):
        if budget.left <= 0:
            return
        budget.spend(5_000 + 2 * len(amounts))
        odd_total = bool(inside[START]) and not model.closed
        weights, total = _parity_weights(inside, *columns, amounts, odd_total)
        if total < WHOLE - SLACK:
            yield _cut(weights, 1)


def _cut(weights: Ints, need: int) -> Cut:
    columns = (weights > 0).nonzero()[0]
    return Cut(columns, weights[columns], need)


def _unreached_sets(model: Model, amounts: Ints, budget: Budget) -> Iterator[Flags]:
    once, doubled, ends = model.mode == ONCE, model.enters >= 0, holds_end(model.mode) == 1
    # Arcs point back toward the start, so that a search from a node finds its smallest set.
    arcs = _arcs(
        len(model.required),
        (model.u[once], model.v[once], amounts[once]),
        (model.v[once], model.u[once], amounts[once]),
        (model.enters[doubled], (model.u + model.v - model.enters)[doubled], 2 * amounts[doubled]),
        (_odd_node(model)[ends], np.full(ends.sum(), START), amounts[ends]),
    )
    # A node that has had its turn counts as the start, as in Hao and Orlin's method. If any cut is
    # broken, one is still found, and the searches stay short.
    reached = np.arange(len(model.required)) == START
    enough = 2 * (WHOLE - SLACK)
    for node in np.flatnonzero(model.required & ~reached).tolist():
        flow, inside, work = _minimum_cut(*arcs, node, reached, enough)
        budget.spend(work)
        if flow < enough:
            yield inside
        reached[node] = True


def _parity_sets(model: Model, amounts: Ints, budget: Budget) -> Iterator[Flags]:
    count = len(model.required)
    numbers = np.arange(count + 1)  # the last node stands for the end of the walk
    once, ends = model.mode == ONCE, holds_end(model.mode) == 1
    doubt = np.minimum(amounts, WHOLE - amounts)
    edges = [
        (model.u[once], model.v[once], doubt[once]),
        (_odd_node(model)[ends], np.full(ends.sum(), count), doubt[ends]),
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
        _, inside, work = _minimum_cut(*arcs, node, numbers == other, 1 << 60)
        budget.spend(work)
        parent[inside & (parent == other) & (numbers != node)] = node
        if other and inside[parent[other]]:
            parent[node], parent[other] = parent[other], node
    return parent


def _odd_node(model: Model) -> Ints:
    return np.where(model.mode & ODD_U, model.u, model.v)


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


@kernel
def _minimum_cut(
    first: Ints, head: Ints, twin: Ints, capacity: Ints, source: int, is_sink: Flags, enough: int
) -> tuple[int, Flags, int]:
    """Push flow along shortest paths until none is left or there is enough.

    Returns the flow, the nodes that the source still reaches, and the work done.
    """
    room = capacity.copy()
    seen = np.zeros(len(is_sink), np.bool_)
    queue, came_by = np.empty(len(is_sink), np.int64), np.empty(len(is_sink), np.int64)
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
    return flow, seen, work


@kernel
def _is_odd(has_u: bool, has_v: bool, mode: int) -> bool:
    return (has_u and mode & ODD_U != 0) != (has_v and mode & ODD_V != 0)


@kernel
def _reach_weights(inside: Flags, first: Ints, u: Ints, v: Ints, mode: Ints, enters: Ints) -> Ints:
    weights = np.zeros(len(mode), np.int64)
    for link in range(len(first) - 1):
        has_u, has_v = inside[u[first[link]]], inside[v[first[link]]]
        if has_u or has_v:
            for column in range(first[link], first[link + 1]):
                if _is_odd(has_u, has_v, mode[column]):
                    weights[column] = 1
                elif has_u != has_v and enters[column] >= 0 and inside[enters[column]]:
                    weights[column] = 2
    return weights


@kernel
def _parity_weights(
    inside: Flags, first: Ints, u: Ints, v: Ints, mode: Ints, amounts: Ints, odd_total: bool
) -> tuple[Ints, int]:
    """Weight 1 on the columns that differ from the nearest wrong pattern, and their amount."""
    weights = np.zeros(len(mode), np.int64)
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
    return weights, total
