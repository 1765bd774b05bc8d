"""Estimate a text's size under `gzip -9`, since zlib's own answer depends on its version."""

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.jit import kernel

WINDOW, SHORTEST_WINDOW = 32_768, 4_096
MIN_MATCH, MAX_MATCH = 3, 258
TRIES = 64
FIRST_LENGTH, FIRST_DISTANCE = 256, 300
CODE_BITS = 4
"""To describe one symbol's Huffman code."""


def gzip_size(text: str) -> int:
    """Leaves out the header. Within a few per cent for the text of a module."""
    counts, extra_bits = _symbols(np.frombuffer(bytearray(text.encode()), np.uint8))
    for alphabet in np.split(counts, [FIRST_DISTANCE]):
        total = _log2(int(alphabet.sum()))
        for count in filter(None, alphabet.tolist()):
            extra_bits += CODE_BITS + count * (total - _log2(count)) // 256
    return extra_bits // 8


def _log2(number: int) -> int:
    """In 256ths, with whole numbers alone."""
    return (number**256).bit_length()


@kernel
def _symbols(text: NDArray[np.uint8]) -> tuple[NDArray[np.int64], int]:
    """Count deflate's literals, lengths and distances, with the extra bits that those take."""
    counts, extra_bits = np.zeros(FIRST_DISTANCE + 32, np.int64), 0
    latest, earlier = np.full(1 << 16, -1), np.full(len(text), -1)
    for at in range(len(text) - 2):
        key = (text[at] * 1089 + text[at + 1] * 33 + text[at + 2]) % len(latest)
        earlier[at], latest[key] = latest[key], at
    at = 0
    while at < len(text):
        longest, distance = _longest_match(text, earlier, at)
        # Like gzip, pass over a match if a longer one starts at the next byte.
        if not longest or _longest_match(text, earlier, at + 1)[0] > longest:
            counts[text[at]] += 1
            at += 1
            continue
        for first, value, exact in (
            (FIRST_LENGTH, longest - 3, 4),
            (FIRST_DISTANCE, distance - 1, 2),
        ):
            bits = 0
            while value >> bits >= 2 * exact:
                bits += 1
            counts[first + exact * bits + (value >> bits)] += 1
            extra_bits += bits
        at += longest
    return counts, extra_bits


@kernel(inner=True, allocates=False)
def _longest_match(text: NDArray[np.uint8], earlier: NDArray[np.int64], at: int) -> tuple[int, int]:
    """Its length, or 0 if it is not worth having, and its distance."""
    longest, distance, other = 0, 0, earlier[at]
    for _ in range(TRIES):
        if other < 0 or at - other > WINDOW:
            break
        length, limit = 0, min(MAX_MATCH, len(text) - at)
        while length < limit and text[other + length] == text[at + length]:
            length += 1
        if length > longest:
            longest, distance = length, at - other
        other = earlier[other]
    return longest if longest >= MIN_MATCH + (distance > SHORTEST_WINDOW) else 0, distance
