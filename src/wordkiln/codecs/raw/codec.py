"""The device codec `raw`: a byte a letter, for lists too short to repay a cleverer decoder."""

from collections.abc import Sequence

from wordkiln.codecs.blocks import Block, indexed_encoding, shared_starts, with_largest_blocks
from wordkiln.codecs.emit import with_cheap_alphabet
from wordkiln.codecs.encoding import Cost, Encoding
from wordkiln.codecs.machine import Machine, RawPrices
from wordkiln.codecs.word_list import WordList
from wordkiln.core.bundle import package_data

LAST_LETTER = 0x80


def mark_end(symbols: bytes) -> bytes:
    return symbols[:-1] + bytes([symbols[-1] | LAST_LETTER])


def encode_raw(words: WordList, max_cycles: int, machine: Machine) -> Encoding:
    prices = machine.prices.raw
    words = with_cheap_alphabet(words)
    marked, order = zip(
        *sorted(zip(map(mark_end, words.symbols), words.words, strict=True)), strict=True
    )
    one_word = 2 * prices.compare_cycles + prices.letter_cycles * words.max_length

    def encode(block_words: int) -> Encoding:
        starts = range(0, len(words), block_words)
        return indexed_encoding(
            codec="raw",
            words=words,
            order=order,
            cursor_source=package_data("codecs/raw/decoder.c"),
            blocks=[_block(marked[start : start + block_words], prices) for start in starts],
            fixed_cost=Cost(prices.code_bytes, prices.stack_bytes, one_word, one_word),
            cursor_prices=prices,
            digit_cycles=prices.letter_cycles,
            probe_cycles=one_word,
            prices=machine.prices,
        )

    return with_largest_blocks(encode, len(words), max_cycles)


def _block(marked: Sequence[bytes], prices: RawPrices) -> Block:
    skips = (prices.word_cycles + prices.skip_cycles * len(word) for word in marked[:-1])
    read_cycles = [4 * prices.word_cycles, *skips]
    return Block(b"".join(marked), read_cycles, list(map(len, marked)), shared_starts(marked))
