"""Iterated 3-opt on a round trip of stops: kick it, repair it, and keep it unless it is longer.

A *cut* at `i` is the gap between `order[i]` and the next stop. Every change is a series of
reversals between cuts, so stop `order[0]` never moves and any change can be undone.
"""

from typing import NamedTuple

import numpy as np

from wordkiln.core.jit import kernel
from wordkiln.pacman.tours.paths import Distances
from wordkiln.pacman.tours.proof.integer_program import Ints

NEIGHBOURS = 8
FEWEST_STOPS_TO_KICK = 8

# A move on cuts i < j < k is a choice of these reversals, made in this order.
FIRST, SECOND, BOTH = 1, 2, 4


class Trip(NamedTuple):
    order: Ints
    position: Ints  # of each stop in `order`
    place: Ints  # each stop's row of `distance`
    partner: Ints  # the stop that each must stay beside, or -1
    near: Ints  # each stop's nearest others
    distance: Distances


@kernel
def nearest_stops(distance: Distances, place: Ints, partner: Ints) -> Ints:
    """For each stop, the nearest others but its partner, in order."""
    count = max(0, min(NEIGHBOURS, len(place) - 2))
    near = np.empty((len(place), count), np.int64)
    gaps, found = np.empty(count + 1, np.int64), np.empty(count + 1, np.int64)
    for stop in range(len(place)):
        gaps[:] = 1 << 30
        for other in range(len(place)):
            if other != stop and other != partner[stop]:
                gap, at = distance[place[stop], place[other]], count
                while at > 0 and gap < gaps[at - 1]:
                    gaps[at], found[at] = gaps[at - 1], found[at - 1]
                    at -= 1
                gaps[at], found[at] = gap, other
        for at in range(count):
            near[stop, at] = found[at]
    return near


@kernel
def iterate(trip: Trip, most_work: int, seed: int) -> int:
    """Improve the trip in place, and return the work done."""
    count = len(trip.order)
    pending = [stop for stop in range(count)]  # noqa: C416 (quicker to compile than `list`)
    is_pending = np.ones(count, np.bool_)
    planned, made = [(0, 0)][:0], [(0, 0)][:0]  # reversals; the slices tell numba their type
    work, saved = 0, 0
    while True:
        while planned:
            made.append(planned.pop(0))
            after, last = made[-1]
            a, b, c, d = trip.order[after], _next(trip, after), trip.order[last], _next(trip, last)
            saved += _gap(trip, a, b) + _gap(trip, c, d) - _gap(trip, a, c) - _gap(trip, b, d)
            work += _reverse(trip, after, last)
            for stop in (a, b, c, d):
                if not is_pending[stop]:
                    is_pending[stop] = True
                    pending.append(stop)
        if pending:
            stop = pending.pop()
            is_pending[stop] = False
            i, j, k, move, effort = _find_move(trip, stop)
            work += effort
            for bit, reversal in ((FIRST, (i, j)), (SECOND, (j, k)), (BOTH, (i, k))):
                if move & bit:
                    planned.append(reversal)
            continue

        while made:
            after, last = made.pop()
            if saved < 0:
                work += _reverse(trip, after, last)
        if work >= most_work or count < FEWEST_STOPS_TO_KICK:
            return work
        seed, (i, j, k, m) = _cuts_close_together(trip, seed)
        work, saved = work + 200, 0
        if i < j < k < m:  # a double bridge, which no 3-opt move undoes
            for reversal in ((i, j), (j, k), (k, m), (i, m)):
                planned.append(reversal)


@kernel
def _find_move(trip: Trip, t1: int) -> tuple[int, int, int, int, int]:
    """Three cuts, a move on them that shortens the trip (or 0), and the work done.

    As in Lin and Kernighan's notation, gaps t1-t2, t3-t4 and t5-t6 give way to t2-t3, t4-t5 and
    t6-t1, and the search goes on only while it has gained.
    """
    work = 40
    for side1 in range(2):
        first, t2 = _beside(trip, t1, side1)
        if t2 == trip.partner[t1]:
            continue
        for rank3 in range(trip.near.shape[1]):
            t3 = trip.near[t2, rank3]
            gain1 = _gap(trip, t1, t2) - _gap(trip, t2, t3)
            if gain1 <= 0:
                break
            for side3 in range(2):
                second, t4 = _beside(trip, t3, side3)
                if t4 == trip.partner[t3] or second == first:
                    continue
                gain2 = gain1 + _gap(trip, t3, t4)
                if side3 != side1 and gain2 > _gap(trip, t4, t1):
                    return min(first, second), 0, max(first, second), BOTH, work
                for rank5 in range(trip.near.shape[1]):
                    t5 = trip.near[t4, rank5]
                    gain3 = gain2 - _gap(trip, t4, t5)
                    work += 15
                    if gain3 <= 0:
                        break
                    for side5 in range(2):
                        third, t6 = _beside(trip, t5, side5)
                        if t6 == trip.partner[t5] or gain3 + _gap(trip, t5, t6) <= _gap(
                            trip, t6, t1
                        ):
                            continue
                        i, k = min(first, second, third), max(first, second, third)
                        j = first + second + third - i - k
                        work += 30
                        move = _shorter_joining(trip, i, j, k) if i < j < k else 0
                        if move:
                            return i, j, k, move, work
    return 0, 0, 0, 0, work


@kernel
def _shorter_joining(trip: Trip, i: int, j: int, k: int) -> int:
    a, b, c, d = trip.order[i], trip.order[i + 1], trip.order[j], trip.order[j + 1]
    e, f = trip.order[k], _next(trip, k)
    now = _gap(trip, a, b) + _gap(trip, c, d) + _gap(trip, e, f)
    for move, p, q, r, s in (
        (FIRST | SECOND, c, b, e, d),
        (FIRST | BOTH, e, d, b, c),
        (SECOND | BOTH, d, e, c, b),
        (FIRST | SECOND | BOTH, d, e, b, c),
    ):
        if _gap(trip, a, p) + _gap(trip, q, r) + _gap(trip, s, f) < now:
            return move
    return 0


@kernel
def _cuts_close_together(trip: Trip, seed: int) -> tuple[int, tuple[int, int, int, int]]:
    """The next seed, and four cuts in order, met on a random walk among near stops."""
    seed, stop = _draw(seed, len(trip.order))
    i = j = k = m = len(trip.order)
    for _ in range(4):
        for _ in range(3):
            seed, rank = _draw(seed, trip.near.shape[1])
            if trip.place[trip.near[stop, rank]] < len(trip.distance) - 1:
                stop = trip.near[stop, rank]
        cut, other = _beside(trip, stop, 1)
        if other == trip.partner[stop]:
            cut, other = _beside(trip, stop, 0)
        i, j, k, m = min(i, cut), min(j, max(i, cut)), min(k, max(j, cut)), min(m, max(k, cut))
    return seed, (i, j, k, m)


@kernel
def _draw(seed: int, count: int) -> tuple[int, int]:
    """The next seed of Knuth's 64-bit generator, and a number below `count`."""
    # Unsigned, since numba lets the compiler assume that signed numbers never overflow.
    state = np.uint64(seed) * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    seed = int(np.int64(state))
    return seed, (seed >> 33 & 0x3FFFFFFF) % count


@kernel
def _reverse(trip: Trip, after: int, last: int) -> int:
    order, position = trip.order, trip.position
    for offset in range((last - after) // 2):
        low, high = after + 1 + offset, last - offset
        order[low], order[high] = order[high], order[low]
        position[order[low]], position[order[high]] = low, high
    return 40 + last - after


@kernel
def _beside(trip: Trip, stop: int, ahead: int) -> tuple[int, int]:
    """The cut ahead of a stop or behind it, and the stop across that cut."""
    at = trip.position[stop]
    if ahead:
        return at, _next(trip, at)
    return (at if at else len(trip.order)) - 1, trip.order[at - 1]


@kernel
def _next(trip: Trip, at: int) -> int:
    return int(trip.order[at + 1 - len(trip.order)])


@kernel
def _gap(trip: Trip, a: int, b: int) -> int:
    return int(np.int64(trip.distance[trip.place[a], trip.place[b]]))
