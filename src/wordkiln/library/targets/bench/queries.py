"""Measure and check numbers, prefixes, cursors and subsets on a simulated chip."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordkiln.library.codecs.emit import Library
from wordkiln.library.codecs.encoding import Cost
from wordkiln.library.targets.bench.probe import Calls, Probe, build_probe, emptied
from wordkiln.library.targets.bench.rig import Program, Rig

WORDS_WALKED = 3


class QueryProbe(Probe):
    """Makes the calls besides `get` and `contains`."""

    def __init__(self, program: Program, library: Library, rig: Rig) -> None:
        super().__init__(program, library, rig)
        self.subsets = self.encoding.subsets
        self.functions += (
            f"{name}_{call}" for name in self.subsets for call in ("get", "contains")
        )
        self.numbers = {word: number for number, word in enumerate(self.encoding.order)}
        self.due: set[str] = set()

    def find(self, word: str) -> int:
        word = self._write_text(word)
        answer, cycles = self._call("find")
        data = self.chip.read(self.symbols["found_index"], self.encoding.words.index_bytes)
        found = int.from_bytes(data, "little") if answer else None
        if found != self.numbers.get(word):
            raise self._wrong(f"words_find({word!r}) gave {found}")
        return cycles

    def has_prefix(self, prefix: str) -> int:
        prefix = self._write_text(prefix)
        answer, cycles = self._call("has_prefix")
        if answer != bool(self.encoding.words.starting_with(prefix)):
            raise self._wrong(f"words_has_prefix({prefix!r}) gave {answer}")
        return cycles

    def start(self, prefix: str) -> int:
        self.due = set(self.encoding.words.starting_with(self._write_text(prefix)))
        return self._call("start")[1]

    def next(self) -> int:
        answer, cycles = self._call("next")
        if not answer and self.due:
            raise self._wrong(f"words_next left out {min(self.due)!r}")
        if answer:
            if (word := self._read_text()) not in self.due:
                raise self._wrong(f"words_next gave {word!r}")
            self.due.remove(word)
        return cycles

    def subset_get(self, name: str, index: int) -> int:
        self._write_index(index)
        answer, cycles = self._call(f"{name}_get")
        if not answer or self._read_text() != self.subsets[name][index]:
            raise self._wrong(f"words_{name}_get({index}) gave {self._read_text()!r}")
        return cycles

    def subset_contains(self, name: str, word: str) -> int:
        word = self._write_text(word)
        answer, cycles = self._call(f"{name}_contains")
        if answer != (word in self.subsets[name]):
            raise self._wrong(f"words_{name}_contains({word!r}) gave {answer}")
        return cycles


class _Built(NamedTuple):
    """A running probe, and what the library adds to it."""

    probe: QueryProbe
    flash_bytes: int
    static_ram_bytes: int

    @property
    def ram_bytes(self) -> int:
        return self.static_ram_bytes + self.probe.peak_stack_bytes


def with_queries(
    basic: Cost, rig: Rig, library: Library, texts: Sequence[str], flags: Sequence[str]
) -> Cost | None:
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
    if not (finding := _built(library, rig, Calls.SUBSETS if has_subsets else Calls.FIND, flags)):
        return None if has_subsets else cost
    if has_subsets:
        cycles = _try_subsets(finding.probe, texts)
        ram_bytes = max(cost.ram_bytes, finding.ram_bytes)
        cost = replace(
            cost, flash_bytes=finding.flash_bytes, ram_bytes=ram_bytes, subset_max_cycles=cycles
        )
    if not (whole := _built(library, rig, Calls.PREFIXES, flags)):
        return cost
    probe = whole.probe
    find_cycles = max(map(probe.find, texts))
    prefix_cycles = max(_try_prefix(probe, text) for text in ["", texts[0][:-1], *texts])
    # A subset's functions may go deepest.
    _try_subsets(probe, texts[:1])
    return replace(
        cost,
        find_max_cycles=find_cycles,
        prefix_max_cycles=prefix_cycles,
        find_flash_bytes=finding.flash_bytes - cost.flash_bytes,
        prefix_flash_bytes=whole.flash_bytes - finding.flash_bytes,
        query_ram_bytes=whole.ram_bytes - cost.ram_bytes,
    )


def _built(library: Library, rig: Rig, calls: Calls, flags: Sequence[str]) -> _Built | None:
    if not (program := build_probe(library, rig, flags, calls)):
        return None
    empty = build_probe(emptied(library), rig, flags, calls)
    predicted, has_cursor = library.encoding.predicted, calls == Calls.PREFIXES
    ram_bytes = predicted.ram_bytes + predicted.query_ram_bytes * has_cursor
    if not empty or empty.sizes.static_ram_bytes + ram_bytes > rig.ram_bytes:
        return None
    static_bytes = program.sizes.static_ram_bytes - empty.sizes.static_ram_bytes
    probe = QueryProbe(program, library, rig)
    if has_cursor:
        static_bytes += int.from_bytes(
            probe.chip.read(program.symbols["cursor_bytes"], 2), "little"
        )
    return _Built(probe, program.sizes.flash_bytes - empty.sizes.flash_bytes, static_bytes)


def _try_prefix(probe: QueryProbe, prefix: str) -> int:
    cycles = [probe.has_prefix(prefix), probe.start(prefix)]
    cycles += (probe.next() for _ in range(min(WORDS_WALKED, len(probe.due) + 1)))
    return max(cycles)


def _try_subsets(probe: QueryProbe, texts: Sequence[str]) -> int:
    cycles = [0]
    for name, members in probe.subsets.items():
        numbers = {word: number for number, word in enumerate(members)}
        indexes = {len(members) - 1, *range(0, len(members), len(members) // len(texts) + 1)}
        indexes |= {numbers[text] for text in texts if text in numbers}
        cycles += (probe.subset_get(name, index) for index in indexes)
        cycles += (probe.subset_contains(name, text) for text in [*texts, members[-1]])
    return max(cycles)
