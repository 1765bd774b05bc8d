"""Look for a library's slowest calls in a simulator."""

from random import Random

from wordkiln.library.codecs.emit import library_source
from wordkiln.library.codecs.encoding import Cost, Encoding
from wordkiln.library.targets.bench.measure import (
    Search,
    measure_on,
    time_lookups,
    time_prefixes,
    time_subsets,
)
from wordkiln.library.targets.bench.probe import Calls, Probe, build_probe
from wordkiln.library.targets.bench.rig import Rig

CALLS, MOST_STRINGS = 150, 24
"""How hard to look where a call takes `QUICK_CYCLES`. Slower libraries get fewer of each."""
LEAST_STRINGS = 4
QUICK_CYCLES = 20_000
PROBE_RAM_BYTES = 16
"""What a probe's own variables and calls take, besides its text and cursor."""


def full_cost(encoding: Encoding, rig: Rig, quick_cycles: int = QUICK_CYCLES) -> Cost | None:
    """None if the library, with all of its functions, does not fit the chip."""
    search = _search(encoding, quick_cycles)._asdict()
    measurement = measure_on(rig, library_source(encoding), queries=True, **search)
    return measurement.cost if measurement and measurement.cost.find_max_cycles else None


def running_cost(encoding: Encoding, rig: Rig, quick_cycles: int = QUICK_CYCLES) -> Cost | None:
    """As `full_cost`, from one build in place of six, and so with no flash or static RAM."""
    library, predicted = library_source(encoding), encoding.predicted
    if not (program := build_probe(library, rig, calls=Calls.PREFIXES)):
        return None
    if program.sizes.static_ram_bytes + predicted.ram_bytes + PROBE_RAM_BYTES > rig.ram_bytes:
        return None
    probe = Probe(program, library, rig)
    found = time_lookups(probe, _search(encoding, quick_cycles))
    subset_cycles, stack_bytes = time_subsets(probe, found.slow_texts), probe.peak_stack_bytes
    return Cost(
        ram_bytes=stack_bytes,
        get_max_cycles=found.get_cycles,
        contains_max_cycles=found.contains_cycles,
        find_max_cycles=max(map(probe.find, found.slow_texts)),
        prefix_max_cycles=time_prefixes(probe, found.slow_texts),
        subset_max_cycles=subset_cycles,
        query_ram_bytes=probe.peak_stack_bytes - stack_bytes + probe.cursor_bytes(),
    )


def _search(encoding: Encoding, quick_cycles: int) -> Search:
    affordable = MOST_STRINGS * quick_cycles // encoding.predicted.max_cycles
    return Search(
        quick=len(encoding.block_ends) > CALLS,
        strings=_strings(encoding, min(MOST_STRINGS, max(LEAST_STRINGS, affordable))),
        sample_cycles=CALLS * min(quick_cycles, encoding.predicted.lookup_cycles),
    )


def _strings(encoding: Encoding, count: int) -> list[str]:
    """Strings that are slow to read, and then words and their prefixes."""
    words, chance = encoding.words, Random(0)
    last, longest = words.alphabet[-1], words.max_length
    strings = [
        last * (longest + 1),
        last * longest,
        encoding.order[-1],
        words.alphabet[0] * longest,
    ]
    while len(strings) < count:
        word = chance.choice(words.words)
        strings += [word, word[:-1], word[:-1].ljust(longest, last)]
    return strings
