"""The search's guide: for each place that Pac-Man reaches, a short way to eat what is left.

A *plan* is an order for the remaining pellets, and its cost is the steps that it takes if there are
no ghosts. The first plan is the tour solver's shortest tour. When Pac-Man steps off a plan, it is
mended to suit where he went, so a cost is always that of a real walk.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.ghosts.arena import HEADINGS
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.tours.paths import Distances, fill_distances

Order = NDArray[np.uint16]

NO_PLAN = -1
FIRST_STOPS = 4  # how many pellets are tried as the new first stop when a plan is mended
RANK_BITS = 16
NONE = -1


class Atlas(NamedTuple):
    """The open tiles, numbered with the pellets first."""

    neighbours: Ints  # [tile, heading]: the tile that way, or the same tile if it is closed
    places: Ints  # [tile]: its row and column
    distance: Distances  # [pellet, tile]
    keys: Ints  # [pellet]: a random number, for hashing sets of pellets


class Plans(NamedTuple):
    tile: Ints  # [plan]: where Pac-Man is
    left: Ints  # [plan]: how many pellets remain
    eaten: Ints  # [plan]: a hash of those that do not
    cost: Ints  # [plan]
    order: Order  # [plan, rank]: the remaining pellets

    def only(self, chosen: Ints) -> "Plans":
        return Plans._make(array[chosen] for array in self)


class Change(NamedTuple):
    """Bring the stops from rank `first` to rank `last`, which may be lower, to the front."""

    gain: int  # the steps that it saves
    first: int
    last: int
    flip: bool  # whether the stops that they overtake are reversed


def first_plan(maze: Maze, moves: str) -> tuple[Atlas, Plans]:
    """Number the pellets along a walk that eats them all, and make that order the plan."""
    pellets = [tile for tile in maze.walk(moves) if tile in maze.pellets]
    numbers = {tile: number for number, tile in enumerate(dict.fromkeys([*pellets, *maze.exits]))}
    neighbours = np.arange(len(numbers)).repeat(len(HEADINGS)).reshape(len(numbers), -1)
    for tile, exits in maze.exits.items():
        for neighbour, move in exits.items():
            neighbours[numbers[tile], HEADINGS.index(move)] = numbers[neighbour]
    count, start = len(maze.pellets), numbers[maze.start]
    distance = np.empty((count, len(numbers)), np.uint16)
    fill_distances(distance, neighbours, origins=count, goals=len(numbers))
    keys = np.random.PCG64(0).random_raw(count).view(np.int64)
    order = np.arange(count, dtype=np.uint16)
    cost = int(distance[order, np.append(start, order[:-1])].sum())
    plans = Plans(
        np.array([start]), np.array([count]), np.array([0]), np.array([cost]), order[None]
    )
    return Atlas(neighbours, np.array(list(numbers)), distance, keys), plans


def branch(atlas: Atlas, plans: Plans) -> tuple[Plans, Ints, int]:
    """The plans that follow from these after one step.

    Also gives their numbers by old plan and heading, or NO_PLAN, and how many stops were looked at.
    """
    parents, headings = np.nonzero(atlas.neighbours[plans.tile] != plans.tile[:, None])
    following = np.full((len(plans.tile), len(HEADINGS)), NO_PLAN)
    following[parents, headings] = np.arange(len(parents))
    children = plans.only(parents)
    children.tile[:] = atlas.neighbours[children.tile, headings]
    spare = np.empty(plans.order.shape[1], np.uint16)
    looked_at = _update(atlas, children, np.empty(len(spare) + 1, np.int64), spare)
    return children, following, looked_at


@kernel(allocates=False)
def _update(atlas: Atlas, plans: Plans, gaps: Ints, spare: Order) -> int:
    """Bring up to date plans whose `tile` has just moved. Returns how many stops it looked at."""
    looked_at = 0
    for plan in range(len(plans.tile)):
        tile, order, left = plans.tile[plan], plans.order[plan], 0
        for rank in range(plans.left[plan]):
            order[left] = order[rank]
            left += order[rank] != tile
        if left < plans.left[plan]:
            plans.left[plan] = left
            plans.eaten[plan] ^= atlas.keys[tile]
        order = order[:left]
        cost = _measure(atlas.distance, tile, order, gaps)
        looked_at += left
        mending = cost >= plans.cost[plan]  # a step along the plan leaves nothing to mend
        while mending:
            change = _best_change(atlas.distance, tile, order, gaps)
            looked_at += left * FIRST_STOPS
            mending = change.gain > 0
            if mending:
                _apply(change, order, spare)
                cost = _measure(atlas.distance, tile, order, gaps)
        plans.cost[plan] = cost
    return looked_at


@kernel(inner=True, allocates=False)
def _measure(distance: Distances, tile: int, order: Order, gaps: Ints) -> int:
    """The plan's cost. Also fills `gaps` with the steps to each stop from the one before."""
    cost = 0
    for rank in range(len(order)):
        gaps[rank] = distance[order[rank], order[rank - 1] if rank else tile]
        cost += gaps[rank]
    gaps[len(order)] = 0
    return cost


@kernel(inner=True, allocates=False)
def _best_change(distance: Distances, tile: int, order: Order, gaps: Ints) -> Change:
    """The best of the 3-opt moves that give the plan a new first stop near Pac-Man."""
    best, tried, head = Change(0, 0, 0, False), NONE, order[0]
    for _ in range(FIRST_STOPS):
        tried = _next_nearest(distance, tile, order, gaps, tried)
        if tried == NONE:
            break
        steps, first = tried >> RANK_BITS, tried & (1 << RANK_BITS) - 1
        for last in range(len(order)):
            low, high = min(first, last), max(first, last)
            gain = gaps[0] - steps + gaps[high + 1]
            if low == 0:  # the front is reversed, and nothing is overtaken
                gain -= _steps_to(distance, head, order, high + 1)
                if gain > best.gain:
                    best = Change(gain, first, last, False)
                continue
            gain += gaps[low]
            if gain <= best.gain:
                continue
            for flip in (False, True):
                lead, tail = (order[low - 1], head) if flip else (head, order[low - 1])
                joins = distance[lead, order[last]] + _steps_to(distance, tail, order, high + 1)
                if gain - joins > best.gain:
                    best = Change(gain - joins, first, last, flip)
    return best


@kernel(inner=True, allocates=False)
def _next_nearest(distance: Distances, tile: int, order: Order, gaps: Ints, after: int) -> int:
    """The next stop worth trying first, as its distance and rank in one number, or NONE.

    Those worth trying are Pac-Man's neighbours, and the ends of the plan's unbroken runs.
    """
    nearest = NONE
    for rank in range(1, len(order)):
        steps = np.int64(distance[order[rank], tile])
        if steps == 1 or gaps[rank] != 1 or gaps[rank + 1] != 1:
            key = steps << RANK_BITS | rank
            if key > after and (nearest == NONE or key < nearest):
                nearest = int(key)
    return nearest


@kernel(inner=True, allocates=False)
def _steps_to(distance: Distances, pellet: int, order: Order, rank: int) -> int:
    """Past the last stop there is nowhere to go, which takes no steps."""
    return int(np.int64(distance[pellet, order[rank]])) if rank < len(order) else 0


@kernel(inner=True, allocates=False)
def _apply(change: Change, order: Order, spare: Order) -> None:
    low, high = min(change.first, change.last), max(change.first, change.last)
    for rank in range(high + 1):
        spare[rank] = order[rank]
    size = high - low + 1
    for rank in range(size):
        order[rank] = spare[change.first + (rank if change.first == low else -rank)]
    for rank in range(low):
        order[size + rank] = spare[low - 1 - rank if change.flip else rank]
