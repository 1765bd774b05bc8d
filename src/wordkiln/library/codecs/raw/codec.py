"""The device codec `raw`: a byte a letter, for lists too short to repay a cleverer decoder."""

from collections.abc import Sequence

from wordkiln.library.codecs.blocks import (
    Block,
    Prefixes,
    indexed_encoding,
    shared_starts,
    with_largest_blocks,
)
from wordkiln.library.codecs.emit import with_cheap_alphabet
from wordkiln.library.codecs.encoding import Cost, Encoding, FlashTable, Queries, c_source
from wordkiln.library.codecs.machine import Machine, RawPrices
from wordkiln.library.codecs.word_list import WordList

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
    prefixes = bisected_prefixes(words, prices, in_stream=True)

    def encode(block_words: int) -> Encoding:
        starts = range(0, len(words), block_words)
        return indexed_encoding(
            codec="raw",
            words=words,
            order=order,
            blocks=[_block(marked[start : start + block_words], prices) for start in starts],
            fixed_cost=Cost(prices.code_bytes, prices.stack_bytes, one_word, one_word),
            cursor_prices=prices,
            digit_cycles=prices.letter_cycles,
            probe_cycles=one_word,
            prices=machine.prices,
            prefixes=prefixes,
        )

    return with_largest_blocks(encode, len(words), max_cycles)


def bisected_prefixes(words: WordList, prices: RawPrices, *, in_stream: bool) -> Prefixes:
    """A search of the words in this codec's form: in its own STREAM, or else in a copy."""
    data = b"".join(sorted(map(mark_end, words.symbols)))
    source, copy = c_source("raw/prefixes.c"), FlashTable("SORTED", 1, data, "The words again.")
    queries = Queries(
        f"#define SORTED STREAM\n\n{source}" if in_stream else source,
        [] if in_stream else [copy],
        {"SORTED_BYTES": len(data)},
        reader_bytes=1,
    )
    # There are two bisections, and each step may cross a word three times.
    steps = 2 * ((len(data) // words.min_length).bit_length() + 1)
    step_cycles = prices.bisect_cycles + prices.bisect_letter_cycles * words.max_length
    return Prefixes(queries, prices.prefix_code_bytes, steps * step_cycles)


def _block(marked: Sequence[bytes], prices: RawPrices) -> Block:
    skips = (prices.word_cycles + prices.skip_cycles * len(word) for word in marked[:-1])
    read_cycles = [4 * prices.word_cycles, *skips]
    return Block(b"".join(marked), read_cycles, list(map(len, marked)), shared_starts(marked))
