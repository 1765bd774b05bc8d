"""Optimal prefix codes, in canonical form, with ties broken the same way everywhere."""

import heapq
from collections.abc import Mapping
from typing import TypeVar

Value = TypeVar("Value", int, str)


def code_lengths(counts: Mapping[Value, int]) -> dict[Value, int]:
    """The bits for each value. A lone value needs none."""
    lengths = dict.fromkeys(counts, 0)
    trees = sorted((count, [value]) for value, count in counts.items())
    while len(trees) > 1:
        count, values = heapq.heappop(trees)
        count, values = count + trees[0][0], values + trees[0][1]
        for value in values:
            lengths[value] += 1
        heapq.heapreplace(trees, (count, values))
    return lengths


def canonical_code(lengths: Mapping[Value, int]) -> dict[Value, str]:
    """Each value's bits as text, counting upward in order of length and then of value."""
    code = {}
    number = previous_length = 0
    for length, value in sorted((length, value) for value, length in lengths.items()):
        number <<= length - previous_length
        code[value] = f"{number:0{length}b}" if length else ""
        number, previous_length = number + 1, length
    return code


def bits_to_bytes(bits: str) -> bytes:
    """Highest bit first, with zeros to fill the last byte."""
    size = -(-len(bits) // 8)
    return int("0" + bits.ljust(8 * size, "0"), 2).to_bytes(size, "big")
