"""A few bits that stop every offensive scramble. `puzzle.c` gives their format.

They stop many harmless scrambles too. That only costs another shuffle, as long as each word has
one that gets through.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import product

from wordkiln.stages.firmware.anagram.families import Family

HASH_BITS = 16
# In bytes. The largest has a slot for each hash.
SIZES = sorted({step << shift >> 2 for step in (4, 5, 6, 7) for shift in range(13)})
LARGEST = (1 << HASH_BITS) // 8
# Odd, and spread over the 16 bits by the golden ratio.
MULTIPLIERS = [0x9E37 * (2 * step + 1) % (1 << HASH_BITS) for step in range(64)]
RUN_BYTES = 3
RUN_MULTIPLIERS = MULTIPLIERS[:12]  # each takes a search
# What the table of runs may cost a round, on average.
MOST_SHUFFLES = 16
# Chance alone will not leave a family of so few scrambles one, so the table is built round them.
FEW_SCRAMBLES = 12

Hash = Callable[[bytes], int]


@dataclass(frozen=True)
class SlotTable:
    """A Bloom filter with one hash."""

    multiplier: int
    size: int
    closed_slots: frozenset[int]

    @property
    def data(self) -> bytes:
        bits = sum(1 << slot for slot in self.closed_slots)
        return bits.to_bytes(self.size, "little")

    @property
    def open_share(self) -> Fraction:
        return 1 - Fraction(len(self.closed_slots), 8 * self.size)

    @cached_property
    def has(self) -> Callable[[bytes], bool]:
        """It remembers its answers, as the same runs come again and again."""
        return cache(lambda text: _slot(self.multiplier, self.size, text) in self.closed_slots)


@dataclass(frozen=True)
class ScrambleFilter:
    runs: SlotTable | None = None
    """Has a run of each rude word, which stops it anywhere in a scramble."""
    wholes: SlotTable | None = None
    """Has the offensive scrambles that get past those."""

    @property
    def size(self) -> int:
        return sum(table.size for table in (self.runs, self.wholes) if table)

    def stops(self, scramble: str) -> bool:
        text = scramble.encode()
        if self.wholes and self.wholes.has(text):
            return True
        return bool(self.runs and any(map(self.runs.has, _runs_in(text))))

    def stops_all_of(self, family: Family) -> bool:
        return all(map(self.stops, family.scrambles()))


def smallest_filter(
    families: Sequence[Family], rude: Collection[str] = ()
) -> tuple[ScrambleFilter, list[Family]]:
    """With the families that it leaves a scramble. `rude` must stand nowhere in a scramble.

    It stops all of a family's scrambles only if the largest filter would.
    """
    hardest_first = sorted(families, key=lambda family: family.scramble_count)
    chosen, doubtful = ScrambleFilter(), list[Family]()
    if rude and families:
        chosen, doubtful = _smallest(_run_filters(hardest_first, rude), hardest_first)
    offensive = [text for each in families for text in each.offensive if not chosen.stops(text)]
    if offensive:
        chosen, doubtful = _smallest(partial(_whole_filters, chosen.runs, offensive), hardest_first)
    lost = {family.letters for family in doubtful if chosen.stops_all_of(family)}
    return chosen, [family for family in families if family.letters not in lost]


Candidates = Callable[[int], Iterator[ScrambleFilter]]
"""Those worth trying of a size. There is always one of the largest."""


def _smallest(
    candidates: Candidates, families: Iterable[Family]
) -> tuple[ScrambleFilter, list[Family]]:
    """With the only families that it may leave no scramble."""
    largest = next(candidates(LARGEST))
    to_keep, doubtful = list[Family](), list[Family]()
    for family in families:
        (doubtful if largest.stops_all_of(family) else to_keep).append(family)
    for size in SIZES:
        for candidate in candidates(size):
            if not (lost := next(filter(candidate.stops_all_of, to_keep), None)):
                return candidate, doubtful
            to_keep.insert(0, lost)  # it is likely to refute the next one too
    return largest, doubtful


def _whole_filters(
    runs: SlotTable | None, offensive: Sequence[str], size: int
) -> Iterator[ScrambleFilter]:
    """One that is half open at most doubles the shuffles that a typical word needs."""
    if size < min(len(offensive) // 6, LARGEST):  # too few slots for that
        return
    for multiplier in MULTIPLIERS:
        slots = frozenset(_slot(multiplier, size, text.encode()) for text in offensive)
        table = SlotTable(multiplier, size, slots)
        if table.open_share >= 1 / 2 or size == LARGEST:
            yield ScrambleFilter(runs, table)


def _run_filters(families: Sequence[Family], rude: Collection[str]) -> Candidates:
    spellings = {"".join(family.letters).encode() for family in families}
    run_counts = Counter(len(spelling) - RUN_BYTES + 1 for spelling in spellings)
    used = sorted(set(b"".join(spellings)))
    to_stop = [_runs_in(text) for text in _long_enough(rude, used)]
    to_spare = [
        [_runs_in(scramble.encode()) for scramble in family.scrambles()]
        for family in families
        if family.scramble_count <= FEW_SCRAMBLES
    ]

    def shuffles(table: SlotTable) -> Fraction | float:
        if not table.open_share:
            return math.inf
        total = sum(count / table.open_share**runs for runs, count in run_counts.items())
        return total / len(spellings)

    def candidates(size: int) -> Iterator[ScrambleFilter]:
        for multiplier in RUN_MULTIPLIERS:
            slot_of = cache(partial(_slot, multiplier, size))
            table = SlotTable(multiplier, size, _hitting_set(to_stop, to_spare, slot_of))
            needed = shuffles(table)
            if needed <= MOST_SHUFFLES or size == LARGEST:
                yield ScrambleFilter(table)
            elif needed > 3 * MOST_SHUFFLES // 2:  # no other multiplier will make up for that
                return

    return candidates


def _long_enough(rude: Iterable[str], used: Sequence[int]) -> list[bytes]:
    """Shortest first. A text that is shorter than a run gives way to every run that holds it."""
    texts = set()
    for text in map(str.encode, rude):
        for others in map(bytes, product(used, repeat=max(0, RUN_BYTES - len(text)))):
            texts |= {others[:cut] + text + others[cut:] for cut in range(len(others) + 1)}
    return sorted(texts, key=lambda text: (len(text), text))


def _hitting_set(
    to_stop: Sequence[Sequence[bytes]], to_spare: Sequence[list[list[bytes]]], slot_of: Hash
) -> frozenset[int]:
    """A slot of each text to stop, chosen greedily. A text is its runs.

    Each of `to_spare` is a family's scrambles, of which one stays open wherever there is a choice.
    """
    choices = [set(map(slot_of, runs)) for runs in to_stop]
    texts_at: defaultdict[int, set[int]] = defaultdict(set)
    for number, slots in enumerate(choices):
        for slot in slots:
            texts_at[slot].add(number)
    families_at: defaultdict[int, list[list[set[int]]]] = defaultdict(list)
    for family in to_spare:
        scrambles = [set(map(slot_of, runs)) for runs in family]
        for slot in set().union(*scrambles):
            families_at[slot].append(scrambles)
    closed: set[int] = set()
    stopped: set[int] = set()

    def merit(slot: int) -> tuple[int, int, int]:
        lost = sum(
            all(slot in slots or not closed.isdisjoint(slots) for slots in scrambles)
            for scrambles in families_at[slot]
        )
        return -lost, len(texts_at[slot] - stopped), slot

    for number, slots in enumerate(choices):
        if number not in stopped:
            closed.add(best := max(slots, key=merit))
            stopped |= texts_at[best]
    return frozenset(closed)


def _runs_in(text: bytes) -> list[bytes]:
    return [text[run] for run in _run_slices(len(text))]


@cache
def _run_slices(length: int) -> list[slice]:
    return [slice(start, start + RUN_BYTES) for start in range(length - RUN_BYTES + 1)]


def _slot(multiplier: int, size: int, text: bytes) -> int:
    hashed = 0
    for byte in text:
        hashed = (hashed ^ byte) * multiplier % (1 << HASH_BITS)
    byte = hashed * size >> 16 if size > 256 else (hashed >> 8) * size >> 8
    return 8 * byte + hashed % 8
