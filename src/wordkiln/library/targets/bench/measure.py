"""Measure a word library on a simulated chip, and check the words that it gives there."""

from collections.abc import Iterator, Sequence

from wordkiln.core.progress import Progress
from wordkiln.library.codecs.emit import Library
from wordkiln.library.codecs.encoding import Cost, Encoding
from wordkiln.library.targets.bench.probe import Probe, build_probe, emptied
from wordkiln.library.targets.bench.queries import with_queries
from wordkiln.library.targets.bench.rig import Rig
from wordkiln.library.targets.target import Measurement

SAMPLE_CYCLES = 50_000_000
SLOW_WORDS_VARIED = 4


def measure_on(
    rig: Rig,
    library: Library,
    *,
    every_word: bool = False,
    quick: bool = False,
    queries: bool = False,
    strings: Sequence[str] = (),
    flags: Sequence[str] = (),
) -> Measurement | None:
    """None if the library cannot fit the chip. Raises UserError without the rig's tools.

    To reach a block's last word, a decoder goes through all the others. So each last word is
    checked and timed, then a spread of other words, near misses of the slowest, and `strings`.
    `quick` makes do with a spread of the blocks, where all would take more than a few seconds.
    `queries` measures the other functions too, as is always done for a library with subsets.
    """
    encoding = library.encoding
    basic = [*flags, *rig.basic_flags]
    if encoding.data_bytes > rig.flash_bytes or not (program := build_probe(library, rig, basic)):
        return None
    empty = build_probe(emptied(library), rig, basic)
    # A stack that ran into the probe's own variables would look like a faulty decoder.
    if not empty or empty.sizes.static_ram_bytes + encoding.predicted.ram_bytes > rig.ram_bytes:
        return None
    probe = Probe(program, library, rig)
    everything = range(len(encoding.order))
    block_ends = encoding.block_ends
    tried_ends = _spread(block_ends, encoding) if quick else block_ends
    others = everything if every_word else [0] if quick else _spread(everything, encoding)
    # Turning text into symbols and back takes longer for a longer word.
    longest = max(reversed(everything), key=lambda at: len(encoding.order[at].encode()))
    indexes = sorted({*tried_ends, *others, longest})
    progress = Progress(f"Running {encoding.codec} in the simulator", len(indexes))
    get_cycles, contains_cycles = [], {}
    for index in indexes:
        get_cycles.append(probe.get(index))
        contains_cycles[encoding.order[index]] = probe.contains(encoding.order[index])
        progress.advance()
    slowest = sorted(contains_cycles, key=contains_cycles.__getitem__)[-SLOW_WORDS_VARIED:]
    for miss in [*_near_misses(slowest, encoding), *strings]:
        contains_cycles[miss] = probe.contains(miss)
    static_bytes = program.sizes.static_ram_bytes - empty.sizes.static_ram_bytes
    ram_bytes = static_bytes + probe.peak_stack_bytes
    flash_bytes = program.sizes.flash_bytes - empty.sizes.flash_bytes
    cost = Cost(flash_bytes, ram_bytes, max(get_cycles), max(contains_cycles.values()))
    every_block = len(tried_ends) == len(block_ends)
    if not queries and not encoding.words.subsets:
        return Measurement(cost, every_block)
    # These take the steps of `contains` or `get`, so they are slowest where those are.
    texts = sorted(contains_cycles, key=contains_cycles.__getitem__, reverse=True)
    if not every_word:
        slowest_get = encoding.order[indexes[get_cycles.index(max(get_cycles))]]
        texts = [*texts[:SLOW_WORDS_VARIED], slowest_get, encoding.order[longest], *strings]
    whole = with_queries(cost, rig, library, texts, flags)
    return Measurement(whole, every_block) if whole else None


def _spread(indexes: Sequence[int], encoding: Encoding) -> Sequence[int]:
    affordable = max(1, SAMPLE_CYCLES // encoding.predicted.lookup_cycles)
    # An odd step does not fall in with blocks of an even size.
    return indexes[:: -(-len(indexes) // affordable) | 1]


def _near_misses(words: list[str], encoding: Encoding) -> Iterator[str]:
    """Strings that sort just after a word, read from either end, and the last string of all."""
    last, longest = encoding.words.alphabet[-1], encoding.words.max_length
    for word in words:
        yield from (word[:-1] + last, last + word[1:], word + last, last + word)
        yield from (word.ljust(longest, last), word.rjust(longest, last))
    yield last * longest
