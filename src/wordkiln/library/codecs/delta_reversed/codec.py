"""The device codec `delta_reversed`: the Conundrometer's scheme, with an index if time is short."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from wordkiln.library.codecs.blocks import Block, Prefixes, indexed_encoding, with_largest_blocks
from wordkiln.library.codecs.emit import api_cost
from wordkiln.library.codecs.encoding import Cost, Encoding, Queries, c_source
from wordkiln.library.codecs.machine import DeltaPrices, Machine
from wordkiln.library.codecs.packing import CHUNK_BITS, LAST_CHUNK, Packing, chunk_count, write_gaps
from wordkiln.library.codecs.raw.codec import bisected_prefixes
from wordkiln.library.codecs.word_list import WordList

COPY_ROOM = 0.75
"""The share of the flash that the list may take with its copy."""


def encode_delta_reversed(words: WordList, max_cycles: int, machine: Machine) -> Encoding:
    prices = machine.prices.delta_reversed
    packing = Packing.of(words)
    words = words.with_alphabet(packing.alphabet)
    packed = packing.pack_all(word[::-1] for word in words.words)
    numbers, order = zip(*sorted(zip(packed, words.words, strict=True)), strict=True)
    digits = -(-packing.bits * words.max_length // CHUNK_BITS)
    conversion = (
        prices.convert_cycles
        + prices.convert_letter_cycles * words.max_length
        + prices.convert_bit_cycles * CHUNK_BITS * (digits + 1)
    )
    copy = bisected_prefixes(words, machine.prices.raw, in_stream=False)
    api_cycles = api_cost(words, machine.prices).prefix_max_cycles

    def encode(block_words: int) -> Encoding:
        starts = range(0, len(words), block_words)
        blocks = [_block(numbers[start : start + block_words], digits, prices) for start in starts]
        prefixes = _scanned_prefixes(words, numbers, digits, blocks, conversion, prices)
        # A sorted copy is quicker, and only a program that asks for prefixes carries it.
        is_slow = (prefixes.cycles or 0) > max(max_cycles - api_cycles, copy.cycles or 0)
        data_bytes = sum(len(block.data) for block in blocks) + copy.queries.tables[0].size
        if is_slow and data_bytes <= COPY_ROOM * machine.flash_bytes:
            prefixes = copy
        return indexed_encoding(
            codec="delta_reversed",
            words=words,
            order=order,
            blocks=blocks,
            fixed_cost=Cost(prices.code_bytes, prices.stack_bytes + digits, conversion, conversion),
            cursor_prices=prices,
            digit_cycles=prices.digit_cycles,
            probe_cycles=2 * prices.compare_cycles + prices.digit_cycles * digits,
            prices=machine.prices,
            prefixes=prefixes,
            constants={"LETTER_BITS": packing.bits, "DIGITS": digits},
        )

    return with_largest_blocks(encode, len(words), max_cycles)


def _scanned_prefixes(
    words: WordList,
    numbers: Sequence[int],
    digits: int,
    blocks: list[Block],
    conversion: int,
    prices: DeltaPrices,
) -> Prefixes:
    """A search reads every word, and compares the rest of those whose lowest digit agrees."""
    most_alike = max(Counter(number % LAST_CHUNK for number in numbers).values())
    reading = sum(sum(block.read_cycles) + 2 * prices.word_cycles for block in blocks)
    comparing = prices.scan_cycles * len(words)
    comparing += (prices.word_cycles + prices.scan_digit_cycles * digits) * (most_alike + 2)
    source, reader_bytes = c_source("delta_reversed/scan.c"), digits + 2 * words.index_bytes + 2
    queries = Queries(source, reader_bytes=reader_bytes)
    return Prefixes(queries, prices.prefix_code_bytes, conversion + reading + comparing)


def _block(numbers: Sequence[int], digits: int, prices: DeltaPrices) -> Block:
    opening = 3 * prices.word_cycles + prices.clear_cycles * digits
    read_cycles = [opening + prices.chunk_cycles * chunk_count(numbers[0])]
    shared_digits = [0]
    for low, high in pairwise(numbers):
        chunks, changed = chunk_count(high - low), chunk_count(low ^ high)
        carrying = prices.carry_cycles * (changed - chunks)
        read_cycles.append(prices.word_cycles + prices.chunk_cycles * chunks + carrying)
        shared_digits.append(digits - changed)
    # The comparison stops at the last digit, whether or not that differs.
    return Block(write_gaps(numbers), read_cycles, [digits - 1] * len(numbers), shared_digits)
