"""The target `js`: one ES module with types. Its size is that of `gzip -9`, and a cycle is 1 ns."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from string import Template

from wordkiln.core.bundle import package_data
from wordkiln.library.codecs.blocks import shared_starts
from wordkiln.library.codecs.catalog import Codec
from wordkiln.library.codecs.emit import DEFAULT_PREFIX, Library, check_prefix
from wordkiln.library.codecs.encoding import Effort, Encoder, Encoding
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.js import node, prices
from wordkiln.library.targets.js.script import banner
from wordkiln.library.targets.target import Fact, Figures, Measurement, Target, time_text

QUICK_BLOCKS = 200
LEAST_NEURAL_BYTES = 2_400
MAX_TRAINED_NODES = 2_000_000
"""Five times as many as ENABLE has. Encoding takes time and memory for each."""


def _encoder(codec: str, effort: Effort) -> Encoder:
    """The Snakefile imports this file, so numba waits until it is needed."""
    from wordkiln.library.targets.js.encoder import encode_module

    return partial(encode_module, codec, effort)


def _has_few_nodes(words: WordList) -> bool:
    return sum(map(len, words.words)) - sum(shared_starts(words.words)) <= MAX_TRAINED_NODES


def _codec(name: str, description: str, max_lookup_ms: float) -> Codec:
    return Codec(description, partial(_encoder, name), max_lookup_ms=max_lookup_ms, layered=False)


CODECS = {
    "raw": _codec("raw", "the words as they are", 0.5),
    "delta_reversed": replace(
        _codec("delta_reversed", "gaps between the words as numbers, spelled backwards", 2),
        in_auto=False,
    ),
    "front_coded": _codec("front_coded", "what each word adds to the last", 0.5),
    "fast": replace(_codec("fast", "front_coded, in short blocks", 0.04), in_auto=False),
    "neural": replace(
        _codec("neural", "a trie, arithmetic-coded by a neural network", 6),
        trains=True,
        worth_training=_has_few_nodes,
        least_flash_bytes=lambda _: LEAST_NEURAL_BYTES,
    ),
}


class JavaScript(Target):
    def library(self, encoding: Encoding, prefix: str = DEFAULT_PREFIX) -> Library:
        check_prefix(prefix)
        words = encoding.words
        main = Template(package_data("library/targets/js/words.d.mts.in").read_text("utf-8"))
        types = banner(words, encoding.codec) + main.substitute(
            order="in the list's own order" if words.numbering else "in sorted order",
            spelling="exactly as written" if words.numbering else "in lower case and in NFC",
        )
        subset = Template(package_data("library/targets/js/subset.d.mts.in").read_text("utf-8"))
        for number, name in enumerate(words.subsets):
            types += subset.substitute(number=number, name=name)
        return Library(prefix, encoding.decoder, types, encoding, self.suffixes)

    def with_notice(self, library: Library, notice: str) -> Library:
        """A module's comments are sent with it, so they count."""
        from wordkiln.library.targets.js.encoder import gzipped_bytes  # late, as in _encoder

        library = super().with_notice(library, notice)
        cost = replace(library.encoding.predicted, flash_bytes=gzipped_bytes(library.source))
        return replace(library, encoding=replace(library.encoding, predicted=cost))

    def function_name(self, prefix: str, function: str) -> str:
        return f"{function}()"

    def check(self, library: Library) -> None:
        node.check(library)

    def has_tools(self) -> bool:
        return node.has_node()

    def measure(self, library: Library, *, quick: bool = False) -> Measurement:
        """Only the time. The size is exact already, and an engine's heap holds much besides."""
        count = len(library.encoding.block_starts)
        blocks = range(0, count, -(-count // QUICK_BLOCKS) if quick else 1)
        slowest_ns = max(node.block_times_ns(library, blocks))
        predicted = library.encoding.predicted
        cost = prices.module_cost(predicted.flash_bytes, predicted.ram_bytes, slowest_ns)
        return Measurement(cost, every_block=len(blocks) == count)

    def describe(self, figures: Figures) -> Iterator[Fact]:
        bits = 8 * figures.flash_bytes / len(figures.words)
        yield "Gzipped", f"{figures.flash_bytes:,} B, {bits:.1f} bits a word with the decoder"
        yield "Memory", f"about {-(-figures.ram_bytes // 1000):,} kB (predicted), besides its code"
        bound = time_text(figures.slowest_call_ms)
        yield "Slowest call", f"{bound} (predicted) for any string, on a desktop, once compiled"
        if figures.slowest_measured_ms is not None:
            yield "Slowest tried", f"{time_text(figures.slowest_measured_ms)} (measured) in Node"
        if figures.checked:
            yield "Checked", "every word, through the module in Node"
        else:
            yield "Not checked", "Node could not be run here"


JS = JavaScript(
    name="js",
    machine=Machine(
        cycles_per_ms=1_000_000, flash_bytes=1 << 30, max_library_ram_bytes=1 << 30, c_prices=None
    ),
    size_name="gzipped JavaScript",
    codecs=CODECS,
    suffixes=(".mjs", ".d.mts"),
)
