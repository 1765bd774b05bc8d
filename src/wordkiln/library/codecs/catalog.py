"""The one list of the device codecs, and what each declares about itself.

The Snakefile reads it, so a codec that needs numpy or numba is imported only when it is used.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from wordkiln.library.codecs.delta_reversed.codec import encode_delta_reversed
from wordkiln.library.codecs.encoding import Effort, Encoder
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.codecs.raw.codec import encode_raw
from wordkiln.library.codecs.word_list import WordList


@dataclass(frozen=True)
class Codec:
    description: str
    new_encoder: Callable[[Effort], Encoder]
    """An encoder may keep what it learns, so as to be quick on a part of the same list."""
    in_auto: bool = True
    """Whether `auto` tries it. False for a codec that can never be the smallest."""
    trains: bool = False
    """Whether it trains a model, which is slow, so that it is run only where it might win."""
    least_flash_bytes: Callable[[Machine], int] = lambda _: 0
    """The size of its smallest library. It is not trained where another codec takes less."""
    least_cycles: Callable[[Machine], int] = lambda _: 0
    """It is not trained for a time limit below this."""
    max_lookup_ms: float = math.inf
    """A limit of its own, which holds where the user's is higher."""
    max_symbols: int = 254
    """The most symbols in a word. A letter may take several: see layers/pages.py."""
    worth_training: Callable[[WordList], bool] = lambda _: True
    """False for a list on which `auto` would spend too long."""
    layered: bool = True
    """False for a codec that takes any alphabet and numbering itself, and so needs no layers."""


def _front_coded(_: Effort) -> Encoder:
    from wordkiln.library.codecs.front_coded.codec import encode_front_coded

    return encode_front_coded


def _neural(effort: Effort) -> Encoder:
    from wordkiln.library.codecs.neural.codec import NeuralEncoder

    return NeuralEncoder(effort)


CODECS = {
    "raw": Codec("a byte a letter", lambda _: encode_raw),
    "delta_reversed": Codec(
        "gaps between the sorted packed words, spelled backwards", lambda _: encode_delta_reversed
    ),
    "front_coded": Codec("front coding with Huffman codes picked by context", _front_coded),
    "fast": Codec(
        "front_coded, with an index that keeps calls under 5 ms",
        _front_coded,
        in_auto=False,
        max_lookup_ms=5,
    ),
    "neural": Codec(
        "a trie, arithmetic-coded by a small neural network",
        _neural,
        trains=True,
        max_symbols=64,
        least_flash_bytes=lambda machine: machine.prices.neural.least_flash_bytes,
        # The time for a node or two of the trie, where a search takes several even of a short list.
        least_cycles=lambda machine: machine.prices.neural.reference_cycles // 200,
    ),
}
