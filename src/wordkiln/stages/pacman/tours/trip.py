"""A round trip of stops, laid out in arrays, and the small steps that read and change it.

A *cut* at `i` is the gap between `order[i]` and the next stop. The only change is to reverse the
stops between two cuts. So stop `order[0]` never moves, and making a change again undoes it.
"""

from typing import NamedTuple

import numpy as np

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.tours.paths import Distances

NEIGHBOURS = 8
BEHIND, AHEAD = 0, 1  # the two sides of a stop


class Trip(NamedTuple):
    """The last place is no distance from any other. Only an open walk has a stop there."""

    order: Ints  # [position]: the stop that comes there
    position: Ints  # [stop]: where it comes in `order`
    place: Ints  # [stop]: where it is, which several stops may share
    partner: Ints  # [stop]: the stop that it must stay beside, or -1
    near: Ints  # [stop, rank]: its nearest other stops
    distance: Distances  # [place, place]: steps through the maze


def nearest_stops(distance: Distances, place: Ints, partner: Ints) -> Ints:
    """The array `Trip.near`. It leaves out a stop's partner, and ties go to the lower number."""
    count = max(0, min(NEIGHBOURS, len(place) - 2))
    near = np.empty((len(place), count), np.int64)
    for stop, here in enumerate(place):
        nearest = np.argsort(distance[here].take(place), kind="stable")[: count + 2]
        near[stop] = nearest[(nearest != stop) & (nearest != partner[stop])][:count]
    return near


@kernel(inner=True, allocates=False)
def steps(trip: Trip, stop: int, other: int) -> int:
    return int(np.int64(trip.distance[trip.place[stop], trip.place[other]]))


@kernel(inner=True, allocates=False)
def around(trip: Trip, cut: int) -> tuple[int, int]:
    """The stops before and after a cut. A negative index wraps the last cut round to the start."""
    return trip.order[cut], trip.order[cut + 1 - len(trip.order)]


@kernel(inner=True, allocates=False)
def beside(trip: Trip, stop: int, side: int) -> tuple[int, int]:
    """The cut AHEAD of a stop or BEHIND it, and the stop across that cut."""
    at = trip.position[stop]
    if side == AHEAD:
        return at, around(trip, at)[1]
    return (at if at else len(trip.order)) - 1, trip.order[at - 1]


@kernel(inner=True, allocates=False)
def reverse(trip: Trip, first_cut: int, last_cut: int) -> None:
    order, position = trip.order, trip.position
    for offset in range((last_cut - first_cut) // 2):
        low, high = first_cut + 1 + offset, last_cut - offset
        order[low], order[high] = order[high], order[low]
        position[order[low]], position[order[high]] = low, high
