"""The device codec `delta_reversed`: the Conundrometer's scheme, with an index if time is short."""

from collections.abc import Sequence
from itertools import pairwise

from wordkiln.codecs.blocks import Block, indexed_encoding, with_largest_blocks
from wordkiln.codecs.encoding import Cost, Encoding
from wordkiln.codecs.machine import DeltaPrices, Machine
from wordkiln.codecs.packing import CHUNK_BITS, Packing, chunk_count, write_gaps
from wordkiln.codecs.word_list import WordList
from wordkiln.core.bundle import package_data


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

    def encode(block_words: int) -> Encoding:
        starts = range(0, len(words), block_words)
        return indexed_encoding(
            codec="delta_reversed",
            words=words,
            order=order,
            cursor_source=package_data("codecs/delta_reversed/decoder.c"),
            blocks=[
                _block(numbers[start : start + block_words], digits, prices) for start in starts
            ],
            fixed_cost=Cost(prices.code_bytes, prices.stack_bytes + digits, conversion, conversion),
            cursor_prices=prices,
            digit_cycles=prices.digit_cycles,
            probe_cycles=2 * prices.compare_cycles + prices.digit_cycles * digits,
            prices=machine.prices,
            constants={"LETTER_BITS": packing.bits, "DIGITS": digits},
        )

    return with_largest_blocks(encode, len(words), max_cycles)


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
