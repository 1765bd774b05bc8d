"""The device codec `raw`: a byte a letter, for lists too short to repay a cleverer decoder."""

from collections.abc import Sequence

from wordkiln.codecs.base import Cost, Encoding, WordList
from wordkiln.codecs.blocks import Block, indexed_encoding, with_largest_blocks
from wordkiln.codecs.emit import with_cheap_alphabet
from wordkiln.core.bundle import package_data

LAST_LETTER = 0x80

# The decoder as avr-gcc 5.4 compiles it, with a twentieth more cycles for other versions.
CODE_BYTES = 140
INDEX_CODE_BYTES = 232
STACK_BYTES = 4
WORD_CYCLES = 6
SKIP_CYCLES = 12
COMPARE_CYCLES = 12
LETTER_CYCLES = 14


def mark_end(symbols: bytes) -> bytes:
    return symbols[:-1] + bytes([symbols[-1] | LAST_LETTER])


def encode_raw(words: WordList, max_cycles: int) -> Encoding:
    words = with_cheap_alphabet(words)
    marked, order = zip(
        *sorted(zip(map(mark_end, words.symbols), words.words, strict=True)), strict=True
    )
    one_word = 2 * COMPARE_CYCLES + LETTER_CYCLES * words.max_length

    def encode(block_words: int) -> Encoding:
        starts = range(0, len(words), block_words)
        return indexed_encoding(
            codec="raw",
            words=words,
            order=order,
            cursor_source=package_data("codecs/raw/decoder.c"),
            blocks=[_block(marked[start : start + block_words]) for start in starts],
            fixed_cost=Cost(CODE_BYTES, STACK_BYTES, one_word, one_word),
            index_code_bytes=INDEX_CODE_BYTES,
            probe_cycles=one_word,
        )

    return with_largest_blocks(encode, len(words), max_cycles)


def _block(marked: Sequence[bytes]) -> Block:
    data, key = b"".join(marked), marked[-1]
    agreeing = sum(
        sum(word.startswith(key[:length]) for word in marked) for length in range(len(key) + 1)
    )
    return Block(
        data,
        len(marked),
        first_word_cycles=3 * WORD_CYCLES,
        other_words_cycles=WORD_CYCLES * len(marked) + SKIP_CYCLES * (len(data) - len(key)),
        compare_cycles=COMPARE_CYCLES * len(marked) + LETTER_CYCLES * agreeing,
    )
