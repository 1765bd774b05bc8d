"""Shorten a walk by reordering its stops, as a travelling salesman would. This proves nothing.

The sweep finds walks too, but on wide open floor it can miss the best, and it prunes far more once
a short one is known.

A *stop* is a tile to visit, or one end of a run of steps to take. The two ends of a run are
*partners*, and stay side by side. To make an open walk into a round trip, the start is given an
imaginary partner that is no distance from anywhere.
"""

from collections.abc import Iterator
from itertools import count, pairwise

import numpy as np

from wordkiln.core.arrays import Ints
from wordkiln.stages.pacman.maze.grid import Maze, Tile
from wordkiln.stages.pacman.tours.incumbent import Incumbent
from wordkiln.stages.pacman.tours.paths import distance_table, shortest_path
from wordkiln.stages.pacman.tours.problems import Budget, Demand, Run
from wordkiln.stages.pacman.tours.three_opt import improve
from wordkiln.stages.pacman.tours.trip import Trip, nearest_stops

FIRST_WORK, MOST_WORK = 5_000_000, 1_000_000_000


def reorder_stops(
    maze: Maze, demand: Demand, incumbent: Incumbent, budget: Budget
) -> Iterator[None]:
    """Keep improving the incumbent's walk, pausing after ever longer spells."""
    stops = _stops(maze, demand)
    places = {tile: row for row, tile in enumerate(dict.fromkeys(stop[0] for stop in stops))}
    distance = distance_table(maze, list(places), budget)
    place = np.array([places[stop[0]] for stop in stops])
    if not demand.closed:
        place = np.append(place, len(places))
    partner = np.full(len(place), -1)
    ends = np.flatnonzero([len(stop) > 1 for stop in stops])
    partner[ends[::2]], partner[ends[1::2]] = ends[1::2], ends[::2]
    if not demand.closed:
        partner[0], partner[-1] = len(stops), 0
    budget.spend(2 * len(place) ** 2)
    near = nearest_stops(distance, place, partner)

    for spell in count():
        order = np.arange(len(place))  # so the imaginary stop, if there is one, comes last
        order[: len(stops)] = _order_in(incumbent.walk, stops, partner)
        trip = Trip(order, np.argsort(order), place, partner, near, distance)
        work = improve(trip, most_work=min(FIRST_WORK << spell, MOST_WORK, budget.left), seed=spell)
        budget.spend(work + 5_000 * len(incumbent.walk))
        walk = [maze.start]
        for before, stop in pairwise(order[: len(stops)].tolist()):
            along_run = partner[before] == stop
            walk += (
                stops[before][1:] if along_run else shortest_path(maze, walk[-1], stops[stop][0])
            )
        incumbent.offer(walk + (shortest_path(maze, walk[-1], maze.start) if demand.closed else []))
        yield


def _stops(maze: Maze, demand: Demand) -> list[Run]:
    """Each stop as its tile, followed by the rest of its run if it has one.

    The start comes first, and partners come one after the other.
    """
    if not demand.runs:
        return [(tile,) for tile in (maze.start, *sorted(demand.tiles - {maze.start}))]
    return [(maze.start,), *(way for run in demand.runs for way in (run, run[::-1]))]


def _order_in(walk: list[Tile], stops: list[Run], partner: Ints) -> list[int]:
    """The stops in the order that the walk first meets them."""
    by_opening = {stop[:2]: number for number, stop in enumerate(stops)}
    met = []
    for at, tile in enumerate(walk):
        for opening in ((tile,), tuple(walk[at : at + 2])):
            if (stop := by_opening.get(opening)) is not None:
                met += [stop] if len(opening) == 1 else [stop, int(partner[stop])]
    return list(dict.fromkeys(met))
