"""Front coding, with Huffman codes picked by context. decoder.c describes the format."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, product
from math import prod

import numpy as np

from wordkiln.core.arrays import Bytes, Ints
from wordkiln.library.codecs.blocks import Block, Prefixes, indexed_encoding, with_largest_blocks
from wordkiln.library.codecs.emit import with_cheap_alphabet
from wordkiln.library.codecs.encoding import Cost, Encoding, FlashTable, Queries, c_source
from wordkiln.library.codecs.front_coded.clustering import SharedCodes, share_codes
from wordkiln.library.codecs.huffman import bits_to_bytes, canonical_code
from wordkiln.library.codecs.machine import FrontCodedPrices, Machine
from wordkiln.library.codecs.word_list import WordList

KINDS = ("DROP", "STEP", "TAIL")
FEATURES = ("NEAR", "FAR", "PLACE")
MARGIN = 2


@dataclass(frozen=True)
class _Values:
    """What the decoder reads, in order. All but the first two have an item for each value."""

    lengths: Ints
    shared: Ints
    """By word: its letters, and how many it shares with the one before in its block."""
    word: Ints
    kind: Bytes
    value: Bytes
    features: Bytes
    """A column for each of `FEATURES`."""


@dataclass(frozen=True)
class _ContextModel:
    """The codes for one kind of value. A context is the sum of its features times `strides`."""

    strides: tuple[int, ...]
    codes: SharedCodes

    @property
    def feature_count(self) -> int:
        return sum(map(bool, self.strides))


def encode_front_coded(words: WordList, max_cycles: int, machine: Machine) -> Encoding:
    words = with_cheap_alphabet(words)
    width = MARGIN + words.max_length + 1
    padded = b"".join((b"\xff" * MARGIN + word).ljust(width, b"\xff") for word in words.symbols)
    text = np.frombuffer(padded, np.uint8).reshape(-1, width) + np.uint8(1)
    return with_largest_blocks(
        lambda block_words: _encode(words, text, block_words, machine),
        len(words),
        max_cycles,
        prefixes_too=True,
    )


def _encode(words: WordList, text: Bytes, block_words: int, machine: Machine) -> Encoding:
    """`text` has a row for each word as the decoder holds it, with zeros before and after."""
    prices = machine.prices.front_coded
    values = _front_code(text, block_words)
    sizes = (len(words.alphabet) + 1, len(words.alphabet) + 1, words.max_length + 1)
    models = [_best_model(values, kind, sizes, prices) for kind in range(len(KINDS))]
    context_table, starts_table, codes_table = _model_tables(models)
    constants = {"CODE_START_BYTES": starts_table.item_bytes}
    firsts = accumulate((len(model.codes.code_for_context) for model in models), initial=0)
    for kind, model, first in zip(KINDS, models, firsts, strict=False):
        constants[f"{kind}_FIRST_CONTEXT"] = first
        for feature, stride in zip(FEATURES, model.strides, strict=True):
            constants[f"{kind}_{feature}_STRIDE"] = stride
    copying = prices.copy_cycles + prices.letter_cycles * words.max_length
    code_bytes = prices.code_bytes + prices.feature_code_bytes * sum(
        model.feature_count for model in models
    )
    reader_bytes = 2 + text.shape[1] + words.index_bytes
    return indexed_encoding(
        codec="front_coded",
        words=words,
        order=words.words,
        blocks=list(_blocks(values, models, block_words, prices)),
        fixed_cost=Cost(code_bytes, prices.stack_bytes + words.max_length, copying, copying),
        cursor_prices=prices,
        digit_cycles=prices.letter_cycles,
        probe_cycles=3 * prices.compare_cycles + prices.letter_cycles * words.max_length,
        prices=machine.prices,
        prefixes=Prefixes(
            Queries(c_source("front_coded/prefixes.c"), reader_bytes=reader_bytes),
            prices.prefix_code_bytes,
        ),
        tables=[context_table, starts_table, codes_table],
        constants=constants,
    )


def _front_code(text: Bytes, block_words: int) -> _Values:
    """Lay out each word's DROP, STEP and a TAIL for every place, and keep those that are read."""
    rows, places = np.arange(len(text)), np.arange(text.shape[1] - MARGIN - 1, dtype=np.uint8)
    before = np.roll(text, 1, axis=0)
    length = np.count_nonzero(text, axis=1)
    length_before = np.roll(length, 1)
    follows = rows % block_words > 0
    shared = np.argmax((text != before)[:, MARGIN:], axis=1) * follows
    tail_start = np.where(follows, shared + 1, 0)
    in_tail = (places >= tail_start[:, None]) & (places <= length[:, None])
    read = np.column_stack([follows, follows, in_tail])

    def gather(drop: Ints | Bytes, step: Ints | Bytes, tail: Bytes) -> Bytes:
        columns = [drop.astype(np.uint8), step.astype(np.uint8), tail]
        kept: Bytes = np.column_stack(columns)[read]
        return kept

    end, change = MARGIN + length_before, MARGIN + shared
    step = text[rows, change] - before[rows, change]
    near = gather(before[rows, end - 1], before[rows, change], text[:, 1:-2])
    far = gather(before[rows, end - 2], before[rows, change - 1], text[:, :-3])
    place = gather(length_before, shared, np.broadcast_to(places, in_tail.shape))
    word, column = np.nonzero(read)
    return _Values(
        lengths=length,
        shared=shared,
        word=word,
        kind=np.minimum(column, KINDS.index("TAIL")).astype(np.uint8),
        value=gather(length_before - shared, step, text[:, MARGIN:-1]),
        features=np.column_stack([near, far, place]),
    )


def _best_model(
    values: _Values, kind: int, sizes: tuple[int, ...], prices: FrontCodedPrices
) -> _ContextModel:
    """Try each choice of features whose map is small enough to have a chance of paying."""
    chosen = values.kind == kind
    features, value = values.features[chosen], values.value[chosen]
    models: list[_ContextModel] = []
    for used in sorted(product((False, True), repeat=len(FEATURES)), key=sum):
        kept = [size if use else 1 for size, use in zip(sizes, used, strict=True)]
        if models and 8 * prod(kept) > min(model.codes.bits for model in models) // 3:
            continue
        strides = tuple(use * prod(kept[axis + 1 :]) for axis, use in enumerate(used))
        cells = features @ strides * max(sizes) + value
        counts = np.bincount(cells, minlength=prod(kept) * max(sizes)).reshape(prod(kept), -1)
        models.append(_ContextModel(strides, share_codes(counts)))
    feature_bits = 8 * prices.feature_code_bytes
    return min(models, key=lambda model: model.codes.bits + feature_bits * model.feature_count)


def _blocks(
    values: _Values, models: list[_ContextModel], size: int, prices: FrontCodedPrices
) -> Iterator[Block]:
    bits = np.empty(len(values.value), object)
    cycles = np.empty(len(values.value), np.int64)
    for kind, model in enumerate(models):
        chosen = values.kind == kind
        context = values.features[chosen] @ model.strides
        spellings = np.full((len(model.codes.lengths), 256), "", object)
        for row, lengths in zip(spellings, model.codes.lengths, strict=True):
            for value, spelling in canonical_code(lengths).items():
                row[value] = spelling
        cell = (model.codes.code_for_context[context], values.value[chosen])
        bits[chosen] = spellings[cell]
        cycles[chosen] = prices.value_cycles + prices.feature_cycles * model.feature_count
        cycles[chosen] += prices.multiply_cycles * max(0, model.feature_count - 1)
        cycles[chosen] += prices.bit_cycles * np.vectorize(len, otypes=[np.int64])(spellings)[cell]
    first_value = np.searchsorted(values.word, np.arange(len(values.lengths) + 1))
    word_cycles = prices.word_cycles + np.add.reduceat(cycles, first_value[:-1])
    word_cycles[::size] += prices.word_cycles
    for start in range(0, len(word_cycles), size):
        stop = min(start + size, len(word_cycles))
        yield Block(
            bits_to_bytes("".join(bits[first_value[start] : first_value[stop]])),
            word_cycles[start:stop].tolist(),
            values.lengths[start:stop].tolist(),
            values.shared[start:stop].tolist(),
        )


def _model_tables(models: list[_ContextModel]) -> list[FlashTable]:
    code_for_context: list[int] = []
    starts: list[int] = []
    codes = bytearray()
    for model in models:
        code_for_context += (model.codes.code_for_context + len(starts)).tolist()
        for lengths in model.codes.lengths:
            starts.append(len(codes))
            for length in range(max(lengths.values()) + 1):
                values = sorted(value for value in lengths if lengths[value] == length)
                codes += bytes([len(values), *values])
    return [
        FlashTable("CODE_FOR_CONTEXT", 1, code_for_context, "The number of each context's code."),
        FlashTable.narrowest("CODE_STARTS", starts, "Each code's place in CODES."),
        FlashTable("CODES", 1, bytes(codes), "Canonical Huffman codes."),
    ]
