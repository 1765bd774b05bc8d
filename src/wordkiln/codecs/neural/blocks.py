"""Cut a list into blocks that each take about the longest time allowed, and write their bytes."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from wordkiln.codecs.machine import NeuralPrices
from wordkiln.codecs.neural.coder import FIRST_BITS, Numbers
from wordkiln.codecs.neural.network import Network
from wordkiln.codecs.neural.spelling import Spelling
from wordkiln.codecs.neural.walk import Walk, encode_block, encode_each_alone
from wordkiln.core.jit import kernel

HEADER_BYTES = 2
MAX_BLOCK_WORDS = 255
MAX_BLOCK_BYTES = 255
MAX_BLOCK_BITS = 8 * (MAX_BLOCK_BYTES - HEADER_BYTES)
# A restart changes the bits of the words after it a little, which a plan cannot foresee.
PLANNED_BLOCK_BITS = MAX_BLOCK_BITS - FIRST_BITS - 40
RESTART_BITS = 8 * HEADER_BYTES + 4
"""What a restart costs besides its first word."""
USUAL_RESTART_BITS = 34
PLANS = 10


@dataclass(frozen=True)
class Block:
    words: int
    frame_bytes: int
    low: int
    """With `range`, the coder's final interval, in units of the last of `bits` bits."""
    range: int
    bits: int


@dataclass(frozen=True)
class Layout:
    starts: list[int]
    blocks: list[Block]
    get_cycles: int
    contains_cycles: int

    @property
    def max_cycles(self) -> int:
        return max(self.get_cycles, self.contains_cycles)

    @property
    def frame_bytes(self) -> int:
        return max(block.frame_bytes for block in self.blocks)

    @property
    def bits(self) -> int:
        return sum(block.bits + 8 * HEADER_BYTES for block in self.blocks)

    def data(self) -> bytes:
        """Written from the back, so that a block may end on bytes that belong to the next."""
        parts: list[bytes] = []
        following = b""
        for block in reversed(self.blocks):
            code = _shortest_code(block, following)
            parts.append(bytes([block.words, HEADER_BYTES + len(code)]) + code)
            following = (parts[-1] + following)[:4]
        return b"".join(reversed(parts))


def lay_out(network: Network, spelling: Spelling, max_cycles: int, prices: NeuralPrices) -> Layout:
    """About the smallest layout whose calls keep within `max_cycles`, or else the fastest."""
    running, alone, walk = (Walk.of(network, spelling, prices, MAX_BLOCK_BYTES) for _ in range(3))
    encode_block(running, 0, len(spelling.words), 0)
    encode_each_alone(alone)
    bit_limit = PLANNED_BLOCK_BITS

    def planned(budget: int) -> Layout:
        nonlocal bit_limit
        while True:
            cuts = _cheapest_cuts(
                running.bits, running.cycles, alone.bits, alone.cycles, budget, bit_limit
            )
            layout = _encode_blocks(walk, spelling.lengths, cuts.tolist(), prices)
            if (excess_bits := max(block.bits for block in layout.blocks) - MAX_BLOCK_BITS) <= 0:
                return layout
            bit_limit -= excess_bits + bit_limit // 64

    # What the probes take is only known afterwards, so search for the blocks' share of the time.
    tried: list[Layout] = []
    budget, enough, too_much = max_cycles, 0, max_cycles
    while not tried or (len(tried) < PLANS and too_much - enough > max(1, max_cycles >> 9)):
        tried.append(planned(budget))
        if len(tried[-1].blocks) == len(spelling.words):
            break
        excess = tried[-1].max_cycles - max_cycles
        enough, too_much = (enough, budget) if excess > 0 else (budget, too_much)
        budget -= excess + (budget >> 8)
        if not enough < budget < too_much:
            budget = (enough + too_much) // 2
    return min(tried, key=lambda layout: (max(layout.max_cycles, max_cycles), layout.bits))


def estimate_bits(
    network: Network, spelling: Spelling, max_cycles: int, prices: NeuralPrices
) -> int:
    """A quick stand-in for the size of a layout, to compare two networks."""
    walk = Walk.of(network, spelling, prices, MAX_BLOCK_BYTES)
    encode_block(walk, 0, len(spelling.words), 0)
    return int(walk.bits[-1] + USUAL_RESTART_BITS * walk.cycles[-1] // max_cycles)


def _encode_blocks(walk: Walk, lengths: Numbers, cuts: list[int], prices: NeuralPrices) -> Layout:
    blocks = []
    probe_cycles = np.zeros((len(cuts) - 1, len(walk.letter_cycles)), np.int64)
    for number, (start, stop) in enumerate(pairwise(cuts)):
        # Past the letter where it parts from the word before, a word follows first children.
        block = _block(walk, start, stop, walk.shared[start] + (start > 0))
        if block.bits > MAX_BLOCK_BITS and block.words == 1:
            # However wrong the network is, no letter of a restart takes more than 26 bits.
            block = _block(walk, start, stop, lengths[start])
        blocks.append(block)
        probe_cycles[number] = walk.letter_cycles + prices.probe_cycles
    last_words = np.array(cuts[1:]) - 1
    hop_cycles = prices.wide_get_hop_cycles if len(lengths) >= 1 << 16 else prices.get_hop_cycles
    get_cycles = (walk.cycles[last_words] + hop_cycles * np.arange(len(blocks))).max()
    contains_cycles = _slowest_search(
        walk.letters, np.array(cuts), walk.cycles, probe_cycles, prices.find_hop_cycles
    )
    return Layout(
        cuts[:-1],
        blocks,
        prices.call_cycles + int(get_cycles),
        prices.call_cycles + contains_cycles,
    )


def _block(walk: Walk, start: int, stop: int, restarts: int) -> Block:
    final_range, frame_bytes = encode_block(walk, start, stop, restarts)
    shifts = int(walk.bits[stop - 1])
    low = 0
    for digit in walk.coder.low[: shifts // 8 + 1].tolist():
        low = (low << 8) + digit
    low >>= 8 - shifts % 8
    return Block(stop - start, frame_bytes, low, final_range, FIRST_BITS + shifts)


def _shortest_code(block: Block, following: bytes) -> bytes:
    """The fewest bytes that, with those that follow, make a number in the block's interval."""
    size = -(-block.bits // 8)
    spare_bits = 8 * size - block.bits
    low, high = block.low << spare_bits, (block.low + block.range) << spare_bits
    for borrowed in range(min(size, len(following)), 0, -1):
        ending = int.from_bytes(following[:borrowed])
        beginning = -((ending - low) >> 8 * borrowed)
        if (beginning << 8 * borrowed) + ending < high:
            return beginning.to_bytes(size - borrowed)
    return low.to_bytes(size)


@kernel
def _cheapest_cuts(
    running_bits: Numbers,
    running_cycles: Numbers,
    alone_bits: Numbers,
    alone_cycles: Numbers,
    max_cycles: int,
    max_bits: int,
) -> Numbers:
    """Where each block starts, and the last one stops: a shortest path over the restarts.

    The running totals are those of the list as one block. A word alone is always allowed.
    """
    count = len(alone_bits)
    waste = np.zeros(count + 1, np.int64)
    best_stop = np.zeros(count + 1, np.int64)
    for start in range(count - 1, -1, -1):
        best_stop[start] = start + 1
        for last in range(start + 1, min(count, start + MAX_BLOCK_WORDS)):
            cycles = alone_cycles[start] + running_cycles[last] - running_cycles[start]
            bits = alone_bits[start] + running_bits[last] - running_bits[start]
            if cycles > max_cycles or bits > max_bits:
                break
            # The slowest search is for a text that all but matches the next block's first word.
            probe = alone_cycles[last + 1] if last + 1 < count else 0
            if cycles + probe <= max_cycles and waste[last + 1] < waste[best_stop[start]]:
                best_stop[start] = last + 1
        usual_bits = running_bits[start] - running_bits[max(0, start - 1)]
        waste[start] = waste[best_stop[start]] + RESTART_BITS + alone_bits[start] - usual_bits
    cuts = np.zeros(count + 1, np.int64)
    blocks = 0
    while cuts[blocks] < count:
        cuts[blocks + 1] = best_stop[cuts[blocks]]
        blocks += 1
    return cuts[: blocks + 1]


@kernel
def _slowest_search(
    letters: NDArray[np.int8],
    cuts: Numbers,
    cycles: Numbers,
    probe_cycles: Numbers,
    hop_cycles: int,
) -> int:
    """A bound on the cycles of `find`, over every string.

    A probe stops at the first letter that differs from a block's first word. A string that lies
    between two words agrees with every first word for no longer than the nearer of the two does,
    and its scan stops at the second, or at the end of the block.
    """
    slowest = 0
    for block in range(len(cuts) - 1):
        for nearer in range(cuts[block], min(cuts[block + 1] + 1, len(cycles))):
            total = cycles[min(nearer + 1, cuts[block + 1] - 1)]
            base, left = 0, len(cuts) - 1
            while left > 1:
                half = left // 2
                probe = base + half
                depth = 0
                while letters[nearer, depth] == letters[cuts[probe], depth] >= 0:
                    depth += 1
                total += probe_cycles[probe, depth] + hop_cycles * half
                base = probe if probe <= block else base
                left -= half
            slowest = max(slowest, total)
    return slowest
