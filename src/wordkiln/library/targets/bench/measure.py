"""Measure a word library on a simulated chip, and check the words that it gives there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from wordkiln.core.progress import Progress
from wordkiln.library.codecs.emit import Library
from wordkiln.library.codecs.encoding import Cost, Encoding
from wordkiln.library.targets.bench.probe import Calls, Probe, build_probe, emptied
from wordkiln.library.targets.bench.rig import Rig
from wordkiln.library.targets.target import Measurement

SLOW_WORDS_VARIED = 4
WORDS_WALKED = 3


class _Built(NamedTuple):
    """A running probe, and what the library adds to it."""

    probe: Probe
    flash_bytes: int
    static_ram_bytes: int

    @property
    def ram_bytes(self) -> int:
        return self.static_ram_bytes + self.probe.peak_stack_bytes


class Search(NamedTuple):
    """How hard to look for the slowest calls.

    To reach a block's last word, a decoder goes through all the others. So each last word is
    checked and timed, then a spread of other words, near misses of the slowest, and `strings`.
    """

    every_word: bool = False
    quick: bool = False
    """Makes do with a spread of the blocks, where all would take more than `sample_cycles`."""
    strings: Sequence[str] = ()
    sample_cycles: int = 50_000_000


class Lookups(NamedTuple):
    get_cycles: int
    contains_cycles: int
    every_block: bool
    slow_texts: list[str]
    """The other functions take the steps of these two, so they are slowest on the same texts."""


def measure_on(
    rig: Rig, library: Library, *, queries: bool = False, **search: Any
) -> Measurement | None:
    """None if the library cannot fit the chip. Raises UserError without the rig's tools.

    `queries` measures the other functions too, as is always done for a library with subsets.
    The other keywords are those of `Search`.
    """
    encoding = library.encoding
    if encoding.data_bytes > rig.flash_bytes:
        return None
    if not (basic := _built(library, rig, Calls.BASIC, rig.basic_flags)):
        return None
    found = time_lookups(basic.probe, Search(**search))
    cost = Cost(basic.flash_bytes, basic.ram_bytes, found.get_cycles, found.contains_cycles)
    if not queries and not encoding.words.subsets:
        return Measurement(cost, found.every_block)
    whole = _with_queries(cost, rig, library, found.slow_texts)
    return Measurement(whole, found.every_block) if whole else None


def time_lookups(probe: Probe, search: Search) -> Lookups:
    encoding = probe.encoding
    everything, block_ends = range(len(encoding.order)), encoding.block_ends
    affordable = max(1, search.sample_cycles // encoding.predicted.lookup_cycles)
    tried_ends = _spread(block_ends, affordable) if search.quick else block_ends
    spread = [0] if search.quick else _spread(everything, affordable)
    # Turning text into symbols and back takes longer for a longer word.
    longest = max(reversed(everything), key=lambda at: len(encoding.order[at].encode()))
    indexes = sorted({*tried_ends, *(everything if search.every_word else spread), longest})
    progress = Progress(f"Running {encoding.codec} in the simulator", len(indexes))
    get_cycles, contains_cycles = [], {}
    for index in indexes:
        get_cycles.append(probe.get(index))
        contains_cycles[encoding.order[index]] = probe.contains(encoding.order[index])
        progress.advance()
    slowest = sorted(contains_cycles, key=contains_cycles.__getitem__)[-SLOW_WORDS_VARIED:]
    for miss in [*_near_misses(slowest, encoding), *search.strings]:
        contains_cycles[miss] = probe.contains(miss)
    texts = sorted(contains_cycles, key=contains_cycles.__getitem__, reverse=True)
    if not search.every_word:
        slowest_get = encoding.order[indexes[get_cycles.index(max(get_cycles))]]
        texts = [*texts[:SLOW_WORDS_VARIED], slowest_get, encoding.order[longest], *search.strings]
    every_block = len(tried_ends) == len(block_ends)
    return Lookups(max(get_cycles), max(contains_cycles.values()), every_block, texts)


def _spread(indexes: Sequence[int], affordable: int) -> Sequence[int]:
    # An odd step does not fall in with blocks of an even size.
    return indexes[:: -(-len(indexes) // affordable) | 1]


def _near_misses(words: list[str], encoding: Encoding) -> Iterator[str]:
    """Strings that sort just after a word, read from either end, and the last string of all."""
    last, longest = encoding.words.alphabet[-1], encoding.words.max_length
    for word in words:
        yield from (word[:-1] + last, last + word[1:], word + last, last + word)
        yield from (word.ljust(longest, last), word.rjust(longest, last))
    yield last * longest


def _with_queries(basic: Cost, rig: Rig, library: Library, texts: Sequence[str]) -> Cost | None:
    """The cost of `get` and `contains`, filled out by trying the rest on some words and misses.

    Where those do not all fit the chip, their sizes are the predicted ones and their times are 0.
    None if even the subsets do not fit.
    """
    predicted = library.encoding.predicted
    cost = replace(
        basic,
        find_flash_bytes=predicted.find_flash_bytes,
        prefix_flash_bytes=predicted.prefix_flash_bytes,
        query_ram_bytes=predicted.query_ram_bytes,
    )
    # A subset's `contains` brings in `words_find` anyway.
    has_subsets = bool(library.encoding.words.subsets)
    if not (finding := _built(library, rig, Calls.SUBSETS if has_subsets else Calls.FIND)):
        return None if has_subsets else cost
    if has_subsets:
        cycles = time_subsets(finding.probe, texts)
        ram_bytes = max(cost.ram_bytes, finding.ram_bytes)
        cost = replace(
            cost, flash_bytes=finding.flash_bytes, ram_bytes=ram_bytes, subset_max_cycles=cycles
        )
    if not (whole := _built(library, rig, Calls.PREFIXES)):
        return cost
    probe = whole.probe
    find_cycles = max(map(probe.find, texts))
    prefix_cycles = time_prefixes(probe, texts)
    # A subset's functions may go deepest.
    time_subsets(probe, texts[:1])
    return replace(
        cost,
        find_max_cycles=find_cycles,
        prefix_max_cycles=prefix_cycles,
        find_flash_bytes=finding.flash_bytes - cost.flash_bytes,
        prefix_flash_bytes=whole.flash_bytes - finding.flash_bytes,
        query_ram_bytes=whole.ram_bytes - cost.ram_bytes,
    )


def _built(library: Library, rig: Rig, calls: Calls, flags: Sequence[str] = ()) -> _Built | None:
    if not (program := build_probe(library, rig, flags, calls)):
        return None
    empty = build_probe(emptied(library), rig, flags, calls)
    predicted, has_cursor = library.encoding.predicted, calls == Calls.PREFIXES
    ram_bytes = predicted.ram_bytes + (predicted.query_ram_bytes if has_cursor else 0)
    # A stack that ran into the probe's own variables would look like a faulty decoder.
    if not empty or empty.sizes.static_ram_bytes + ram_bytes > rig.ram_bytes:
        return None
    static_bytes = program.sizes.static_ram_bytes - empty.sizes.static_ram_bytes
    probe = Probe(program, library, rig)
    if has_cursor:
        static_bytes += probe.cursor_bytes()
    return _Built(probe, program.sizes.flash_bytes - empty.sizes.flash_bytes, static_bytes)


def time_prefixes(probe: Probe, texts: Sequence[str]) -> int:
    cycles = []
    for prefix in ["", texts[0][:-1], *texts]:
        cycles += [probe.has_prefix(prefix), probe.start(prefix)]
        cycles += (probe.next() for _ in range(min(WORDS_WALKED, len(probe.due) + 1)))
    return max(cycles)


def time_subsets(probe: Probe, texts: Sequence[str]) -> int:
    cycles = [0]
    for name, members in probe.encoding.subsets.items():
        numbers = probe.numbers[name]
        indexes = {len(members) - 1, *range(0, len(members), len(members) // len(texts) + 1)}
        indexes |= {numbers[text] for text in texts if text in numbers}
        cycles += (probe.get(index, name) for index in indexes)
        cycles += (probe.contains(text, name) for text in [*texts, members[-1]])
    return max(cycles)
