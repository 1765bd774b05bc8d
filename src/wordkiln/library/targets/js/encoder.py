"""Make an `Encoding` of a list, whose `decoder` is a whole module."""

from collections.abc import Mapping, Sequence
from functools import partial

import pyarrow as pa

from wordkiln.core.errors import UserError
from wordkiln.library.codecs.encoding import Effort, Encoding
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.js import prices
from wordkiln.library.targets.js.codecs import plain
from wordkiln.library.targets.js.codecs.blocks import Keys, Stored
from wordkiln.library.targets.js.codecs.coder import numbers_text, unsigned
from wordkiln.library.targets.js.codecs.neural.codec import store_neural
from wordkiln.library.targets.js.script import (
    banner,
    code_points,
    decoder_text,
    shortened,
    string,
    strings,
)

PLAIN_STORES = {
    "raw": plain.store_raw,
    "delta_reversed": plain.store_delta_reversed,
    "front_coded": plain.store_front_coded,
    "fast": plain.store_front_coded,
}
"""Each keeps a block's decoding within so many nanoseconds, or else has one word in a block."""
TAKEN_NAMES = ("count", "get", "contains", "find", "hasPrefix", "withPrefix", "default")
KEPT_BLOCKS = 16
"""By decoders/search.js."""

EXPORTS = """const sorted = openList(starts, sizes, readBlock);
export const {{ count, get, find }} = {numbered};
export const {{ withPrefix }} = sorted;
export const contains = (word) => sorted.find(word) >= 0;
export const hasPrefix = (prefix) => !withPrefix(prefix).next().done;
"""
# A subset's name is only an alias, so it may be a keyword or one of the decoder's own names.
SUBSET = """const subset{number} = subset(sorted, {places});
export {{ subset{number} as {name} }};
"""


def encode_module(codec: str, effort: Effort, words: WordList, max_ns: int, _: Machine) -> Encoding:
    if taken := [name for name in words.subsets if name in TAKEN_NAMES]:
        raise UserError(
            f"A subset cannot be named '{taken[0]}', which a JavaScript module already uses. "
            "Rename it."
        )
    keys = Keys(words.words)
    store = partial(store_neural, effort=effort) if codec == "neural" else PLAIN_STORES[codec]
    stored = store(keys, max_ns - prices.CALL_NS)
    in_order = list(map(code_points, keys.words))
    script, needs_places = _script(words, in_order, stored)
    decoders = ["search.js", *stored.decoders]
    if needs_places:
        decoders.append("places.js")
    code = shortened(decoder_text(decoders), script)
    texts = f"const texts = {strings(stored.texts)};\n"
    source = banner(words, codec) + texts + code + script
    size, ram_bytes = gzipped_bytes(source), _ram_bytes(words, stored, texts + code + script)
    return Encoding(
        codec=codec,
        words=words,
        order=words.numbering or in_order,
        tables=[],
        decoder=source,
        predicted=prices.module_cost(size, ram_bytes, stored.blocks.slowest_ns),
        block_starts=[span.start for span in stored.blocks.spans],
        inline_data_bytes=size - gzipped_bytes(banner(words, codec) + code),
    )


def gzipped_bytes(source: str) -> int:
    """By Arrow's zlib, which is pinned. Python's is the system's, and its bytes vary."""
    return len(pa.Codec("gzip", 9).compress(source.encode()))


def _script(words: WordList, in_order: list[str], stored: Stored) -> tuple[str, bool]:
    """The module's index and exports, and whether they use decoders/places.js."""
    places = {word: place for place, word in enumerate(in_order)}
    renumbered = bool(words.numbering) and list(words.numbering) != in_order
    numbered = f"renumbered(sorted, {_places(words.numbering, places)})" if renumbered else "sorted"
    parts = [stored.script, EXPORTS.format(numbered=numbered)]
    for number, (name, members) in enumerate(words.subsets.items()):
        ordered = members if words.numbering else sorted(members, key=places.__getitem__)
        parts.append(SUBSET.format(number=number, name=name, places=_places(ordered, places)))
    return "".join(parts), renumbered or bool(words.subsets)


def _places(words: Sequence[str], place_of: Mapping[str, int]) -> str:
    """A literal for `readPlaces`."""
    places = [place_of[word] for word in words]
    jumps = [place - last - 1 for last, place in zip([-1, *places], places, strict=False)]
    rising = min(jumps) >= 0
    coded = [len(places), rising, *(jumps if rising else map(unsigned, jumps))]
    contexts = [0, 0, 2, *(1 if jump else 2 for jump in jumps[:-1])]
    return string(numbers_text(coded, contexts))


def _ram_bytes(words: WordList, stored: Stored, source: str) -> int:
    kept_words = sum(sorted(map(len, stored.blocks.spans))[-KEPT_BLOCKS:])
    word_bytes = prices.KEPT_WORD_BYTES + 2 * sum(map(len, words.words)) // len(words)
    # An engine keeps the source, and a copy of each string in it.
    text_bytes = 2 * len(source) * (1 if source.isascii() else 2)
    subset_bytes = sum(4 * len(members) + len(words) // 8 for members in words.subsets.values())
    return (
        text_bytes
        + stored.ram_bytes
        + kept_words * word_bytes
        + prices.BLOCK_BYTES * len(stored.blocks.spans)
        + 8 * len(words.numbering)
        + subset_bytes
    )
