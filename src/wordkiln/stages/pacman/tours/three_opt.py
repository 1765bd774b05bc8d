"""Iterated 3-opt on a round trip of stops: kick it, repair it, and keep it unless it is longer.

A *move* cuts the trip in two or three places and joins the pieces in a shorter way. A *repair*
makes moves until it finds no more. A *kick* is a random change that lets the next repair end
somewhere new. Moves and kicks are both made of reversals, so undoing those restores the trip.
"""

from typing import NamedTuple

import numpy as np

from wordkiln.core.arrays import Flags
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.tours.trip import AHEAD, BEHIND, Trip, around, beside, reverse, steps

FEWEST_STOPS_TO_KICK = 8
HOPS_BETWEEN_CUTS = 3  # of the random walk that chooses a kick's cuts

# What each step costs the budget. A reversal also costs one operation for each stop that it turns.
KICK_WORK, REVERSAL_WORK, SEARCH_WORK, CANDIDATE_WORK, JOINING_WORK = 200, 40, 40, 15, 30

# The reversals that a move may make, in this order: from cut i to j, from j to k, and from i to k.
FIRST, SECOND, BOTH = 1, 2, 4
NO_MOVE = 0


class Move(NamedTuple):
    """Cuts i < j < k, and what to do with them. A move on just two cuts does not use j."""

    i: int
    j: int
    k: int
    reversals: int  # NO_MOVE, or the bits FIRST, SECOND and BOTH


class Journal(NamedTuple):
    """What has changed since the last kick."""

    reversals: list[tuple[int, int, int]]  # in the order made: two cuts, and the steps saved
    pending: list[int]  # a stack of the stops with a new neighbour, where a move may now exist
    is_pending: Flags  # [stop]


@kernel
def improve(trip: Trip, most_work: int, seed: int) -> int:
    """Shorten the trip in place until `most_work` is done, and return the work done."""
    count = len(trip.order)
    journal = Journal(
        reversals=[(0, 0, 0)][:0],  # an empty list, written so that numba knows its type
        pending=[stop for stop in range(count)],  # noqa: C416 (quicker to compile than `list`)
        is_pending=np.ones(count, np.bool_),
    )
    work = _repair(trip, journal)
    while work < most_work and count >= FEWEST_STOPS_TO_KICK:
        journal.reversals.clear()
        seed, cuts = _cuts_close_together(trip, seed)
        work += _kick(trip, journal, cuts)
        work += _repair(trip, journal)
        if sum([saved for _, _, saved in journal.reversals]) < 0:
            work += _undo(trip, journal)
    return work


@kernel(inner=True)
def _kick(trip: Trip, journal: Journal, cuts: tuple[int, int, int, int]) -> int:
    """Make a double bridge, which no single move can undo, and return the work done.

    The three pieces between the cuts change from ABC to CBA, and each keeps its direction.
    """
    i, j, k, m = cuts
    work = KICK_WORK
    if i < j < k < m:
        for first_cut, last_cut in ((i, j), (j, k), (k, m), (i, m)):
            work += _reverse_and_note(trip, journal, first_cut, last_cut)
    return work


@kernel(inner=True)
def _repair(trip: Trip, journal: Journal) -> int:
    """Look for a move at each pending stop until none is left, and return the work done."""
    work = 0
    while journal.pending:
        stop = journal.pending.pop()
        journal.is_pending[stop] = False
        (i, j, k, reversals), search_work = _find_move(trip, stop)
        work += search_work
        for bit, (first_cut, last_cut) in ((FIRST, (i, j)), (SECOND, (j, k)), (BOTH, (i, k))):
            if reversals & bit:
                work += _reverse_and_note(trip, journal, first_cut, last_cut)
    return work


@kernel(inner=True)
def _reverse_and_note(trip: Trip, journal: Journal, first_cut: int, last_cut: int) -> int:
    """Turn a-b ... c-d into a-c ... b-d, and return the work done."""
    (a, b), (c, d) = around(trip, first_cut), around(trip, last_cut)
    saved = steps(trip, a, b) + steps(trip, c, d) - steps(trip, a, c) - steps(trip, b, d)
    reverse(trip, first_cut, last_cut)
    journal.reversals.append((first_cut, last_cut, saved))
    for stop in (a, b, c, d):
        if not journal.is_pending[stop]:
            journal.is_pending[stop] = True
            journal.pending.append(stop)
    return REVERSAL_WORK + last_cut - first_cut


@kernel(inner=True)
def _undo(trip: Trip, journal: Journal) -> int:
    """Put the trip back as it was before the last kick, and return the work done."""
    work = 0
    while journal.reversals:
        first_cut, last_cut, _ = journal.reversals.pop()
        reverse(trip, first_cut, last_cut)
        work += REVERSAL_WORK + last_cut - first_cut
    return work


@kernel(inner=True, allocates=False)
def _find_move(trip: Trip, t1: int) -> tuple[Move, int]:
    """The first move found that cuts beside stop `t1` and shortens the trip, and the work done.

    In Lin and Kernighan's notation, the gaps t1-t2 and t3-t4 give way to t2-t3 and t4-t1. If that
    does not shorten the trip, a third cut may. A *gain* is the steps taken out so far less those
    put in, and the search goes on only while it is positive.
    """
    work = SEARCH_WORK
    for side1 in (BEHIND, AHEAD):
        first, t2 = beside(trip, t1, side1)
        if t2 == trip.partner[t1]:
            continue
        for rank in range(trip.near.shape[1]):
            t3 = trip.near[t2, rank]
            gain_at_t3 = steps(trip, t1, t2) - steps(trip, t2, t3)
            if gain_at_t3 <= 0:
                break
            for side3 in (BEHIND, AHEAD):
                second, t4 = beside(trip, t3, side3)
                if t4 == trip.partner[t3] or second == first:
                    continue
                gain = gain_at_t3 + steps(trip, t3, t4)
                # With two cuts on the same side, joining t4 to t1 would make two separate loops.
                if side3 != side1 and gain > steps(trip, t4, t1):
                    return Move(min(first, second), 0, max(first, second), BOTH), work
                move, more_work = _find_third_cut(trip, t1, t4, (first, second), gain)
                work += more_work
                if move.reversals != NO_MOVE:
                    return move, work
    return Move(0, 0, 0, NO_MOVE), work


@kernel(inner=True, allocates=False)
def _find_third_cut(
    trip: Trip, t1: int, t4: int, cuts: tuple[int, int], gain: int
) -> tuple[Move, int]:
    """Go on from two cuts with the loose ends t1 and t4: t5-t6 gives way to t4-t5 and t6-t1."""
    first, second = cuts
    work = 0
    for rank in range(trip.near.shape[1]):
        t5 = trip.near[t4, rank]
        gain_at_t5 = gain - steps(trip, t4, t5)
        work += CANDIDATE_WORK
        if gain_at_t5 <= 0:
            break
        for side5 in (BEHIND, AHEAD):
            third, t6 = beside(trip, t5, side5)
            if t6 == trip.partner[t5] or gain_at_t5 + steps(trip, t5, t6) <= steps(trip, t6, t1):
                continue
            i, k = min(first, second, third), max(first, second, third)
            j = first + second + third - i - k
            work += JOINING_WORK
            reversals = _shorter_joining(trip, i, j, k) if i < j < k else NO_MOVE
            if reversals != NO_MOVE:
                return Move(i, j, k, reversals), work
    return Move(0, 0, 0, NO_MOVE), work


@kernel(inner=True, allocates=False)
def _shorter_joining(trip: Trip, i: int, j: int, k: int) -> int:
    """The reversals that shorten a-b ... c-d ... e-f at all three cuts, or NO_MOVE."""
    (a, b), (c, d), (e, f) = around(trip, i), around(trip, j), around(trip, k)
    now = steps(trip, a, b) + steps(trip, c, d) + steps(trip, e, f)
    # Each choice of reversals leaves a-p ... q-r ... s-f.
    for reversals, p, q, r, s in (
        (FIRST | SECOND, c, b, e, d),
        (FIRST | BOTH, e, d, b, c),
        (SECOND | BOTH, d, e, c, b),
        (FIRST | SECOND | BOTH, d, e, b, c),
    ):
        if steps(trip, a, p) + steps(trip, q, r) + steps(trip, s, f) < now:
            return reversals
    return NO_MOVE


@kernel(inner=True, allocates=False)
def _cuts_close_together(trip: Trip, seed: int) -> tuple[int, tuple[int, int, int, int]]:
    """The next seed, and four sorted cuts met on a random walk among near stops. Two may match."""
    nowhere = len(trip.distance) - 1  # the place that is near every stop, and so says nothing
    seed, stop = _draw(seed, len(trip.order))
    i = j = k = m = len(trip.order)
    for _ in range(4):
        for _ in range(HOPS_BETWEEN_CUTS):
            seed, rank = _draw(seed, trip.near.shape[1])
            if trip.place[trip.near[stop, rank]] != nowhere:
                stop = trip.near[stop, rank]
        cut, other = beside(trip, stop, AHEAD)
        if other == trip.partner[stop]:
            cut, other = beside(trip, stop, BEHIND)
        # Insert the cut among the sorted ones.
        i, j, k, m = min(i, cut), min(j, max(i, cut)), min(k, max(j, cut)), min(m, max(k, cut))
    return seed, (i, j, k, m)


@kernel(inner=True, allocates=False)
def _draw(seed: int, count: int) -> tuple[int, int]:
    """The next seed of Knuth's 64-bit generator, and a number below `count`."""
    # Unsigned, since numba lets the compiler assume that signed numbers never overflow.
    state = np.uint64(seed) * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    seed = int(np.int64(state))
    return seed, (seed >> 33 & 0x3FFFFFFF) % count
