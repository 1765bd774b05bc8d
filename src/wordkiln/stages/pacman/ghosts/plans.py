"""The search's guide: for each place that Pac-Man reaches, a short way to eat what is left.

A *plan* is an order for the remaining pellets, and its cost is the steps that it takes if there are
no ghosts. The first plan is the tour solver's shortest tour. When Pac-Man steps off a plan, it is
repaired to suit where he went, so a cost is always that of a real walk.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.ghosts.arena import HEADINGS
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.tours.paths import Distances, fill_distances

Stops = NDArray[np.uint16]

NO_PLAN = -1
FIRST_STOPS = 4  # how many pellets are tried as the new first stop when a plan is repaired
FAR = 1 << 16  # more steps than any distance
NONE = -1


class TileGraph(NamedTuple):
    """The open tiles, numbered with the pellets first."""

    neighbours: Ints  # [tile, heading]: the tile that way, or the same tile if it is closed
    places: Ints  # [tile]: its row and column
    distance: Distances  # [pellet, tile]
    keys: Ints  # [pellet]: a random number, for Zobrist hashing of their sets


class Plans(NamedTuple):
    tile: Ints  # [plan]: where Pac-Man is
    left: Ints  # [plan]: how many pellets remain
    eaten: Ints  # [plan]: a hash of those that do not
    cost: Ints  # [plan]
    order: Stops  # [plan, rank]: the remaining pellets

    def only(self, chosen: Ints) -> "Plans":
        return Plans._make(array[chosen] for array in self)


class SegmentMove(NamedTuple):
    """A 3-opt move that brings a segment of the plan to its front.

    The segment runs from rank `first` to rank `last`, so it is reversed if `last` is the lower.
    """

    gain: int  # the steps that it saves
    first: int
    last: int
    flip: bool  # whether the stops that the segment overtakes are reversed


def first_plan(maze: Maze, moves: str) -> tuple[TileGraph, Plans]:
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
    return TileGraph(neighbours, np.array(list(numbers)), distance, keys), plans


def branch(graph: TileGraph, plans: Plans) -> tuple[Plans, Ints, int]:
    """The plans that follow from these after one step.

    Also gives their numbers by old plan and heading, or NO_PLAN, and how many stops were looked at.
    """
    parents, headings = np.nonzero(graph.neighbours[plans.tile] != plans.tile[:, None])
    following = np.full((len(plans.tile), len(HEADINGS)), NO_PLAN)
    following[parents, headings] = np.arange(len(parents))
    children = plans.only(parents)
    children.tile[:] = graph.neighbours[children.tile, headings]
    spare = np.empty(plans.order.shape[1], np.uint16)
    looked_at = _update(graph, children, np.empty(len(spare) + 1, np.int64), spare)
    return children, following, looked_at


@kernel(allocates=False)
def _update(graph: TileGraph, plans: Plans, gaps: Ints, spare: Stops) -> int:
    """Bring up to date plans whose `tile` has just moved. Returns how many stops it looked at."""
    looked_at = 0
    for plan in range(len(plans.tile)):
        tile, order, left = plans.tile[plan], plans.order[plan], 0
        for rank in range(plans.left[plan]):
            order[left] = order[rank]
            left += order[rank] != tile
        if left < plans.left[plan]:
            plans.left[plan] = left
            plans.eaten[plan] ^= graph.keys[tile]
        order = order[:left]
        cost = _measure(graph.distance, tile, order, gaps)
        looked_at += left
        repairing = cost >= plans.cost[plan]  # a step along the plan leaves nothing to repair
        while repairing:
            move = _best_move(graph.distance, tile, order, gaps)
            looked_at += left * FIRST_STOPS
            repairing = move.gain > 0
            if repairing:
                _apply(move, order, spare)
                cost = _measure(graph.distance, tile, order, gaps)
        plans.cost[plan] = cost
    return looked_at


@kernel(inner=True, allocates=False)
def _measure(distance: Distances, tile: int, order: Stops, gaps: Ints) -> int:
    """The plan's cost. Also fills `gaps` with the steps to each stop from the one before."""
    cost = 0
    for rank in range(len(order)):
        gaps[rank] = distance[order[rank], order[rank - 1] if rank else tile]
        cost += gaps[rank]
    gaps[len(order)] = 0
    return cost


@kernel(inner=True, allocates=False)
def _best_move(distance: Distances, tile: int, order: Stops, gaps: Ints) -> SegmentMove:
    """The best of the moves that give the plan a new first stop near Pac-Man."""
    best, first = SegmentMove(0, 0, 0, False), int(np.int64(NONE))  # a literal would compile twice
    for _ in range(FIRST_STOPS):
        first = _next_nearest(distance, tile, order, gaps, first)
        if first == NONE:
            break
        gain_at_front = gaps[0] - distance[order[first], tile]
        for last in range(len(order)):
            low, high = min(first, last), max(first, last)
            gain = gain_at_front + (gaps[low] if low else 0) + gaps[high + 1]
            if gain > best.gain:  # so far, since joining the pieces again can only cost steps
                steps, flip = _rejoin(distance, order, low, high, last)
                if gain - steps > best.gain:
                    best = SegmentMove(gain - steps, first, last, flip)
    return best


@kernel(inner=True, allocates=False)
def _rejoin(distance: Distances, order: Stops, low: int, high: int, last: int) -> tuple[int, bool]:
    """The steps that join a moved segment to the stops that it overtook, and those to the rest.

    Also says whether that takes fewer steps with the overtaken stops reversed.
    """
    head = order[0]
    if low == 0:  # nothing is overtaken, and the segment itself ends at the old first stop
        return _steps_to(distance, head, order, high + 1), False
    tail = order[low - 1]
    forwards = distance[head, order[last]] + _steps_to(distance, tail, order, high + 1)
    backwards = distance[tail, order[last]] + _steps_to(distance, head, order, high + 1)
    return min(forwards, backwards), backwards < forwards


@kernel(inner=True, allocates=False)
def _next_nearest(distance: Distances, tile: int, order: Stops, gaps: Ints, after: int) -> int:
    """The rank of the next stop worth trying first, by distance and then by rank, or NONE.

    Those worth trying are Pac-Man's neighbours, and the ends of the plan's unbroken runs.
    """
    steps_before = 0 if after == NONE else np.int64(distance[order[after], tile])
    nearest, least = NONE, FAR
    for rank in range(1, len(order)):
        steps = np.int64(distance[order[rank], tile])
        if steps < least and (steps == 1 or gaps[rank] != 1 or gaps[rank + 1] != 1):
            is_untried = steps > steps_before or (steps == steps_before and rank > after)
            if is_untried:
                nearest, least = rank, int(steps)
    return nearest


@kernel(inner=True, allocates=False)
def _steps_to(distance: Distances, pellet: int, order: Stops, rank: int) -> int:
    """Past the last stop there is nowhere to go, which takes no steps."""
    return int(np.int64(distance[pellet, order[rank]])) if rank < len(order) else 0


@kernel(inner=True, allocates=False)
def _apply(move: SegmentMove, order: Stops, spare: Stops) -> None:
    low, high = min(move.first, move.last), max(move.first, move.last)
    for rank in range(high + 1):
        spare[rank] = order[rank]
    size = high - low + 1
    for rank in range(size):
        order[rank] = spare[move.first + (rank if move.first == low else -rank)]
    for rank in range(low):
        order[size + rank] = spare[low - 1 - rank if move.flip else rank]
