"""The 3-opt search against brute force, which cuts a trip everywhere and measures it whole."""

from itertools import combinations, pairwise, permutations, product

import numpy as np
import pytest

from wordkiln.stages.pacman.tours.three_opt import improve
from wordkiln.stages.pacman.tours.trip import NEIGHBOURS, Trip, nearest_stops


def random_trip(seed, count):
    """Stops on a small grid, so with many ties. Some are partners, and odd seeds are open walks."""
    rng = np.random.default_rng(seed)
    points = rng.integers(0, 12, (count, 2))
    distance = np.pad(abs(points[:, None] - points).sum(axis=2), (0, 1)).astype(np.uint16)
    order, place = rng.permutation(count), rng.integers(0, count, count)
    partner = np.full(count, -1)
    for a, b in zip(order[1:-2:5], order[2:-1:5], strict=True):
        partner[a], partner[b] = b, a
    if seed % 2:
        partner[order[0]], partner[order[-1]], place[order[-1]] = order[-1], order[0], count
    near = nearest_stops(distance, place, partner)
    return Trip(order, np.argsort(order), place, partner, near, distance)


def steps_of(trip):
    return trip.distance[np.ix_(trip.place, trip.place)].tolist()


def length(steps, order):
    return sum(steps[a][b] for a, b in pairwise([*order, order[0]]))


def keeps_partners(trip, order):
    beside = set(pairwise([*order, order[0]]))
    return all({(a, b), (b, a)} & beside for a, b in enumerate(trip.partner.tolist()) if b >= 0)


def rejoined(order):
    """Every order that two or three cuts can give."""
    for i, j, k in combinations(range(1, len(order) + 1), 3):
        for one, other in permutations([order[i:j], order[j:k]]):
            for first, second in product([one, one[::-1]], [other, other[::-1]]):
                yield order[:i] + first + second + order[k:]


def can_be_shortened(trip, orders):
    steps = steps_of(trip)
    now = length(steps, trip.order)
    return any(length(steps, order) < now and keeps_partners(trip, order) for order in orders)


def settle(trip):
    """A repair looks only at stops whose neighbours changed, so it is repeated until it is idle."""
    before = None
    while trip.order.tolist() != before:
        before = trip.order.tolist()
        improve(trip, most_work=0, seed=0)


@pytest.mark.parametrize("count", [3, 5, 8, 13, 40, 150])
@pytest.mark.parametrize("seed", range(4))
def test_the_trip_stays_valid_and_more_work_never_lengthens_it(seed, count):
    given = random_trip(seed, count)
    steps = steps_of(given)
    lengths = [length(steps, given.order)]
    for most_work in (0, 5_000, 20_000, 100_000, 1_000_000):
        trip = random_trip(seed, count)
        improve(trip, most_work, seed)
        assert sorted(trip.order) == list(range(count))
        assert trip.order[0] == given.order[0]
        assert trip.order[trip.position].tolist() == list(range(count))
        assert keeps_partners(trip, trip.order.tolist())
        lengths.append(length(steps, trip.order))
    assert lengths == sorted(lengths, reverse=True)


@pytest.mark.parametrize("count", [7, 12, 18])
@pytest.mark.parametrize("seed", range(12))
def test_no_two_or_three_cuts_shorten_a_settled_trip(seed, count):
    """Each stop is given all others as its neighbours, so that no move is out of reach."""
    trip = random_trip(seed, count)
    by_distance = np.argsort(steps_of(trip), axis=1, kind="stable")
    trip = trip._replace(near=np.array([row[row != stop] for stop, row in enumerate(by_distance)]))
    settle(trip)
    assert not can_be_shortened(trip, rejoined(trip.order.tolist()))


def test_brute_force_shortens_a_trip_that_was_not_searched():
    trip = random_trip(0, 12)
    assert can_be_shortened(trip, rejoined(trip.order.tolist()))


def test_kicks_find_shorter_trips_than_moves_alone():
    saved = 0
    for seed in range(10):
        trip = random_trip(seed, 60)
        settle(trip)
        saved += length(steps_of(trip), trip.order)
        improve(trip, most_work=2_000_000, seed=seed)
        saved -= length(steps_of(trip), trip.order)
    assert saved > 0


@pytest.mark.parametrize("count", [3, 9, 40])
def test_the_neighbours_are_the_nearest_stops_but_for_the_partner(count):
    trip = random_trip(1, count)
    for stop, steps in enumerate(steps_of(trip)):
        others = [other for other in range(count) if other not in (stop, trip.partner[stop])]
        nearest = sorted(others, key=steps.__getitem__)[: min(NEIGHBOURS, count - 2)]
        assert trip.near[stop].tolist() == nearest
