"""Store a list as a network, its stems, and an arithmetic code for each block."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import isqrt

from wordkiln.library.codecs.layers.pages import SYMBOLS, cheapest_pages, page_spellings
from wordkiln.library.codecs.word_list import MAX_SYMBOLS, WordList
from wordkiln.library.targets.js import prices
from wordkiln.library.targets.js.codecs.blocks import Blocks, Keys, Stored, cut
from wordkiln.library.targets.js.codecs.coder import code_text, numbers_text
from wordkiln.library.targets.js.codecs.neural.network import questions
from wordkiln.library.targets.js.codecs.neural.stems import choose_stems
from wordkiln.library.targets.js.codecs.neural.steps import Spellings, StemTrie, Steps, block_steps
from wordkiln.library.targets.js.codecs.neural.training import train
from wordkiln.library.targets.js.script import numbers, string

WIDE_UNITS, NARROW_UNITS = 64, 32
WIDE_FROM_NODES = 100_000
PASSES, MAX_VISITS = 60, 30_000_000
"""Of the steps, in training."""
TRIAL_PASSES, MAX_TRIAL_VISITS = 8, 2_000_000
"""For the first network, which only shows where stems would help."""

NARROW = "const [starts, sizes, readBlock] = neural(texts, {alphabet});\n"
WIDE = "const [starts, sizes, readBlock] = inPages(neural(texts, {alphabet}), {pages});\n"


@dataclass(frozen=True)
class _Alphabet:
    """At most 64 symbols. A wider alphabet is spelled in pages."""

    symbols: str
    spellings: dict[int, str]
    pages: list[int]

    @classmethod
    def of(cls, keys: Keys) -> "_Alphabet":
        if len(keys.alphabet) <= MAX_SYMBOLS:
            return cls(keys.alphabet, {}, [])
        pages = cheapest_pages(WordList(tuple(keys.words), keys.alphabet))
        items = [4 * page.first + page.digits for page in pages]
        return cls(SYMBOLS, page_spellings(keys.alphabet, pages), items)

    def numbered(self, words: Sequence[str]) -> list[bytes]:
        places = {ord(letter): symbol for symbol, letter in enumerate(self.symbols)}
        return [word.translate(self.spellings).translate(places).encode() for word in words]


def store_neural(keys: Keys, max_ns: int) -> Stored:
    alphabet = _Alphabet.of(keys)
    spelled = alphabet.numbered(keys.words)
    words, no_stems = Spellings.of(spelled), StemTrie.of([], len(alphabet.symbols))
    nodes = int((words.lengths - words.shared).sum())
    units = WIDE_UNITS if nodes >= WIDE_FROM_NODES else NARROW_UNITS
    fit = partial(train, units=units, min_uses=max(8, 2 * isqrt(nodes)))

    whole = block_steps(words, range(len(spelled)), 0, no_stems)
    trial = fit(whole, no_stems, visits=min(MAX_TRIAL_VISITS, TRIAL_PASSES * len(whole.letter)))
    stems = [spelled[number] for number in choose_stems(words, whole, trial, no_stems)]
    trie = StemTrie.of(stems, len(alphabet.symbols))
    del whole

    blocks = _cut(keys, words, units, alphabet, max_ns)
    starts = alphabet.numbered(list(map(keys.start_of, blocks.spans)))
    walks = [
        block_steps(Spellings.of(listed), range(len(listed)), 0, no_stems, is_aside=True)
        for listed in (starts, stems)
    ]
    for span, start in zip(blocks.spans, starts, strict=True):
        walks.append(block_steps(words, span, len(start), trie))
    steps = Steps.joined(walks)
    network = fit(steps, trie, visits=min(MAX_VISITS, PASSES * len(steps.letter)))
    weights = network.for_coding()
    counts = [len(stems), len(starts), *map(len, blocks.spans)]
    texts = [network.text(), numbers_text(counts, [0] * len(counts))]
    texts += (code_text(questions(walk, weights, trie)[0]) for walk in walks)

    script = (WIDE if alphabet.pages else NARROW).format(
        alphabet=string(alphabet.symbols), pages=numbers(alphabet.pages)
    )
    ram_bytes = prices.ROW_TABLE_BYTES + prices.WEIGHT_BYTES * network.notches.size
    ram_bytes += prices.STEM_NODE_BYTES * len(trie.is_word)
    decoders = ["neural/walk.js", *(["pages.js"] if alphabet.pages else [])]
    return Stored(blocks, decoders, texts, script, ram_bytes)


def _cut(keys: Keys, words: Spellings, units: int, alphabet: _Alphabet, max_ns: int) -> Blocks:
    node_ns = prices.NODE_NS + prices.NODE_UNIT_NS * units
    node_ns += prices.NODE_LETTER_NS * len(alphabet.symbols)
    spelling_ns = prices.FRONT_CODED.letter_ns * words.lengths
    word_ns = spelling_ns + node_ns * (words.lengths - words.shared)
    first_word_ns = spelling_ns + node_ns * (words.lengths + 1)
    return cut(keys, word_ns.tolist(), first_word_ns.tolist(), max_ns)
