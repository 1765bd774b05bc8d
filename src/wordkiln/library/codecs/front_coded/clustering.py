"""Let contexts with like statistics share a Huffman code, since each code takes room.

As in bzip2, contexts move to the code that suits them best, and then the codes are made again.
All costs are whole bits, so every machine gets the same result.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordkiln.core.arrays import Ints
from wordkiln.library.codecs.huffman import code_lengths

MAX_CODES = 85
ROUNDS = 4
CODE_OVERHEAD_BYTES = 3
NEW_VALUE_BITS = 12


class HuffmanCode(NamedTuple):
    lengths: dict[int, int]
    bits_by_value: Ints
    """With a guess at the cost of a value that the code lacks."""
    stored_bytes: int


@dataclass(frozen=True)
class SharedCodes:
    code_for_context: Ints
    codes: list[HuffmanCode]
    bits: int
    """The size of the coded values, the codes and the map together."""

    @property
    def lengths(self) -> list[dict[int, int]]:
        return [code.lengths for code in self.codes]


def share_codes(counts: Ints) -> SharedCodes:
    """The cheapest sharing found, where `counts[context, value]` is how often each occurs."""
    used = np.flatnonzero(counts.any(axis=1))
    seen = counts[used]
    bits_alone = (seen * _length_matrix(_codes(seen), seen)).sum(axis=1)
    best = current = _reassign(seen, np.zeros(len(seen), np.int64), rounds=0)
    stalls = 0
    while stalls < 2 and len(current.codes) < min(MAX_CODES, len(seen)):
        # The contexts that lose most by sharing start codes of their own.
        codes, choice = len(current.codes), current.code_for_context.copy()
        loss = (seen * _length_matrix(current.codes, seen)[choice]).sum(axis=1) - bits_alone
        seeds = np.argsort(-loss, kind="stable")[: min(1 + codes // 4, MAX_CODES - codes)]
        choice[seeds] = codes + np.arange(len(seeds))
        current = _reassign(seen, choice, ROUNDS)
        best, stalls = (current, 0) if current.bits < best.bits else (best, stalls + 1)
    code_for_context = np.zeros(len(counts), np.int64)
    code_for_context[used] = best.code_for_context
    return SharedCodes(code_for_context, best.codes, best.bits + 8 * len(counts))


def _reassign(counts: Ints, choice: Ints, rounds: int) -> SharedCodes:
    """Lloyd's iteration from a first `choice` of codes, for at most so many rounds."""
    while True:
        _, choice, sizes = np.unique(choice, return_inverse=True, return_counts=True)
        pooled = np.add.reduceat(counts[np.argsort(choice)], sizes.cumsum() - sizes)
        codes = _codes(pooled)
        lengths = _length_matrix(codes, counts)
        better = _cheapest(counts, lengths) if rounds else choice
        if np.array_equal(better, choice):
            code_bytes = sum(code.stored_bytes for code in codes)
            return SharedCodes(choice, codes, int((pooled * lengths).sum()) + 8 * code_bytes)
        choice, rounds = better, rounds - 1


def _cheapest(counts: Ints, lengths: Ints) -> Ints:
    """Each context's best code. Laid out so, the product takes a third of the time of `@`."""
    by_value = np.ascontiguousarray(counts.T, np.int32)
    cheapest: Ints = np.einsum("kv,vc->kc", lengths.astype(np.int32), by_value).argmin(axis=0)
    return cheapest


def _codes(counts: Ints) -> list[HuffmanCode]:
    return [_code(row.tobytes()) for row in counts]


# Most codes are the same from one round to the next.
@lru_cache(maxsize=1 << 13)
def _code(row: bytes) -> HuffmanCode:
    counts = np.frombuffer(row, np.int64).tolist()
    lengths = code_lengths({value: count for value, count in enumerate(counts) if count})
    longest = max(lengths.values())
    guess = max(NEW_VALUE_BITS, longest + 2)
    bits_by_value = np.array([lengths.get(value, guess) for value in range(len(counts))])
    return HuffmanCode(lengths, bits_by_value, len(lengths) + longest + CODE_OVERHEAD_BYTES)


def _length_matrix(codes: list[HuffmanCode], counts: Ints) -> Ints:
    """Bits for each code and value."""
    rows = [code.bits_by_value for code in codes]
    return np.array(rows, np.int64).reshape(len(codes), counts.shape[1])
