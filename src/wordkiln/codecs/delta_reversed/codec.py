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
            index_code_bytes=prices.index_code_bytes,
            probe_cycles=2 * prices.compare_cycles + prices.digit_cycles * digits,
            prices=machine.prices,
            constants={"LETTER_BITS": packing.bits, "DIGITS": digits},
        )

    return with_largest_blocks(encode, len(words), max_cycles)


def _block(numbers: Sequence[int], digits: int, prices: DeltaPrices) -> Block:
    data = write_gaps(numbers)
    first_chunks = chunk_count(numbers[0])
    other_chunks = len(data) - first_chunks
    changed_digits = sum(chunk_count(low ^ high) for low, high in pairwise(numbers))
    agreeing = sum(digits + 1 - chunk_count(number ^ numbers[-1]) for number in numbers)
    return Block(
        data,
        len(numbers),
        first_word_cycles=3 * prices.word_cycles
        + prices.clear_cycles * digits
        + prices.chunk_cycles * first_chunks,
        other_words_cycles=prices.word_cycles * (len(numbers) - 1)
        + prices.chunk_cycles * other_chunks
        + prices.carry_cycles * (changed_digits - other_chunks),
        compare_cycles=prices.compare_cycles * len(numbers) + prices.digit_cycles * agreeing,
    )
