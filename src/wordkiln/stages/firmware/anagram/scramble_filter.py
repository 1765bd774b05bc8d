"""A few bits that stop every offensive scramble. `puzzle.c` gives their format.

They stop some harmless scrambles too. That only costs another shuffle, as long as each word has
one that gets through.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordkiln.stages.firmware.anagram.families import Family

HASH_BITS = 16
LEAST_SLOT_BITS = 3
# Odd, and spread over the 16 bits by the golden ratio.
MULTIPLIERS = [0x9E37 * (2 * step + 1) % (1 << HASH_BITS) for step in range(64)]


@dataclass(frozen=True)
class ScrambleFilter:
    multiplier: int
    slot_bits: int
    closed_slots: frozenset[int]

    @property
    def data(self) -> bytes:
        bits = sum(1 << slot for slot in self.closed_slots)
        return bits.to_bytes((1 << self.slot_bits) // 8, "little")

    @property
    def is_half_open(self) -> bool:
        """Then it at most doubles the shuffles that a typical word needs."""
        return 2 * len(self.closed_slots) <= 1 << self.slot_bits

    def stops(self, text: str) -> bool:
        return _slot(text, self.multiplier, self.slot_bits) in self.closed_slots

    def stops_all_of(self, family: Family) -> bool:
        return all(map(self.stops, family.scrambles()))


def smallest_filter(families: Sequence[Family]) -> ScrambleFilter | None:
    """None if nothing offends. Each family must have a scramble.

    Only against thousands of offensive scrambles of very short words may even the largest filter
    stop all of a family's scrambles, so the caller must still ask.
    """
    offensive = [text for family in families for text in family.offensive]
    if not offensive:
        return None
    hardest_first = sorted(families, key=lambda family: family.scramble_count)
    for candidate in _candidates(offensive):
        if candidate.is_half_open and not any(map(candidate.stops_all_of, hardest_first)):
            break
    return candidate


def _candidates(offensive: Sequence[str]) -> Iterator[ScrambleFilter]:
    """Smallest first. Fewer slots than texts would seldom be half open."""
    least = min(max(LEAST_SLOT_BITS, len(offensive).bit_length()), HASH_BITS)
    for slot_bits in range(least, HASH_BITS + 1):
        for multiplier in MULTIPLIERS:
            slots = frozenset(_slot(text, multiplier, slot_bits) for text in offensive)
            yield ScrambleFilter(multiplier, slot_bits, slots)


def _slot(text: str, multiplier: int, slot_bits: int) -> int:
    hashed = 0
    for byte in text.encode():
        hashed = (hashed ^ byte) * multiplier % (1 << HASH_BITS)
    return hashed >> (HASH_BITS - slot_bits)
