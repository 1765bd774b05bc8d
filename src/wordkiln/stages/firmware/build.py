"""Build a game over a list of words, and check that it fits a board."""

import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from wordkiln.library.codecs.encoding import Encoding
from wordkiln.library.targets.avr.boards import BOARDS, FLASH_BYTES, RAM_BYTES
from wordkiln.library.targets.avr.stack import peak_stack_bytes
from wordkiln.library.targets.avr.toolchain import avr_toolchain
from wordkiln.stages.firmware.game import HandheldGame, Headers
from wordkiln.stages.firmware.project import Project, run_platformio

LIBRARY_SECTION = re.compile(
    r"^ \.(?:text|progmem|data|rodata)\S*\s+0x[0-9a-f]+ +(0x[0-9a-f]+) .*\bwords\.o$", re.MULTILINE
)


@dataclass(frozen=True)
class Firmware:
    """A build of a game. `hex` is None if it is too big to link, and sizes are then estimates."""

    project: Project
    hex: str | None
    words_bytes: int
    decoder_bytes: int
    game_bytes: int
    static_ram_bytes: int = 0
    stack_bytes: int = 0

    @property
    def encoding(self) -> Encoding:
        return self.project.encoding

    @property
    def flash_bytes(self) -> int:
        return self.words_bytes + self.decoder_bytes + self.game_bytes

    @property
    def ram_bytes(self) -> int:
        return self.static_ram_bytes + self.stack_bytes

    def fits(self, board: str) -> bool:
        return self.flash_bytes <= BOARDS[board].flash_limit and self.ram_bytes <= RAM_BYTES


def headers_of(game: HandheldGame, encoding: Encoding) -> Headers:
    return game.headers(replace(encoding.words, numbering=tuple(encoding.order)))


def build_firmware(game: HandheldGame, encoding: Encoding, kit: str) -> Firmware:
    headers = headers_of(game, encoding)
    project = Project(game.name, kit, encoding, headers.files)
    words_bytes = encoding.data_bytes + headers.data_bytes
    if words_bytes >= FLASH_BYTES:
        decoder_bytes = encoding.predicted.flash_bytes - encoding.data_bytes
        return Firmware(project, None, words_bytes, decoder_bytes, game.rough_bytes)

    toolchain = avr_toolchain()
    with tempfile.TemporaryDirectory(prefix="wordkiln-") as scratch:
        folder = Path(scratch)
        project.write_offline(folder)
        elf = run_platformio(folder, toolchain)
        sizes = toolchain.sizes(elf)
        library_bytes = _library_bytes((folder / ".pio/firmware.map").read_text(errors="replace"))
        return Firmware(
            project,
            hex=toolchain.hex(elf),
            words_bytes=words_bytes,
            decoder_bytes=library_bytes - encoding.data_bytes,
            game_bytes=sizes.flash_bytes - library_bytes - headers.data_bytes,
            static_ram_bytes=sizes.static_ram_bytes,
            stack_bytes=peak_stack_bytes(toolchain.run("objdump", "-d", "--no-show-raw-insn", elf)),
        )


def size_report(firmware: Firmware, board: str) -> dict[str, object]:
    """The contents of size.json."""
    return {
        "game": firmware.project.game,
        "board": board,
        "kit": firmware.project.kit,
        "words": len(firmware.encoding.words),
        "codec": firmware.encoding.codec,
        "flash_bytes": firmware.flash_bytes,
        "flash_limit": BOARDS[board].flash_limit,
        "words_bytes": firmware.words_bytes,
        "tables_bytes": firmware.words_bytes - firmware.encoding.data_bytes,
        "decoder_bytes": firmware.decoder_bytes,
        "game_bytes": firmware.game_bytes,
        "ram_bytes": firmware.ram_bytes,
        "ram_limit": RAM_BYTES,
        "stack_bytes": firmware.stack_bytes,
        "compiler": avr_toolchain().version(),
    }


def _library_bytes(link_map: str) -> int:
    linked = link_map.partition("Linker script and memory map")[2]
    return sum(int(size, 16) for size in LIBRARY_SECTION.findall(linked))
