"""A flag for each of some words, in Rice codes that can be read from any segment: see flags.c."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from wordkiln.library.codecs.huffman import bits_to_bytes
from wordkiln.library.codecs.machine import SubsetPrices

MAX_SKIP_BITS = 7
"""The largest Rice parameter with which the decoder can hold a code in a byte."""


class _Code(NamedTuple):
    bits: str
    marked: int
    unmarked: int


@dataclass(frozen=True)
class Segments:
    data: bytes
    count: int
    cycles: int
    """The most that `renumber` takes."""


class RiceFlags:
    def __init__(self, marks: Sequence[bool], index_bytes: int) -> None:
        places = [place for place, marked in enumerate(marks) if marked]
        *gaps, tail = (high - low - 1 for low, high in pairwise([-1, *places, len(marks)]))
        skip_bits = min(
            range(MAX_SKIP_BITS + 1),
            key=lambda bits: sum((gap >> bits) + bits for gap in gaps) + (tail >> bits),
        )
        self.skip = 1 << skip_bits
        self.index_bytes = index_bytes
        self._codes = list(self._encode(gaps, tail))
        self.code_bytes = -(-sum(len(code.bits) for code in self._codes) // 8)

    def _encode(self, gaps: list[int], tail: int) -> Iterator[_Code]:
        skipping = _Code("0", 0, self.skip)
        for gap in gaps:
            skips, rest = divmod(gap, self.skip)
            yield from [skipping] * skips
            yield _Code(f"{self.skip + rest:b}", 1, rest)
        yield from [skipping] * -(-tail // self.skip)

    def cut(self, code_bytes: int, prices: SubsetPrices) -> Segments:
        """Cut the codes into segments of `code_bytes` each. With 0 they stay in one piece."""
        if not code_bytes:
            bits = "".join(code.bits for code in self._codes)
            return Segments(bits_to_bytes(bits), 1, self._cycles([self._codes], prices))
        groups: list[list[_Code]] = [[]]
        room = 8 * code_bytes
        for code in self._codes:
            if len(code.bits) > room:
                groups.append([])
                room = 8 * code_bytes
            groups[-1].append(code)
            room -= len(code.bits)
        data, marked, unmarked = bytearray(), 0, 0
        for group in groups:
            bits = "".join(code.bits for code in group)
            data += marked.to_bytes(self.index_bytes) + unmarked.to_bytes(self.index_bytes)
            data += bits_to_bytes(bits if group is groups[-1] else bits.ljust(8 * code_bytes, "0"))
            marked += sum(code.marked for code in group)
            unmarked += sum(code.unmarked for code in group)
        return Segments(bytes(data), len(groups), self._cycles(groups, prices))

    def _cycles(self, groups: list[list[_Code]], prices: SubsetPrices) -> int:
        searching = prices.call_cycles + prices.search_cycles * (len(groups) - 1).bit_length()
        reading = max(
            prices.code_cycles * len(group)
            + prices.bit_cycles * sum(len(code.bits) for code in group)
            + prices.mark_cycles * sum(code.marked for code in group)
            for group in groups
        )
        # Wider numbers take that much longer.
        return (searching + reading) * self.index_bytes // 2
