"""Build probe.c round a library, and make checked calls in it on a simulated chip."""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from pathlib import Path

from wordkiln.core.bundle import package_data
from wordkiln.library.codecs.emit import Library
from wordkiln.library.codecs.encoding import WrongWordError
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.bench.rig import Program, Rig, StuckError

PROBE = package_data("library/targets/bench/probe.c")
FUNCTIONS = ("get", "contains", "find", "has_prefix", "start", "next")
"""In the order of probe.c."""


class Calls(IntEnum):
    """Which functions a program calls. Each includes those before."""

    BASIC = 0
    SUBSETS = 1
    FIND = 2
    PREFIXES = 3


def text_bytes(words: WordList) -> int:
    """Room for a string of the widest letters that is one too long."""
    return (words.max_length + 1) * len(max(words.alphabet).encode()) + 1


def emptied(library: Library) -> Library:
    """The library with functions that do nothing, to show what the rest of a program takes."""
    heads = re.findall(r"^((bool|void) \w+\(.*\));$", library.header, re.MULTILINE)
    get, contains, *rest = (
        f"{head} {{ {'return false;' if kind == 'bool' else ''} }}" for head, kind in heads
    )
    lines = [f'#include "{library.prefix}.h"', get, contains, "#ifndef WORDKILN_BASIC", *rest]
    return replace(library, source="\n".join([*lines, "#endif\n"]))


def build_probe(
    library: Library, rig: Rig, flags: Sequence[str] = (), calls: Calls = Calls.BASIC
) -> Program | None:
    """None if it does not fit the chip."""
    with tempfile.TemporaryDirectory() as folder:
        sources = library.write_with_caller(PROBE, Path(folder))
        defines = [f"-DTEXT_BYTES={text_bytes(library.encoding.words)}", f"-DCALLS={calls:d}"]
        program = rig.build(sources, [*defines, *flags])
    if not program or program.sizes.flash_bytes > rig.flash_bytes:
        return None
    return program if program.sizes.static_ram_bytes <= rig.ram_bytes else None


class Probe:
    """Each call checks its result, and returns its cycles. The subset "" is the whole list."""

    def __init__(self, program: Program, library: Library, rig: Rig) -> None:
        self.chip, self.family = rig.start(program), rig.family
        self.symbols, self.prefix = program.symbols, library.prefix
        self.encoding = encoding = library.encoding
        self.lists = {"": encoding.order, **encoding.subsets}
        self.numbers = {
            name: {word: number for number, word in enumerate(words)}
            for name, words in self.lists.items()
        }
        self.functions = list(FUNCTIONS)
        self.functions += (f"{name}_{call}" for name in encoding.subsets for call in FUNCTIONS[:2])
        self.text_bytes = text_bytes(encoding.words)
        self.max_cycles = 100 * encoding.predicted.max_cycles + 50_000_000
        self.peak_stack_bytes = 0
        self.due: set[str] = set()

    def cursor_bytes(self) -> int:
        """Only a program that calls the functions for prefixes has a cursor."""
        return int.from_bytes(self.chip.read(self.symbols["cursor_bytes"], 2), "little")

    def get(self, index: int, subset: str = "") -> int:
        index_bytes = self.encoding.words.index_bytes
        self.chip.write(self.symbols["word_index"], index.to_bytes(index_bytes, "little"))
        answer, cycles = self._call(function := f"{subset}_get" if subset else "get")
        text, expected = self._read_text(), self.lists[subset][index]
        if not answer or text != expected:
            raise self._wrong(f"words_{function}({index}) gave {text!r}, not {expected!r}")
        return cycles

    def contains(self, word: str, subset: str = "") -> int:
        word = self._write_text(word)
        answer, cycles = self._call(function := f"{subset}_contains" if subset else "contains")
        if answer != (word in self.numbers[subset]):
            raise self._wrong(f"words_{function}({word!r}) gave {answer}")
        return cycles

    def find(self, word: str) -> int:
        word = self._write_text(word)
        answer, cycles = self._call("find")
        data = self.chip.read(self.symbols["found_index"], self.encoding.words.index_bytes)
        found = int.from_bytes(data, "little") if answer else None
        if found != self.numbers[""].get(word):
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

    def _write_text(self, text: str) -> str:
        """Returns as much as there was room for."""
        data = text.encode()[: self.text_bytes - 1]
        self.chip.write(self.symbols["text"], data + b"\0")
        return data.decode(errors="replace")

    def _read_text(self) -> str:
        data = self.chip.read(self.symbols["text"], self.text_bytes)
        return data.partition(b"\0")[0].decode(errors="replace")

    def _call(self, function: str) -> tuple[bool, int]:
        number = self.functions.index(function)
        self.chip.write(self.symbols["function"], number.to_bytes(2, "little"))
        self.chip.write(self.symbols["requested"], b"\1")
        try:
            call = self.chip.serve(self.symbols[f"{self.prefix}_{function}"], self.max_cycles)
        except StuckError:
            raise self._wrong(f"the {self.encoding.codec} decoder hung or crashed") from None
        self.peak_stack_bytes = max(self.peak_stack_bytes, call.stack_bytes)
        return self.chip.read(self.symbols["answer"], 1) == b"\1", call.cycles

    def _wrong(self, fault: str) -> WrongWordError:
        return WrongWordError(f"on {self.family}, {fault}")
