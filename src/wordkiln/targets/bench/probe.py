"""Build probe.c round a library, and make checked calls in it on a simulated chip."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from wordkiln.codecs.emit import Library
from wordkiln.codecs.encoding import WrongWordError
from wordkiln.codecs.word_list import WordList
from wordkiln.core.bundle import package_data
from wordkiln.targets.bench.rig import Program, Rig, StuckError


def text_bytes(words: WordList) -> int:
    """Room for a string of the widest letters that is one too long."""
    return (words.max_length + 1) * len(max(words.alphabet).encode()) + 1


def build_probe(library: Library, rig: Rig, flags: Sequence[str] = ()) -> Program | None:
    """None if it does not fit the chip."""
    with tempfile.TemporaryDirectory() as folder:
        sources = library.write_with_caller(package_data("targets/bench/probe.c"), Path(folder))
        program = rig.build(sources, [f"-DTEXT_BYTES={text_bytes(library.encoding.words)}", *flags])
    if not program or program.sizes.flash_bytes > rig.flash_bytes:
        return None
    return program if program.sizes.static_ram_bytes <= rig.ram_bytes else None


class Probe:
    """Each call checks its result, and returns its cycles."""

    def __init__(self, program: Program, library: Library, rig: Rig) -> None:
        self.chip = rig.start(program)
        self.family = rig.family
        self.symbols = program.symbols
        self.prefix = library.prefix
        self.encoding = encoding = library.encoding
        self.words = set(encoding.order)
        self.text_bytes = text_bytes(encoding.words)
        self.patience = 100 * encoding.predicted.max_cycles + 50_000_000
        self.peak_stack_bytes = 0

    def get(self, index: int) -> int:
        index_bytes = self.encoding.words.index_bytes
        self.chip.write(self.symbols["word_index"], index.to_bytes(index_bytes, "little"))
        answer, cycles = self._call("get")
        text = self.chip.read(self.symbols["text"], self.encoding.words.max_bytes + 1)
        expected = self.encoding.order[index]
        if not answer or not text.startswith(expected.encode() + b"\0"):
            raise self._wrong(f"words_get({index}) gave {text!r}, not {expected!r}")
        return cycles

    def contains(self, word: str) -> int:
        text = word.encode()[: self.text_bytes - 1]
        self.chip.write(self.symbols["text"], text + b"\0")
        answer, cycles = self._call("contains")
        if answer != (text.decode(errors="replace") in self.words):
            raise self._wrong(f"words_contains({word!r}) gave {answer}")
        return cycles

    def _call(self, function: str) -> tuple[bool, int]:
        self.chip.write(self.symbols["by_number"], bytes([function == "get"]))
        self.chip.write(self.symbols["requested"], b"\1")
        try:
            call = self.chip.serve(self.symbols[f"{self.prefix}_{function}"], self.patience)
        except StuckError:
            raise self._wrong(f"the {self.encoding.codec} decoder hung or crashed") from None
        self.peak_stack_bytes = max(self.peak_stack_bytes, call.stack_bytes)
        return self.chip.read(self.symbols["answer"], 1) == b"\1", call.cycles

    def _wrong(self, fault: str) -> WrongWordError:
        return WrongWordError(f"on {self.family}, {fault}")
