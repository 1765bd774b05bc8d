"""The device codec `raw`: a byte a letter, for lists too short to repay a cleverer decoder."""

from collections.abc import Sequence

from wordkiln.codecs.blocks import Block, indexed_encoding, with_largest_blocks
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
            index_code_bytes=prices.index_code_bytes,
            probe_cycles=one_word,
            prices=machine.prices,
        )

    return with_largest_blocks(encode, len(words), max_cycles)


def _block(marked: Sequence[bytes], prices: RawPrices) -> Block:
    data, key = b"".join(marked), marked[-1]
    agreeing = sum(
        sum(word.startswith(key[:length]) for word in marked) for length in range(len(key) + 1)
    )
    return Block(
        data,
        len(marked),
        first_word_cycles=3 * prices.word_cycles,
        other_words_cycles=prices.word_cycles * len(marked)
        + prices.skip_cycles * (len(data) - len(key)),
        compare_cycles=prices.compare_cycles * len(marked) + prices.letter_cycles * agreeing,
    )
