"""Measure a word library on a simulated AVR, and check the words that it gives there."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordkiln.codecs.emit import Library
from wordkiln.codecs.encoding import Cost, Encoding, WrongWordError
from wordkiln.core.bundle import package_data
from wordkiln.core.progress import Progress
from wordkiln.targets.avr.boards import ATMEGA328P, Mcu
from wordkiln.targets.avr.simulator import Chip
from wordkiln.targets.avr.toolchain import ToolError, avr_toolchain
from wordkiln.targets.target import Measurement

FLAGS = ("-Os", "-mrelax", "-ffunction-sections", "-fdata-sections")
EMPTY_LIBRARY = """#include "{prefix}.h"
bool {prefix}_get({prefix}_index_t index, char *out) {{ return false; }}
bool {prefix}_contains(const char *word) {{ return false; }}
"""
STACK_POINTER = 0x5D
CALL_CYCLES = 2  # and one for each byte of the return address
TEXT_BYTES = 261  # as in probe.c
SAMPLE_CYCLES = 50_000_000
SLOW_WORDS_VARIED = 4


def measure(
    library: Library,
    *,
    mcu: Mcu = ATMEGA328P,
    every_word: bool = False,
    quick: bool = False,
    strings: Sequence[str] = (),
) -> Measurement | None:
    """None if the library cannot fit the chip. Raises UserError without avr-gcc or simavr.

    To reach a block's last word, a decoder goes through all the others. So each last word is
    checked and timed, then a spread of other words, near misses of the slowest, and `strings`.
    `quick` makes do with a spread of the blocks, where all would take more than a few seconds.
    """
    encoding = library.encoding
    if encoding.data_bytes > mcu.flash_bytes:
        return None
    program = _build(library, mcu)
    empty = _build(replace(library, source=EMPTY_LIBRARY.format(prefix=library.prefix)), mcu)
    if not program or not empty:
        return None
    probe = _Probe(program, library, mcu)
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
    ram_bytes = program.static_ram_bytes - empty.static_ram_bytes + probe.peak_stack_bytes
    flash_bytes = program.flash_bytes - empty.flash_bytes
    cost = Cost(flash_bytes, ram_bytes, max(get_cycles), max(contains_cycles.values()))
    return Measurement(cost, every_block=len(tried_ends) == len(block_ends))


def _spread(indexes: Sequence[int], encoding: Encoding) -> Sequence[int]:
    affordable = max(1, SAMPLE_CYCLES // encoding.predicted.max_cycles)
    # An odd step does not fall in with blocks of an even size.
    return indexes[:: -(-len(indexes) // affordable) | 1]


def _near_misses(words: list[str], encoding: Encoding) -> Iterator[str]:
    """Strings that sort just after a word, read from either end, and the last string of all."""
    last, longest = encoding.words.alphabet[-1], encoding.words.max_length
    for word in words:
        yield from (word[:-1] + last, last + word[1:], word + last, last + word)
        yield from (word.ljust(longest, last), word.rjust(longest, last))
    yield last * longest


@dataclass(frozen=True)
class _Program:
    hex_text: str
    symbols: dict[str, int]
    flash_bytes: int
    static_ram_bytes: int


def _build(library: Library, mcu: Mcu) -> _Program | None:
    tools = avr_toolchain()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sources = library.write_with_caller(package_data("targets/avr/probe.c"), folder)
        elf = folder / "probe.elf"
        try:
            flags = (f"-mmcu={mcu.name}", *FLAGS, "-Wl,--gc-sections")
            tools.run("gcc", *flags, *sources, "-o", elf, folder=folder)
        except ToolError as error:
            if "region `" in str(error):
                return None
            raise
        sizes = tools.sizes(elf)
        if sizes.flash_bytes > mcu.flash_bytes or sizes.static_ram_bytes > len(mcu.ram):
            return None
        return _Program(
            tools.hex(elf), tools.symbols(elf), sizes.flash_bytes, sizes.static_ram_bytes
        )


class _Probe:
    """Makes calls in the running probe.c. Each checks its result and returns its cycles."""

    def __init__(self, program: _Program, library: Library, mcu: Mcu) -> None:
        self.chip = Chip(program.hex_text, mcu=mcu)
        self.mcu = mcu
        self.symbols = program.symbols
        self.prefix = library.prefix
        self.encoding = encoding = library.encoding
        self.words = set(encoding.order)
        self.patience = 10 * encoding.predicted.max_cycles + 50_000_000
        self.peak_stack_bytes = 0
        self._run_to(self.symbols["await_request"])

    def get(self, index: int) -> int:
        index_bytes = self.encoding.words.index_bytes
        self.chip.write(self.symbols["word_index"], index.to_bytes(index_bytes, "little"))
        answer, cycles = self._call("get")
        text = self.chip.read(self.symbols["text"], self.encoding.words.max_bytes + 1)
        expected = self.encoding.order[index]
        if not answer or not text.startswith(expected.encode() + b"\0"):
            raise WrongWordError(f"on AVR, words_get({index}) gave {text!r}, not {expected!r}")
        return cycles

    def contains(self, word: str) -> int:
        text = word.encode()[: TEXT_BYTES - 1]
        self.chip.write(self.symbols["text"], text + b"\0")
        answer, cycles = self._call("contains")
        if answer != (text.decode(errors="replace") in self.words):
            raise WrongWordError(f"on AVR, words_contains({word!r}) gave {answer}")
        return cycles

    def _call(self, function: str) -> tuple[bool, int]:
        chip, address_bytes = self.chip, self.mcu.return_address_bytes
        chip.write(self.symbols["by_number"], bytes([function == "get"]))
        self._run_to(self.symbols[f"{self.prefix}_{function}"])
        stack = int.from_bytes(chip.read(STACK_POINTER, 2), "little")
        return_address = 2 * int.from_bytes(chip.read(stack + 1, address_bytes), "big")
        chip.reset_peak_stack()
        start = chip.cycles
        self._run_to(return_address)
        cycles = chip.cycles - start + CALL_CYCLES + address_bytes
        callers_bytes = self.mcu.ram[-1] - stack - address_bytes
        self.peak_stack_bytes = max(self.peak_stack_bytes, chip.peak_stack_bytes - callers_bytes)
        self._run_to(self.symbols["await_request"])
        return chip.read(self.symbols["answer"]) == b"\1", cycles

    def _run_to(self, address: int) -> None:
        self.chip.run(self.patience, until=address)
        if self.chip.program_counter != address:
            raise WrongWordError(f"on AVR, the {self.encoding.codec} decoder hung or crashed")
