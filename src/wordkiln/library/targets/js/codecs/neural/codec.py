"""Store a list as a network, and an arithmetic code for each block."""

from math import isqrt

import numpy as np

from wordkiln.library.codecs.blocks import shared_starts
from wordkiln.library.codecs.encoding import Effort
from wordkiln.library.codecs.layers.pages import SYMBOLS, cheapest_pages, page_spellings
from wordkiln.library.codecs.word_list import MAX_SYMBOLS, WordList
from wordkiln.library.targets.js import prices
from wordkiln.library.targets.js.codecs.blocks import Keys, Stored, cut
from wordkiln.library.targets.js.codecs.coder import code_text, numbers_text
from wordkiln.library.targets.js.codecs.neural.network import questions
from wordkiln.library.targets.js.codecs.neural.steps import Steps, block_steps
from wordkiln.library.targets.js.codecs.neural.training import train
from wordkiln.library.targets.js.script import numbers, string

WIDE_UNITS, NARROW_UNITS = 64, 32
WIDE_FROM_NODES = 100_000
BUDGETS: dict[Effort, tuple[int, int]] = {"quick": (15, 5_000_000), "best": (60, 30_000_000)}
"""The most epochs of training, and the most visits to steps."""


def store_neural(keys: Keys, max_ns: int, effort: Effort) -> Stored:
    """The network has at most 64 symbols, so a wider alphabet is spelled in pages."""
    symbols, pages = keys.alphabet, []
    if len(symbols) > MAX_SYMBOLS:
        symbols, pages = SYMBOLS, cheapest_pages(WordList(tuple(keys.words), keys.alphabet))
    spellings = page_spellings(keys.alphabet, pages) if pages else {}
    places = {ord(symbol): place for place, symbol in enumerate(symbols)}

    def spelled(word: str) -> bytes:
        return word.translate(spellings).translate(places).encode()

    words = list(map(spelled, keys.words))
    lengths = np.array(list(map(len, words)))
    new_nodes = lengths - shared_starts(words)
    nodes = int(new_nodes.sum())
    units = WIDE_UNITS if nodes >= WIDE_FROM_NODES else NARROW_UNITS

    node_ns = prices.NODE_NS + prices.NODE_UNIT_NS * units + prices.NODE_LETTER_NS * len(symbols)
    spelling_ns = prices.FRONT_CODED.letter_ns * lengths
    word_ns, first_word_ns = (
        spelling_ns + node_ns * new_nodes,
        spelling_ns + node_ns * (lengths + 1),
    )
    blocks = cut(keys, word_ns.tolist(), first_word_ns.tolist(), max_ns)
    starts = [spelled(keys.start_of(span)) for span in blocks.spans]
    walks = [block_steps(starts, 0, is_index=True)]
    for span, start in zip(blocks.spans, starts, strict=True):
        walks.append(block_steps(words[span.start : span.stop], len(start)))

    steps = Steps._make(map(np.concatenate, zip(*walks, strict=True)))
    epochs, max_visits = BUDGETS[effort]
    visits = min(max_visits, epochs * len(steps.letter))
    network = train(steps, len(symbols), units, min_uses=max(8, isqrt(nodes)), visits=visits)
    weights, counts = network.dequantised(), [len(starts), *map(len, blocks.spans)]
    texts = [network.text(), numbers_text(counts, [0] * len(counts))]
    texts += (code_text(questions(walk, *weights)) for walk in walks)

    call, decoders = f"neural(texts, {string(symbols)})", ["neural/walk.js"]
    if pages:
        call = f"inPages({call}, {numbers(4 * page.first + page.digits for page in pages)})"
        decoders.append("pages.js")
    script = f"const [starts, sizes, readBlock] = {call};\n"
    ram_bytes = prices.ROW_TABLE_BYTES + prices.WEIGHT_BYTES * network.quantised.size
    return Stored(blocks, decoders, texts, script, ram_bytes)
