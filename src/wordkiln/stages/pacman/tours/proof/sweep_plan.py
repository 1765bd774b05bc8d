"""Plan a sweep: the order of its links, and all that it needs to know at each.

A partial walk keeps a number for each node and each cut that is half decided. The order keeps
those few at any one time, so each borrows a *slot* from its first link to its last, and then hands
it on.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_array

from wordkiln.core.arrays import Ints
from wordkiln.stages.pacman.tours.problems import Budget
from wordkiln.stages.pacman.tours.proof.integer_program import START, IntegerProgram
from wordkiln.stages.pacman.tours.proof.relaxation import Duals

END_SLOT = 0  # notes whether the walk's end is placed; the nodes' slots come after it
ORDERS_TRIED = 12


class LinkChoices(NamedTuple):
    """The modes that one link may take. Only the cuts that the link has a weight in are listed."""

    u_slot: int
    v_slot: int
    leaving: Ints  # the slots of the nodes that have no link after this one
    modes: Ints  # [choice]
    costs: Ints  # [choice]: its steps
    reduced_cost: Ints  # [choice, direction]
    cut_slots: Ints  # [cut]
    dual: Ints  # [cut]
    weights: Ints  # [choice, direction, cut]


class Turn(NamedTuple):
    """All that the sweep needs to decide one link."""

    new_nodes: list[tuple[int, bool]]  # required nodes first met here: slot, and whether it is odd
    new_cuts: Ints  # the slots of the cuts first met here
    new_needs: Ints  # the weight that each of those needs
    columns: Ints  # [choice]: its column of the integer program
    choices: LinkChoices


@dataclass(frozen=True)
class SweepPlan:
    turns: list[Turn]
    node_slots: int
    cut_slots: int
    bound: int  # on every walk, before any link is decided, in 1/SCALE steps


def sweep_order(program: IntegerProgram, links: list[int], budget: Budget) -> list[int]:
    """The best of several greedy orders, each grown from a different node."""
    columns = program.first[links]
    pairs = zip(program.u[columns].tolist(), program.v[columns].tolist(), strict=True)
    ends = dict(zip(links, pairs, strict=True))
    around: dict[int, set[int]] = {}
    for u, v in ends.values():
        around.setdefault(u, set()).update({v} - {u})
        around.setdefault(v, set()).update({u} - {v})
    nodes = sorted(around)
    seeds = nodes[:: len(nodes) // ORDERS_TRIED + 1]
    budget.spend(len(seeds) * len(links) * 4_000)
    _, rank = min((_grow(around, seed) for seed in seeds), key=lambda grown: grown[0])
    last = {node: max(rank[other] for other in around[node] | {node}) for node in nodes}

    def turn(link: int) -> tuple[int, int, int]:
        early, late = sorted(ends[link], key=rank.__getitem__)
        # A node's link to itself comes first, then the links that finish other nodes.
        return rank[late], -1 if early == late else last[early], rank[early]

    return sorted(links, key=turn)


def _grow(around: dict[int, set[int]], seed: int) -> tuple[int, dict[int, int]]:
    """Always take the node that widens the frontier least.

    Returns an estimate of the work of a sweep in that order, and each node's rank in it.
    """
    rank: dict[int, int] = {}
    waiting = {node: len(others) for node, others in around.items()}  # neighbours not yet taken
    finishes = dict.fromkeys(around, 0)  # frontier nodes that wait for this node alone
    met: dict[int, int] = {}  # how many nodes had been taken when each was first offered
    # A node that touches no taken one waits until no other is left.
    queue = [(2, 0, int(node != seed), node) for node in around]
    heapq.heapify(queue)
    width = cost = 0

    def offer(node: int) -> None:
        growth = (waiting[node] > 0) - finishes[node]
        taken = len(around[node]) - waiting[node]
        heapq.heappush(queue, (growth, -taken, met.setdefault(node, len(rank)), node))

    while len(rank) < len(around):
        if (node := heapq.heappop(queue)[-1]) in rank:
            continue
        rank[node] = len(rank)
        width += (waiting[node] > 0) - finishes[node]
        cost += 3**width
        for other in around[node]:
            waiting[other] -= 1
        for other in (node, *around[node]):
            if other not in rank:
                offer(other)
            elif waiting[other] == 1:
                last = next(last for last in around[other] if last not in rank)
                finishes[last] += 1
                offer(last)
    return cost, rank


def plan_sweep(
    program: IntegerProgram, duals: Duals, order: list[int], budget: Budget
) -> SweepPlan:
    """A turn for each link of `order`."""
    budget.spend(60_000 * len(order))
    by_column = duals.weights.tocsc()
    spans = [(program.first[link], program.first[link + 1]) for link in order]
    nodes = [[int(program.u[start]), int(program.v[start])] for start, _ in spans]
    cuts, weights = zip(*(_cut_weights(by_column, *span) for span in spans), strict=True)
    # One required node keeps its slot to the end, so every piece of the walk must join it.
    anchor = next(node for pair in reversed(nodes) for node in pair if program.required[node])
    node_slots = _share_slots([*nodes, [anchor]], lowest=END_SLOT + 1)
    cut_slots = _share_slots(list(cuts), lowest=0)
    turns = []
    for turn, (start, stop) in enumerate(spans):
        slot_of, new_nodes, done = next(node_slots)
        cut_slot_of, new_cuts, _ = next(cut_slots)
        directions = _directions(program.mode[start:stop].tolist())
        columns = start + directions[:, 0]
        u, v = nodes[turn]
        choices = LinkChoices(
            u_slot=slot_of[u],
            v_slot=slot_of[v],
            leaving=np.array([slot_of[node] for node in done], np.int64),
            modes=program.mode[columns],
            costs=program.cost[columns],
            reduced_cost=duals.reduced_cost[start + directions],
            cut_slots=np.array([cut_slot_of[cut] for cut in cuts[turn]], np.int64),
            dual=duals.dual[cuts[turn]],
            weights=weights[turn][directions],
        )
        turns.append(
            Turn(
                # An open walk must leave its start odd. Marking it odd now lets all nodes end even.
                new_nodes=[
                    (slot_of[node], node == START and not program.closed)
                    for node in new_nodes
                    if program.required[node]
                ],
                new_cuts=np.array([cut_slot_of[cut] for cut in new_cuts], np.int64),
                new_needs=duals.need[new_cuts],
                columns=columns,
                choices=choices,
            )
        )
    return SweepPlan(
        turns,
        node_slots=1 + max(max(turn.choices.u_slot, turn.choices.v_slot) for turn in turns),
        cut_slots=1 + max(int(turn.choices.cut_slots.max(initial=0)) for turn in turns),
        bound=duals.bound,
    )


def _cut_weights(by_column: csc_array, start: int, stop: int) -> tuple[list[int], Ints]:
    """The cuts in which a range of columns has any weight, and those weights by column and cut."""
    entries = slice(by_column.indptr[start], by_column.indptr[stop])
    cuts = np.unique(by_column.indices[entries])
    weights = np.zeros((stop - start, len(cuts)), np.int64)
    columns = np.repeat(np.arange(stop - start), np.diff(by_column.indptr[start : stop + 1]))
    weights[columns, np.searchsorted(cuts, by_column.indices[entries])] = by_column.data[entries]
    return cuts.tolist(), weights


def _directions(modes: list[int]) -> Ints:
    """For each different mode among a link's columns, the column for each of two directions.

    The two directions of a doubled link are neighbouring columns. Any other mode has just one
    column, which stands for both.
    """
    firsts = {mode: modes.index(mode) for mode in modes}
    return np.array([(first, first + modes.count(mode) - 1) for mode, first in firsts.items()])


def _share_slots(
    items_by_turn: list[list[int]], lowest: int
) -> Iterator[tuple[dict[int, int], list[int], list[int]]]:
    """Lend each item a slot from its first turn to its last.

    For each turn, yields the slot of every item that has one, the items that are new, and the
    items that will not be seen again.
    """
    last_turn = {item: turn for turn, items in enumerate(items_by_turn) for item in items}
    slot_of: dict[int, int] = {}
    free: list[int] = []
    for turn, items in enumerate(items_by_turn):
        arriving = [item for item in dict.fromkeys(items) if item not in slot_of]
        leaving = [item for item in dict.fromkeys(items) if last_turn[item] == turn]
        for item in arriving:
            slot_of[item] = free.pop() if free else lowest + len(slot_of)
        yield slot_of, arriving, leaving
        free += [slot_of.pop(item) for item in leaving]
