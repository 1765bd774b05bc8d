"""The index of the simple device codecs: equal blocks of words, found by binary search."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from wordkiln.codecs.emit import api_cost
from wordkiln.codecs.encoding import Cost, Encoding, FlashTable
from wordkiln.codecs.machine import IndexPrices, Prices
from wordkiln.codecs.word_list import WordList
from wordkiln.core.bundle import package_data

# Longer blocks save next to nothing, and checking every word would take minutes.
MAX_BLOCK_WORDS = 16_384


@dataclass(frozen=True)
class Block:
    data: bytes
    words: int
    first_word_cycles: int
    other_words_cycles: int
    compare_cycles: int
    """To compare each of its words with the last, the key that agrees with them longest."""


def with_largest_blocks(encode: Callable[[int], Encoding], words: int, max_cycles: int) -> Encoding:
    """Shrink the blocks, from one for all the words, until the slowest call is quick enough."""
    block_words = min(words, MAX_BLOCK_WORDS)
    while True:
        encoding = encode(block_words)
        cycles = encoding.predicted.max_cycles
        if cycles <= max_cycles or block_words == 1:
            return encoding
        block_words = max(1, block_words * max_cycles // cycles)


def indexed_encoding(
    *,
    codec: str,
    words: WordList,
    order: Sequence[str],
    cursor_source: Path,
    blocks: Sequence[Block],
    fixed_cost: Cost,
    index_code_bytes: int,
    probe_cycles: int,
    prices: Prices,
    tables: Sequence[FlashTable] = (),
    constants: Mapping[str, int] | None = None,
) -> Encoding:
    """`cursor_source` defines `cursor_t` and the five functions that c/blocks.c calls.

    `probe_cycles` is the most that a step of the binary search takes, beyond reading a word.
    """
    tables = [*_block_tables(blocks), *tables]
    code_bytes = prices.index.mixed_length_code_bytes * (not words.fixed_length)
    code_bytes += prices.index.wide_index_code_bytes * (words.index_bytes > 2)
    sources = (cursor_source, package_data("codecs/c/blocks.c"))
    return Encoding(
        codec=codec,
        words=words,
        order=order,
        tables=tables,
        decoder="\n".join(source.read_text("utf-8") for source in sources),
        predicted=api_cost(words, prices)
        + fixed_cost
        + Cost(code_bytes, 0, 0, 0)
        + Cost.of_tables(tables)
        + _search_cost(blocks, index_code_bytes, probe_cycles, prices.index),
        constants={"BLOCK_WORDS": blocks[0].words, **(constants or {})},
        block_starts=range(0, len(words), blocks[0].words),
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
    blocks: Sequence[Block], code_bytes: int, probe_cycles: int, prices: IndexPrices
) -> Cost:
    decode = [block.first_word_cycles + block.other_words_cycles for block in blocks]
    searches = _search_cycles(blocks, 0, len(blocks), probe_cycles)
    find = max(
        search + walk + block.compare_cycles
        for search, walk, block in zip(searches, decode, blocks, strict=True)
    )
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
    step = blocks[middle].first_word_cycles + probe_cycles
    halves = ((low, middle), (middle, high))
    return [step + rest for half in halves for rest in _search_cycles(blocks, *half, probe_cycles)]
