"""The device codec `delta_reversed`: the Conundrometer's scheme, with an index if time is short."""

from collections.abc import Sequence
from itertools import pairwise

from wordkiln.codecs.base import Cost, Encoding, WordList
from wordkiln.codecs.blocks import Block, indexed_encoding, with_largest_blocks
from wordkiln.codecs.packing import CHUNK_BITS, Packing, chunk_count, write_gaps
from wordkiln.core.bundle import package_data

# The decoder as avr-gcc 5.4 compiles it, with a twentieth more cycles for other versions.
CODE_BYTES = 434
INDEX_CODE_BYTES = 116
STACK_BYTES = 18
WORD_CYCLES = 31
CHUNK_CYCLES = 36
CARRY_CYCLES = 32
COMPARE_CYCLES = 22
DIGIT_CYCLES = 10
REGROUP_BIT_CYCLES = 15


def encode_delta_reversed(words: WordList, max_cycles: int) -> Encoding:
    packing = Packing.of(words)
    words = words.with_alphabet(packing.alphabet)
    packed = packing.pack_all(word[::-1] for word in words.words)
    numbers, order = zip(*sorted(zip(packed, words.words, strict=True)), strict=True)
    digits = -(-packing.bits * words.max_length // CHUNK_BITS)
    conversion = 150 + 30 * words.max_length + REGROUP_BIT_CYCLES * CHUNK_BITS * (digits + 1)

    def encode(block_words: int) -> Encoding:
        starts = range(0, len(words), block_words)
        return indexed_encoding(
            codec="delta_reversed",
            words=words,
            order=order,
            cursor_source=package_data("codecs/delta_reversed/decoder.c"),
            blocks=[_block(numbers[start : start + block_words], digits) for start in starts],
            fixed_cost=Cost(CODE_BYTES, STACK_BYTES + digits, conversion, conversion),
            index_code_bytes=INDEX_CODE_BYTES,
            probe_cycles=2 * COMPARE_CYCLES + DIGIT_CYCLES * digits,
            constants={"LETTER_BITS": packing.bits, "DIGITS": digits},
        )

    return with_largest_blocks(encode, len(words), max_cycles)


def _block(numbers: Sequence[int], digits: int) -> Block:
    data = write_gaps(numbers)
    first_chunks = chunk_count(numbers[0])
    other_chunks = len(data) - first_chunks
    changed_digits = sum(chunk_count(low ^ high) for low, high in pairwise(numbers))
    agreeing = sum(digits + 1 - chunk_count(number ^ numbers[-1]) for number in numbers)
    return Block(
        data,
        len(numbers),
        first_word_cycles=3 * WORD_CYCLES + 7 * digits + CHUNK_CYCLES * first_chunks,
        other_words_cycles=WORD_CYCLES * (len(numbers) - 1)
        + CHUNK_CYCLES * other_chunks
        + CARRY_CYCLES * (changed_digits - other_chunks),
        compare_cycles=COMPARE_CYCLES * len(numbers) + DIGIT_CYCLES * agreeing,
    )
