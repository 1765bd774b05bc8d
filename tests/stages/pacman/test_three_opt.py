"""The 3-opt kernels against a twin on plain lists, which measures a whole trip to judge a move."""

from itertools import pairwise, product

import numpy as np
import pytest
from numba import njit

from wordkiln.stages.pacman.tours.three_opt import _draw, improve
from wordkiln.stages.pacman.tours.trip import Trip, nearest_stops


def plain_draw(seed, count):
    seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
    return seed, (seed >> 33) % 2**30 % count


def turned(order, *reversals):
    for first, last in reversals:
        order = order[: first + 1] + order[last:first:-1] + order[last + 1 :]
    return order


class PlainTrip:
    def __init__(self, trip):
        self.order, self.partner = trip.order.tolist(), trip.partner.tolist()
        self.steps = trip.distance[np.ix_(trip.place, trip.place)].tolist()
        self.is_real = trip.place < len(trip.distance) - 1
        stops = range(len(self.order))
        self.near = [
            sorted((x for x in stops if x not in (stop, partner)), key=steps.__getitem__)[
                : min(8, len(stops) - 2)
            ]
            for stop, partner, steps in zip(stops, self.partner, self.steps, strict=True)
        ]
        self.pending = list(stops)

    def length(self, order):
        return sum(self.steps[a][b] for a, b in pairwise(order + order[:1]))

    def cuts_beside(self, stop):
        """The cuts behind a stop and ahead of it that part no partners, with the stop across."""
        at, count = self.order.index(stop), len(self.order)
        sides = [((at - 1) % count, self.order[at - 1]), (at, self.order[(at + 1) % count])]
        return [(cut, other) for cut, other in sides if other != self.partner[stop]]

    def exchanges(self, loose_end, gain):
        """Join the loose end to a near stop and cut beside that: the cut, the new end, the gain."""
        for stop in self.near[loose_end]:
            if (left := gain - self.steps[loose_end][stop]) > 0:
                for cut, other in self.cuts_beside(stop):
                    yield cut, other, left + self.steps[stop][other]

    def moves(self, t1):
        for first, t2 in self.cuts_beside(t1):
            for second, t4, gain in self.exchanges(t2, self.steps[t1][t2]):
                if second == first:
                    continue
                if (self.order[first] == t1) == (self.order[second] == t4):
                    yield [sorted([first, second])]
                for third, t6, last_gain in self.exchanges(t4, gain):
                    i, j, k = sorted([first, second, third])
                    if i < j < k and last_gain > self.steps[t6][t1]:
                        one, other, both = (i, j), (j, k), (i, k)
                        yield from ([one, other], [one, both], [other, both], [one, other, both])

    def make(self, reversals):
        for first, last in reversals:
            for at in (first, first + 1, last, last + 1):
                if (stop := self.order[at % len(self.order)]) not in self.pending:
                    self.pending.append(stop)
            self.order = turned(self.order, (first, last))

    def repair(self):
        while self.pending:
            for move in self.moves(self.pending.pop()):
                if self.length(turned(self.order, *move)) < self.length(self.order):
                    self.make(move)
                    break

    def kick_and_repair(self, seed):
        (seed, stop), cuts, before = plain_draw(seed, len(self.order)), set(), self.order
        for _, hop in product(range(4), range(3)):
            seed, rank = plain_draw(seed, len(self.near[stop]))
            stop = self.near[stop][rank] if self.is_real[self.near[stop][rank]] else stop
            if hop == 2:
                cuts.add(self.cuts_beside(stop)[-1][0])
        if len(cuts) == 4:
            i, j, k, m = sorted(cuts)
            self.make([(i, j), (j, k), (k, m), (i, m)])
            self.repair()
        if self.length(self.order) > self.length(before):
            self.order = before
        return seed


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


@pytest.mark.parametrize("count", [3, 5, 7, 8, 13, 40])
@pytest.mark.parametrize("seed", range(6))
def test_the_kernels_make_the_moves_and_kicks_of_the_plain_search(seed, count):
    trip = random_trip(seed, count)
    plain = PlainTrip(trip)
    assert trip.near.tolist() == plain.near
    plain.repair()
    work, plain_seed = improve(trip, most_work=0, seed=seed), seed
    assert trip.order.tolist() == plain.order
    for _ in range(25 if count >= 8 else 0):
        plain_seed, trip = plain.kick_and_repair(plain_seed), random_trip(seed, count)
        work = improve(trip, most_work=work + 1, seed=seed)  # from the start, with one more kick
        assert trip.order.tolist() == plain.order
        assert trip.position.tolist() == np.argsort(plain.order).tolist()


def test_random_numbers_wrap_round_with_no_signed_overflow():
    draw, seed, plain = njit(_draw.py_func), 0, 0  # compiled afresh, as cached code is not shown
    for _ in range(100):
        (seed, number), (plain, plain_number) = draw(seed, 1000), plain_draw(plain, 1000)
        assert (seed % 2**64, number) == (plain, plain_number)
    assert "mul nsw" not in draw.inspect_llvm(draw.signatures[0])
