"""The device codecs by name, and `auto`, which picks among them."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from wordkiln.codecs.base import CYCLES_PER_MS, DeviceCodec, Encoding, WordList
from wordkiln.codecs.delta_reversed.codec import encode_delta_reversed
from wordkiln.codecs.front_coded.codec import encode_fast, encode_front_coded
from wordkiln.codecs.raw.codec import encode_raw
from wordkiln.core.errors import UserError, suggest

DEFAULT_MAX_LOOKUP_MS = 100
# `auto` does not train once another codec is this small: the decoder and a model take as much.
NEURAL_LEAST_FLASH_BYTES = 650
# A model suits this share of its list about as well as a new one would.
MODEL_REUSE_SHARE = 0.9


class Codec(NamedTuple):
    encode: DeviceCodec
    description: str


def _encode_neural(words: WordList, max_cycles: int) -> Encoding:
    # Imported here, so that the other codecs do not wait for numba to load.
    from wordkiln.codecs.neural.codec import encode_neural

    return encode_neural(words, max_cycles)


CODECS = {
    "raw": Codec(encode_raw, "a byte a letter"),
    "delta_reversed": Codec(
        encode_delta_reversed, "gaps between the sorted packed words, spelled backwards"
    ),
    "front_coded": Codec(encode_front_coded, "front coding with Huffman codes picked by context"),
    "fast": Codec(encode_fast, "front_coded, with an index that keeps calls under 5 ms"),
    "neural": Codec(_encode_neural, "a trie, arithmetic-coded by a small neural network"),
}


def encode(words: WordList, codec: str, max_lookup_ms: float) -> Encoding:
    """The list in the named codec, or in the best for `auto`, with every call within the limit."""
    return _encode(words, codec, max_lookup_ms, _encode_neural)


def encoder_for_trimming(codec: str, max_lookup_ms: float) -> Callable[[WordList], Encoding]:
    """As `encode`, but it does not train again for a list that only lacks a few of the words."""
    neural = _ModelKeeper()
    return lambda words: _encode(words, codec, max_lookup_ms, neural)


def best_effort(words: WordList, codec: str, max_lookup_ms: float) -> Encoding:
    """As `encode`, but a codec that cannot keep to the limit gives its fastest."""
    return CODECS[codec].encode(words, _cycles(max_lookup_ms))


def is_quick_enough(encoding: Encoding, max_lookup_ms: float) -> bool:
    return encoding.predicted.max_cycles <= _cycles(max_lookup_ms)


def check_speed(encoding: Encoding, codec: str, max_lookup_ms: float) -> None:
    """`codec` is what the user asked for, so that the remedy suits it."""
    if is_quick_enough(encoding, max_lookup_ms):
        return
    needed = ceil(100 * encoding.predicted.max_cycles / CYCLES_PER_MS) / 100
    remedy = (
        "No codec is faster, so raise the limit."
        if codec == "auto"
        else "Raise the limit, or use codec auto."
    )
    raise UserError(
        f"The {encoding.codec} codec needs {needed:g} ms a call for this list, "
        f"and max_lookup_ms is {max_lookup_ms:g}. {remedy}"
    )


def _encode(words: WordList, codec: str, max_lookup_ms: float, neural: DeviceCodec) -> Encoding:
    max_cycles = _cycles(max_lookup_ms)
    if codec == "auto":
        encoding = _smallest(words, max_cycles, neural)
    elif codec in CODECS:
        encoding = (neural if codec == "neural" else CODECS[codec].encode)(words, max_cycles)
    else:
        raise UserError(f"There is no codec '{codec}'. {suggest(codec, ['auto', *CODECS])}")
    check_speed(encoding, codec, max_lookup_ms)
    return encoding


def _smallest(words: WordList, max_cycles: int, neural: DeviceCodec) -> Encoding:
    """Only predictions count, so that the choice is the same with or without AVR tools."""

    def rank(encoding: Encoding) -> tuple[int, int]:
        return max(0, encoding.predicted.max_cycles - max_cycles), encoding.predicted.flash_bytes

    # `fast` is only `front_coded` with less time.
    untrained = (codec for name, codec in CODECS.items() if name not in ("fast", "neural"))
    best = min((codec.encode(words, max_cycles) for codec in untrained), key=rank)
    cycles_over, flash_bytes = rank(best)
    if cycles_over or flash_bytes <= NEURAL_LEAST_FLASH_BYTES:
        return best
    return min(best, neural(words, max_cycles), key=rank)


class _ModelKeeper:
    """The neural codec, which keeps the last model that it trained."""

    def __init__(self) -> None:
        self.trained_on: set[str] = set()

    def __call__(self, words: WordList, max_cycles: int) -> Encoding:
        from wordkiln.codecs.neural.codec import encode_with, fit_model

        known = self.trained_on
        if len(words) < MODEL_REUSE_SHARE * len(known) or not known.issuperset(words.words):
            self.model, self.trained_on = fit_model(words, max_cycles), set(words.words)
        return encode_with(self.model, words, max_cycles)


def _cycles(milliseconds: float) -> int:
    return round(min(milliseconds * CYCLES_PER_MS, 2**53))
