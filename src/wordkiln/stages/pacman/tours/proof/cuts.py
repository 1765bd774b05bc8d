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

import networkx as nx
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


def violated_cuts(program: IntegerProgram, shares: Floats, budget: Budget) -> Iterator[Cut]:
    """The cuts that are violated if each column is chosen to the extent of its share."""
    amounts = np.rint(shares * WHOLE).astype(np.int64)
    for inside in _unreached_sets(program, amounts, budget):
        if budget.left <= 0:
            return
        budget.spend(10_000 + 3 * len(amounts))
        yield _reach_cut(program, inside)
    for inside in _parity_sets(program, amounts, budget):
        if budget.left <= 0:
            return
        budget.spend(5_000 + 2 * len(amounts))
        if cut := _parity_cut(program, inside, amounts):
            yield cut


def _columns_at(program: IntegerProgram, inside: Flags) -> tuple[Ints, Flags]:
    """The columns of the links that have a node in the set, and which of them are odd."""
    has_u, has_v = inside.take(program.u), inside.take(program.v)
    (columns,) = (has_u | has_v).nonzero()
    mode = program.mode[columns]
    return columns, (has_u[columns] & (mode & ODD_U != 0)) ^ (has_v[columns] & (mode & ODD_V != 0))


def _reach_cut(program: IntegerProgram, inside: Flags) -> Cut:
    """A column's weight is 1 if it is odd, and 2 if it leads into the set doubled."""
    columns, odd = _columns_at(program, inside)
    enters = program.enters[columns]
    crosses = inside[program.u[columns]] != inside[program.v[columns]]
    weights = np.where(odd, 1, 2 * (crosses & (enters >= 0) & inside[enters]))
    return Cut(columns[weights > 0], weights[weights > 0], need=2)


def _parity_cut(program: IntegerProgram, inside: Flags, amounts: Ints) -> Cut | None:
    """The set's most nearly violated parity cut, if it is violated.

    Each link is rounded to odd or even. If that pattern has the right count of odd links, the link
    that is closest to a half is flipped, to make it wrong. The columns that differ from this wrong
    pattern get weight 1, since every walk must use at least one of them.
    """
    columns, odd = _columns_at(program, inside)
    links = program.link[columns]
    odd_amount = np.bincount(links, weights=odd * amounts[columns])
    pattern = odd_amount > WHOLE / 2
    odd_total = inside[START] and not program.closed
    if np.count_nonzero(pattern) % 2 == odd_total:
        if len(links) == 0:
            return None
        closest = links[abs(odd_amount[links] - WHOLE / 2).argmin()]
        pattern[closest] = not pattern[closest]
    if np.where(pattern, WHOLE - odd_amount, odd_amount).sum() >= WHOLE - SLACK:
        return None
    differing = columns[odd != pattern[links]]
    return Cut(differing, np.ones_like(differing), need=1)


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
    below = {node: [node] for node in range(len(parent))}
    upward = {node: [above] for node, above in enumerate(parent.tolist()) if node}
    *leaves_first, _root = nx.topological_sort(nx.from_dict_of_lists(upward, nx.DiGraph))
    for node in leaves_first:
        yield below[node]
        below[parent[node]] += below.pop(node)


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


@kernel
def _minimum_cut(arcs: Arcs, source: int, is_sink: Flags, enough: int) -> tuple[int, Flags, int]:
    """Push flow along shortest paths until none is left or there is enough.

    Returns the flow, the nodes that the source still reaches, and the work done.
    """
    first, head, twin, capacity = arcs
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
