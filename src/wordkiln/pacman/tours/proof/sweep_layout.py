"""Lay out a sweep: the slots that nodes and cuts take, and what each link's modes do to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordkiln.pacman.tours.budget import Budget
from wordkiln.pacman.tours.proof.integer_program import START, Ints, Model
from wordkiln.pacman.tours.proof.relaxation import Prices


class Turn(NamedTuple):
    """All that the sweep needs to decide one link."""

    new_nodes: list[tuple[int, bool]]  # the required ones: slot, and whether it starts odd
    new_cuts: Ints  # slots of the cuts first met here
    new_needs: Ints  # and what each needs
    slots: Ints  # of u and v
    leaving: Ints  # slots of the nodes that have no link after this one
    columns: Ints  # by mode
    penalty: Ints  # by mode and direction
    cut_slots: Ints  # of the cuts that the link is in
    price: Ints  # by cut
    weights: Ints  # by mode, direction and cut


@dataclass(frozen=True)
class Plan:
    turns: list[Turn]
    node_slots: int
    cut_slots: int


def plan_sweep(model: Model, prices: Prices, order: list[int], budget: Budget) -> Plan:
    budget.spend(60_000 * len(order))
    by_column = prices.weights.tocsc()
    spans = [(model.first[link], model.first[link + 1]) for link in order]
    nodes = [[int(model.u[start]), int(model.v[start])] for start, _ in spans]
    entries = [slice(by_column.indptr[start], by_column.indptr[stop]) for start, stop in spans]
    cuts = [np.unique(by_column.indices[entry]).tolist() for entry in entries]
    # One required node stays to the end, and every piece of the walk must reach it.
    anchor = next(node for pair in reversed(nodes) for node in pair if model.required[node])
    node_slots, cut_slots = _share_slots([*nodes, [anchor]], 1), _share_slots(cuts, 0)
    turns = []
    for turn, (start, stop) in enumerate(spans):
        slot_of, new_nodes, done = next(node_slots)
        cut_slot_of, new_cuts, _ = next(cut_slots)
        weights = np.zeros((stop - start, len(cuts[turn])), np.int64)
        owner = np.repeat(np.arange(stop - start), np.diff(by_column.indptr[start : stop + 1]))
        places = np.searchsorted(cuts[turn], by_column.indices[entries[turn]])
        weights[owner, places] = by_column.data[entries[turn]]
        # The two directions of a doubled link are neighbouring columns. Other modes repeat one.
        modes = model.mode[start:stop].tolist()
        directions = np.array(
            [(modes.index(m), modes.index(m) + modes.count(m) - 1) for m in dict.fromkeys(modes)]
        )
        turns.append(
            Turn(
                new_nodes=[
                    (slot_of[node], node == START and not model.closed)
                    for node in new_nodes
                    if model.required[node]
                ],
                new_cuts=np.array([cut_slot_of[cut] for cut in new_cuts], np.int64),
                new_needs=prices.need[new_cuts],
                slots=np.array([slot_of[node] for node in nodes[turn]]),
                leaving=np.array([slot_of[node] for node in done], np.int64),
                columns=start + directions[:, 0],
                penalty=prices.penalty[start + directions],
                cut_slots=np.array([cut_slot_of[cut] for cut in cuts[turn]], np.int64),
                price=prices.price[cuts[turn]],
                weights=weights[directions],
            )
        )
    return Plan(
        turns,
        node_slots=1 + max(int(turn.slots.max()) for turn in turns),
        cut_slots=1 + max(int(turn.cut_slots.max(initial=0)) for turn in turns),
    )


def _share_slots(
    users: list[list[int]], lowest: int
) -> Iterator[tuple[dict[int, int], list[int], list[int]]]:
    """Lend each item a slot from its first turn to its last. Yields slots, arrivals and leavers."""
    last_turn = {item: turn for turn, items in enumerate(users) for item in items}
    slot_of: dict[int, int] = {}
    free: list[int] = []
    for turn, items in enumerate(users):
        arriving = [item for item in dict.fromkeys(items) if item not in slot_of]
        leaving = [item for item in dict.fromkeys(items) if last_turn[item] == turn]
        for item in arriving:
            slot_of[item] = free.pop() if free else lowest + len(slot_of)
        yield slot_of, arriving, leaving
        free += [slot_of.pop(item) for item in leaving]
