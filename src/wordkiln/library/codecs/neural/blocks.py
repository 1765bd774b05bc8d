"""Cut a list into blocks that each take about the longest time allowed, and write their bytes."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.machine import NeuralPrices
from wordkiln.library.codecs.neural.coder import FIRST_BITS, MAX_BLOCK_BYTES
from wordkiln.library.codecs.neural.endings import MAX_STRIPPED
from wordkiln.library.codecs.neural.network import ChipNetwork
from wordkiln.library.codecs.neural.stems import MAX_BLOCK_WORDS, Stems
from wordkiln.library.codecs.neural.walk import ChipWalk

HEADER_BYTES = 2
MAX_BLOCK_BITS = 8 * (MAX_BLOCK_BYTES - HEADER_BYTES)
# A restart changes the bits of the words after it a little, which a plan cannot foresee.
PLANNED_BLOCK_BITS = MAX_BLOCK_BITS - FIRST_BITS - 40
RESTART_BITS = 8 * HEADER_BYTES + 4
"""What a restart costs besides its first word."""
USUAL_RESTART_BITS = 34
PARTED_WORD_BITS = 12
"""What it costs to spell out a word that an ending would make, were its stem in its block."""
WRAPPED_BITS = 128
"""In a block that takes so many more than planned, the network's sums have wrapped."""
MAX_LAYOUTS = 10
RETRIES = 12


class _Costs(NamedTuple):
    """Bits and cycles, with an item for each stem."""

    bits: Ints
    cycles: Ints


@dataclass(frozen=True)
class CodedBlock:
    frame_bytes: int
    low: int
    """With `range`, the coder's final interval, in units of the last of `bits` bits."""
    range: int
    bits: int


@dataclass(frozen=True)
class BlockLayout:
    stems: Stems
    places: list[int]
    """The number of each block's first word, and then the count of words."""
    blocks: list[CodedBlock]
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

    def block_bytes(self) -> list[bytes]:
        """Written from the back, so that a block may end on bytes that belong to the next."""
        parts: list[bytes] = []
        following = b""
        for block, words in zip(self.blocks[::-1], np.diff(self.places)[::-1], strict=True):
            code = _shortest_code(block, following)
            parts.append(bytes([words, HEADER_BYTES + len(code)]) + code)
            following = (parts[-1] + following)[:4]
        return parts[::-1]


def lay_out(
    network: ChipNetwork, stems: Stems, max_cycles: int, prices: NeuralPrices
) -> BlockLayout:
    """About the smallest layout whose calls keep within `max_cycles`, or else the fastest.

    A call searches for a block and then decodes it. What the search takes is known only once the
    blocks are cut, so this looks for the largest `budget` of cycles that a block can be given.
    """
    cutter = _Cutter(network, stems, prices)
    tried: list[BlockLayout] = []
    budget, enough, too_much = max_cycles, 0, max_cycles
    for _ in range(MAX_LAYOUTS):
        tried.append(layout := cutter.cut(budget))
        excess = layout.max_cycles - max_cycles
        enough, too_much = (enough, budget) if excess > 0 else (budget, too_much)
        is_finest = len(layout.blocks) == len(stems.endings)
        if is_finest or too_much - enough <= max(1, max_cycles >> 9):
            break
        # Take off the excess and a margin, or bisect if that would leave the bracket.
        budget -= excess + (budget >> 8)
        if not enough < budget < too_much:
            budget = (enough + too_much) // 2
    return min(tried, key=lambda layout: (max(layout.max_cycles, max_cycles), layout.bits))


class _Cutter:
    """Cuts by estimates of what each block will cost, and corrects those as it encodes them."""

    def __init__(self, network: ChipNetwork, stems: Stems, prices: NeuralPrices) -> None:
        self.network, self.stems, self.prices = network, stems, prices
        whole, alone = (ChipWalk(network, stems, prices) for _ in range(2))
        count, reading = len(whole.shared), _reading_cycles(network, stems, prices)
        whole.encode_block(0, count, 0)
        alone.encode_each_alone()
        self.totals = _Costs(whole.bits, whole.cycles + reading.cumsum())
        parted, mean_cycles = stems.parted_by_cut(), self.totals.cycles[-1] // count
        self.restarts = _Costs(
            alone.bits + PARTED_WORD_BITS * parted, alone.cycles + reading + mean_cycles * parted
        )
        self.max_bits, self.retries = PLANNED_BLOCK_BITS, RETRIES

    def cut(self, budget: int) -> BlockLayout:
        """Into blocks that fit their header's size, and take about `budget` cycles at most."""
        stems, totals, restarts = self.stems, self.totals, self.restarts
        while True:
            cuts = _cheapest_cuts(totals, restarts, stems.places, budget, self.max_bits)
            places, firsts, lasts = stems.places[cuts], cuts[:-1], cuts[1:] - 1
            layout = _encode_blocks(self.network, stems.cut_at(places), places, self.prices)
            bits = np.array([block.bits for block in layout.blocks])
            overrun = bits - (restarts.bits[firsts] + totals.bits[lasts] - totals.bits[firsts])
            # A rare restart puts the network in a state that it never met, where its sums wrap.
            # That one slow, long block would shorten all the others, so cut somewhere else.
            if self.retries and (wrapped := overrun > WRAPPED_BITS).any():
                restarts.bits[firsts[wrapped]] += overrun[wrapped]
                self.retries -= 1
            elif (excess_bits := int(bits.max()) - MAX_BLOCK_BITS) > 0:
                self.max_bits -= excess_bits + self.max_bits // 64
            else:
                return layout


def estimate_bits(network: ChipNetwork, stems: Stems, max_cycles: int, prices: NeuralPrices) -> int:
    """A quick stand-in for the size of a layout, to compare two networks."""
    walk = ChipWalk(network, stems, prices)
    walk.encode_block(0, len(walk.shared), 0)
    return int(walk.bits[-1] + USUAL_RESTART_BITS * walk.cycles[-1] // max_cycles)


def _reading_cycles(network: ChipNetwork, stems: Stems, prices: NeuralPrices) -> Ints:
    """By stem: what c/endings.c takes to write and compare its words, besides the walk."""
    if not network.shape.endings:
        return np.zeros_like(stems.endings)
    price = prices.endings
    by_word = (
        price.word_cycles
        + price.letter_cycles * (stems.whole.lengths + MAX_STRIPPED * stems.is_made)
        + price.change_cycles * stems.changes_tried()
    )
    return price.stem_cycles + stems.sum_by_stem(by_word)


def _encode_blocks(
    network: ChipNetwork, stems: Stems, places: Ints, prices: NeuralPrices
) -> BlockLayout:
    """`places` are those where the blocks start, and the last one stops."""
    walk, lengths = ChipWalk(network, stems, prices), stems.spelling.lengths
    cuts, reading = np.searchsorted(stems.places, places), _reading_cycles(network, stems, prices)
    blocks = []
    probe_cycles = np.zeros((len(cuts) - 1, len(walk.letter_cycles)), np.int64)
    for number, (start, stop) in enumerate(pairwise(cuts.tolist())):
        # Past the letter where it parts from the word before, a word follows first children.
        block = _block(walk, start, stop, walk.shared[start] + (start > 0))
        if block.bits > MAX_BLOCK_BITS and stop == start + 1:
            # However wrong the network is, no letter of a restart takes more than 26 bits.
            block = _block(walk, start, stop, lengths[start])
        blocks.append(block)
        probe_cycles[number] = walk.letter_cycles + prices.probe_cycles
    searching, getting = walk.cycles, walk.cycles[cuts[1:] - 1]
    if network.shape.endings:
        # The words of a block are out of order, so a search may have to read them all. A cursor
        # may go on to the first of the next.
        getting += np.add.reduceat(reading, cuts[:-1])
        searching = np.repeat(getting, np.diff(cuts))
        getting[:-1] += (walk.cycles + reading)[cuts[1:-1]]
    hop_cycles = prices.wide_get_hop_cycles if places[-1] >= 1 << 16 else prices.get_hop_cycles
    get_cycles = prices.call_cycles + int((getting + hop_cycles * np.arange(len(blocks))).max())
    contains_cycles = prices.call_cycles + _slowest_search(
        walk.letters, cuts, searching, probe_cycles, prices.find_hop_cycles
    )
    return BlockLayout(stems, places.tolist(), blocks, get_cycles, contains_cycles)


def _block(walk: ChipWalk, start: int, stop: int, restarts: int) -> CodedBlock:
    final_range, frame_bytes = walk.encode_block(start, stop, restarts)
    shifts = int(walk.bits[stop - 1])
    low = 0
    for digit in walk.low_digits[: shifts // 8 + 1]:
        low = (low << 8) + digit
    low >>= 8 - shifts % 8
    return CodedBlock(frame_bytes, low, final_range, FIRST_BITS + shifts)


def _shortest_code(block: CodedBlock, following: bytes) -> bytes:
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


def _cheapest_cuts(
    totals: _Costs, restarts: _Costs, places: Ints, max_cycles: int, max_bits: int
) -> Ints:
    """Where each block starts, and the last one stops: a shortest path over the restarts.

    The running totals are those of the list as one block. A stem alone is always allowed.
    """
    waste, best_stop = np.zeros((2, len(places)), np.int64)
    usual_bits = np.diff(totals.bits, prepend=totals.bits[0])
    restart_waste = RESTART_BITS + restarts.bits - usual_bits
    limits = max_cycles, max_bits
    _find_best_stops(*totals, *restarts, restart_waste, places, *limits, waste, best_stop)
    cuts = [0]
    while cuts[-1] < len(totals.bits):
        cuts.append(best_stop[cuts[-1]])
    return np.array(cuts)


@kernel(allocates=False)
def _find_best_stops(
    running_bits: Ints,
    running_cycles: Ints,
    alone_bits: Ints,
    alone_cycles: Ints,
    restart_waste: Ints,
    places: Ints,
    max_cycles: int,
    max_bits: int,
    waste: Ints,
    best_stop: Ints,
) -> None:
    """For each stem that a block might start at: where it best stops, and the waste from there."""
    count = len(alone_bits)
    for start in range(count - 1, -1, -1):
        best_stop[start] = start + 1
        for last in range(start + 1, count):
            if places[last + 1] - places[start] > MAX_BLOCK_WORDS:
                break
            cycles = alone_cycles[start] + running_cycles[last] - running_cycles[start]
            bits = alone_bits[start] + running_bits[last] - running_bits[start]
            if cycles > max_cycles or bits > max_bits:
                break
            # The slowest search is for a text that all but matches the next block's first word.
            probe = alone_cycles[last + 1] if last + 1 < count else 0
            if cycles + probe <= max_cycles and waste[last + 1] < waste[best_stop[start]]:
                best_stop[start] = last + 1
        waste[start] = waste[best_stop[start]] + restart_waste[start]


@kernel(allocates=False)
def _slowest_search(
    letters: NDArray[np.int8], cuts: Ints, cycles: Ints, probe_cycles: Ints, hop_cycles: int
) -> int:
    """A bound on the cycles of `find`, over every string.

    A probe stops at the first letter that differs from a block's first word. A string that lies
    between two words agrees with every first word for no longer than the nearer of the two does,
    and its scan stops at the second, or at the end of the block.
    """
    slowest = 0
    for block in range(len(cuts) - 1):
        stop = cuts[block + 1]
        for nearer in range(cuts[block], stop + (stop < len(cycles))):
            total = cycles[nearer + 1 if nearer + 1 < stop else stop - 1]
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
            slowest = total if total > slowest else slowest
    return slowest
