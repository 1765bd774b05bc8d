"""The transposition table: what a search has learnt about each part, and the work it has left."""

from typing import NamedTuple, Protocol

import numpy as np

from wordkiln.core.arrays import Int32, UInt64, record_dtype
from wordkiln.core.jit import kernel
from wordkiln.stages.hangman.search.lineup import NO_LETTER, Records, WordSet
from wordkiln.stages.hangman.search.parallel import memo_bytes

UNKNOWN = 2**31 - 1
STEPS_PER_LOOK_UP = 4


class MemoEntry(Protocol):
    key: UInt64  # 0 in a free slot
    lower: Int32  # no guesser does better than this
    upper: Int32  # following `letter` does at least this well
    letter: Int32  # NO_LETTER: guess greedily
    greedy: Int32  # fewest: the greedy guesser's total
    polished: Int32  # fewest: the last round of polishing that came here
    witness: Int32  # minimax: the letters of the words that prove `lower`, as bits


ENTRY = record_dtype(MemoEntry)
METER = np.dtype([("steps", "i8"), ("limit", "i8"), ("room", "i8")])

# Two words cost no miss or one, which is quicker to work out than to look up. The first two slots
# stand for all such pairs, by their cost.
PAIR_SLOTS = 2


class Memo(NamedTuple):
    """A hash table that never forgets, so that a strategy can be read back from it."""

    entries: Records
    meters: Records  # just one: steps taken, steps allowed, and slots that may yet be filled

    @property
    def steps(self) -> int:
        return int(self.meters["steps"][0])

    def allow(self, steps: int) -> None:
        """Let the search go on until it has taken this many steps in all."""
        self.meters["limit"] = steps


def new_memo(words: int, budget: int) -> Memo:
    """An empty memo, with the slots that the budget could fill and more for greedy play.

    A short list of words gets fewer, since it cannot have more parts than it has subsets.
    """
    slots = min(memo_bytes(budget) // ENTRY.itemsize, 2 ** min(words + 1, 32))
    entries = np.zeros(slots + 4 * words + 8, ENTRY)
    for field in ("lower", "upper", "greedy"):
        entries[field][:PAIR_SLOTS] = range(PAIR_SLOTS)
    # A search that is out of room still finishes one guess, which can fill a slot for each word.
    room = len(entries) * 4 // 5 - words
    return Memo(entries, np.array([(0, budget, room)], METER))


@kernel(allocates=False)
def is_spent(memo: Memo) -> bool:
    meter = memo.meters[0]
    return bool(meter.steps >= meter.limit or meter.room <= 0)


@kernel(inner=True, allocates=False)
def charge(memo: Memo, part: WordSet) -> None:
    """Charge for a look at each word of the part. That is about the work of a step."""
    memo.meters[0].steps += part.size


@kernel(inner=True, allocates=False)
def charge_ranking(memo: Memo, part: WordSet, letters: int) -> None:
    """Charge for one `rank_letters`. In a very large alphabet, most of its work is the sorting."""
    memo.meters[0].steps += 8 + part.size + letters * letters // 128


@kernel(inner=True, allocates=False)
def find_slot(memo: Memo, part: WordSet) -> int:
    """The part's slot, or the free one that it would take."""
    fraction: int = np.int64(part.key >> np.uint64(32)).item()
    slot = PAIR_SLOTS + (fraction * (len(memo.entries) - PAIR_SLOTS) >> 32)
    while memo.entries[slot].key != part.key and memo.entries[slot].key:
        slot = slot + 1 if slot + 1 < len(memo.entries) else PAIR_SLOTS
    return slot


@kernel(inner=True, allocates=False)
def enter(memo: Memo, part: WordSet) -> None:
    """Set `part.slot` to the part's entry, which is made if it is new."""
    memo.meters[0].steps += STEPS_PER_LOOK_UP
    part.slot = find_slot(memo, part)
    entry = memo.entries[part.slot]
    if not entry.key:
        memo.meters[0].room -= 1
        entry.key = part.key
        entry.upper = UNKNOWN
        entry.letter = NO_LETTER
