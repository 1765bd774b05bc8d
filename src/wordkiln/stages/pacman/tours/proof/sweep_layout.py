"""Work out in advance all that a sweep needs to know at each link.

A partial walk keeps a number for each node and each cut that is half decided. Few are at any one
time, so each borrows a *slot* from its first link to its last, and then hands it on.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_array

from wordkiln.core.arrays import Ints
from wordkiln.stages.pacman.tours.budget import Budget
from wordkiln.stages.pacman.tours.proof.integer_program import START, IntegerProgram
from wordkiln.stages.pacman.tours.proof.relaxation import Prices

END_SLOT = 0  # notes whether the walk's end is placed; the nodes' slots come after it


class Choices(NamedTuple):
    """The modes that one link may take. Only the cuts that the link has a weight in are listed."""

    u_slot: int
    v_slot: int
    leaving: Ints  # the slots of the nodes that have no link after this one
    modes: Ints  # [choice]
    costs: Ints  # [choice]: its steps
    penalty: Ints  # [choice, direction]
    cut_slots: Ints  # [cut]
    price: Ints  # [cut]
    weights: Ints  # [choice, direction, cut]


class Turn(NamedTuple):
    """All that the sweep needs to decide one link."""

    new_nodes: list[tuple[int, bool]]  # required nodes first met here: slot, and whether it is odd
    new_cuts: Ints  # the slots of the cuts first met here
    new_needs: Ints  # the weight that each of those needs
    columns: Ints  # [choice]: its column of the integer program
    choices: Choices


@dataclass(frozen=True)
class SweepLayout:
    turns: list[Turn]
    node_slots: int
    cut_slots: int
    bound: int  # on every walk, before any link is decided, in 1/SCALE steps


def lay_out_sweep(
    program: IntegerProgram, prices: Prices, order: list[int], budget: Budget
) -> SweepLayout:
    """A turn for each link of `order`."""
    budget.spend(60_000 * len(order))
    by_column = prices.weights.tocsc()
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
        choices = Choices(
            u_slot=slot_of[u],
            v_slot=slot_of[v],
            leaving=np.array([slot_of[node] for node in done], np.int64),
            modes=program.mode[columns],
            costs=program.cost[columns],
            penalty=prices.penalty[start + directions],
            cut_slots=np.array([cut_slot_of[cut] for cut in cuts[turn]], np.int64),
            price=prices.price[cuts[turn]],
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
                new_needs=prices.need[new_cuts],
                columns=columns,
                choices=choices,
            )
        )
    return SweepLayout(
        turns,
        node_slots=1 + max(max(turn.choices.u_slot, turn.choices.v_slot) for turn in turns),
        cut_slots=1 + max(int(turn.choices.cut_slots.max(initial=0)) for turn in turns),
        bound=prices.bound,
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
