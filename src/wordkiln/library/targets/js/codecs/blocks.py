"""What every JavaScript codec shares: sorted words, cut into blocks that decode alone."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from wordkiln.library.codecs.blocks import shared_starts
from wordkiln.library.targets.js.script import code_units

SLACK = 8
"""A block may be one part in so many short of full, so as to end where a restart costs least."""


class Keys:
    """Words as strings of UTF-16 code units, in the order in which JavaScript compares them."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = sorted(map(code_units, words))
        self.alphabet = "".join(sorted(set("".join(self.words))))
        self.shared = shared_starts(self.words)
        """How many letters each word shares with the one before."""

    def start_of(self, block: range) -> str:
        """The shortest start of a block's first word that sorts after the block before."""
        return self.words[block.start][: self.shared[block.start] + 1] if block.start else ""


@dataclass(frozen=True)
class Blocks:
    spans: list[range]
    """The numbers of each block's words."""
    slowest_ns: int


@dataclass(frozen=True)
class Stored:
    """A list as one codec stores it."""

    blocks: Blocks
    decoders: Sequence[str]
    """The files in ../decoders that `script` needs."""
    texts: Sequence[str]
    script: str
    """Defines `starts`, `sizes` and `readBlock`, as `openList` takes them, and may use `texts`."""
    ram_bytes: int = 0
    """What the decoder builds as it is imported."""


def cut(keys: Keys, word_ns: Sequence[int], first_word_ns: Sequence[int], max_ns: int) -> Blocks:
    """A word takes `word_ns` after another, and `first_word_ns` at the start of a block."""
    reached = list(accumulate(word_ns))
    spans, slowest, first = [], 0, 0
    while first < len(reached):
        offset = reached[first] - first_word_ns[first]
        stop = max(first + 1, bisect_right(reached, offset + max_ns))
        if stop < len(reached):
            stops = range(stop, stop - (stop - first) // SLACK - 1, -1)
            stop = min(stops, key=keys.shared.__getitem__)
        spans.append(range(first, stop))
        slowest, first = max(slowest, reached[stop - 1] - offset), stop
    return Blocks(spans, slowest)
