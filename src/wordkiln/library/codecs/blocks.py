"""The index of the simple device codecs: equal blocks of words, found by binary search."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, takewhile
from operator import eq

from wordkiln.library.codecs.emit import api_cost
from wordkiln.library.codecs.encoding import Cost, Encoding, FlashTable, Queries, c_source
from wordkiln.library.codecs.machine import ChipPrices, CursorPrices, IndexPrices
from wordkiln.library.codecs.word_list import WordList

# Longer blocks save next to nothing, and checking every word would take minutes.
MAX_BLOCK_WORDS = 16_384


@dataclass(frozen=True)
class Block:
    """The sequences have an item for each word. A word is compared as a string of digits."""

    data: bytes
    read_cycles: Sequence[int]
    digits: Sequence[int]
    shared_digits: Sequence[int]
    """How many digits each word shares with the one before; 0 for the first."""

    @property
    def words(self) -> int:
        return len(self.digits)

    def slowest_scan(self, compare_cycles: int, digit_cycles: int) -> int:
        """The most that any key takes, to read words and compare them until one is not less.

        A key between two words agrees with each of the others no further than the nearer of the
        two does. So it is enough to try each word as the key, and to charge for the next one too.
        """
        step_cycles = compare_cycles + digit_cycles  # the digit that differs is compared too
        reached = list(accumulate(cycles + step_cycles for cycles in self.read_cycles))
        by_key = zip(
            [*reached[1:], reached[-1]],
            _agreement_with_earlier(self.shared_digits),
            self.digits,
            [*self.shared_digits[1:], 0],
            strict=True,
        )
        return max(
            reading + digit_cycles * (with_earlier + with_itself + with_next)
            for reading, with_earlier, with_itself, with_next in by_key
        )


@dataclass(frozen=True)
class Prefixes:
    """A codec's search for prefixes. Its source follows c/block_queries.c, which finds numbers."""

    queries: Queries
    code_bytes: int
    cycles: int | None = None
    """None where the words with a prefix follow one another, so that the blocks' search serves."""


def _agreement_with_earlier(shared_digits: Sequence[int]) -> list[int]:
    """For each of some sorted words, the digits that it shares with all those before, summed.

    Go back to the last word that shares fewer with its own neighbour. With the words before that
    one, this word agrees just as far as that one does.
    """
    sums, rising = [0] * len(shared_digits), [0]
    for place, shared in enumerate(shared_digits):
        while (last := rising[-1]) and shared_digits[last] >= shared:
            rising.pop()
        sums[place] = sums[last] + shared * (place - last)
        rising.append(place)
    return sums


def shared_starts(words: Sequence[bytes] | Sequence[str]) -> list[int]:
    """How many bytes or letters each word shares with the one before."""
    return [0, *(sum(takewhile(bool, map(eq, *pair))) for pair in pairwise(words))]


def with_largest_blocks(
    encode: Callable[[int], Encoding], words: int, max_cycles: int, *, prefixes_too: bool = False
) -> Encoding:
    """Shrink the blocks, from one for all the words, until the slowest call is quick enough.

    `prefixes_too` is for a codec that finds those by block, so that shorter blocks help them.
    """
    block_words = min(words, MAX_BLOCK_WORDS)
    while True:
        encoding = encode(block_words)
        cost = encoding.predicted
        if (cycles := cost.lookup_cycles) <= max_cycles:
            cycles = cost.max_cycles if prefixes_too else cost.find_max_cycles
        if cycles <= max_cycles or block_words == 1:
            return encoding
        block_words = max(1, block_words * max_cycles // cycles)


def indexed_encoding(
    *,
    codec: str,
    words: WordList,
    order: Sequence[str],
    blocks: Sequence[Block],
    fixed_cost: Cost,
    cursor_prices: CursorPrices,
    digit_cycles: int,
    probe_cycles: int,
    prices: ChipPrices,
    prefixes: Prefixes,
    tables: Sequence[FlashTable] = (),
    constants: Mapping[str, int] | None = None,
) -> Encoding:
    """The codec's decoder.c defines `cursor_t` and the five functions that c/blocks.c calls.

    `probe_cycles` is the most that a step of the binary search takes, beyond reading a word.
    `digit_cycles` is for each digit that is compared.
    """
    tables = [*_block_tables(blocks), *tables]
    index, has_index = prices.index, len(blocks) > 1
    code_bytes = 0 if words.fixed_length else index.mixed_length_code_bytes
    code_bytes += index.wide_index_code_bytes if words.index_bytes > 2 else 0
    own = fixed_cost + _search_cost(blocks, cursor_prices, digit_cycles, probe_cycles, index)
    prefix_cycles = prefixes.cycles
    if prefix_cycles is None:
        # A cursor goes to the next word, and perhaps first to the start of a block.
        reading = 2 * max(max(block.read_cycles) for block in blocks) + probe_cycles
        dividing = index.division_cycles * words.index_bytes // 2 if has_index else 0
        prefix_cycles = max(own.contains_max_cycles, fixed_cost.get_max_cycles + dividing + reading)
    bisect_bytes = index.bisect_code_bytes if has_index else 0
    extras = Cost(
        code_bytes,
        find_max_cycles=own.contains_max_cycles,
        prefix_max_cycles=prefix_cycles,
        find_flash_bytes=cursor_prices.find_code_bytes + bisect_bytes,
        prefix_flash_bytes=prefixes.code_bytes
        + Cost.of_tables(prefixes.queries.tables).flash_bytes,
        query_ram_bytes=cursor_prices.query_stack_bytes,
    )
    return Encoding(
        codec=codec,
        words=words,
        order=order,
        tables=tables,
        decoder=c_source(f"{codec}/decoder.c", "c/blocks.c"),
        predicted=api_cost(words, prices) + own + Cost.of_tables(tables) + extras,
        constants={"BLOCK_WORDS": blocks[0].words, **(constants or {})},
        block_starts=range(0, len(words), blocks[0].words),
        queries=replace(
            prefixes.queries,
            source=f"{c_source('c/block_queries.c')}\n{prefixes.queries.source}",
            constants={
                "BLOCKS_SUIT_PREFIXES": int(prefixes.cycles is None),
                **prefixes.queries.constants,
            },
        ),
    )


def _block_tables(blocks: Sequence[Block]) -> list[FlashTable]:
    # C has no empty arrays, and a list with nothing to choose takes no bits.
    stream = b"".join(block.data for block in blocks) or b"\0"
    tables = [FlashTable("STREAM", 1, stream, "The words.")]
    if len(blocks) > 1:
        starts = list(accumulate((len(block.data) for block in blocks[:-1]), initial=0))
        tables.append(FlashTable.narrowest("BLOCK_STARTS", starts, "Each block's place in STREAM."))
    return tables


def _search_cost(
    blocks: Sequence[Block],
    cursor: CursorPrices,
    digit_cycles: int,
    probe_cycles: int,
    prices: IndexPrices,
) -> Cost:
    decode = [sum(block.read_cycles) for block in blocks]
    searches = _search_cycles(blocks, 0, len(blocks), probe_cycles)
    find = max(
        search + block.slowest_scan(cursor.compare_cycles, digit_cycles)
        for search, block in zip(searches, blocks, strict=True)
    )
    code_bytes = cursor.index_code_bytes
    if len(blocks) == 1:
        return Cost(0, 0, max(decode), find)
    if blocks[0].words == 1:
        code_bytes -= prices.scan_code_bytes
    return Cost(code_bytes, prices.stack_bytes, prices.division_cycles + max(decode), find)


def _search_cycles(blocks: Sequence[Block], low: int, high: int, probe_cycles: int) -> list[int]:
    """The time that the binary search takes to arrive at each block from `low` up to `high`."""
    if high - low == 1:
        return [0]
    middle = low + (high - low) // 2
    step = blocks[middle].read_cycles[0] + probe_cycles
    halves = ((low, middle), (middle, high))
    return [step + rest for half in halves for rest in _search_cycles(blocks, *half, probe_cycles)]
