"""Build the game over a list of words, and check that it fits a board."""

import re
import shutil
import tempfile
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from wordkiln.codecs.base import Encoding
from wordkiln.codecs.emit import library_source
from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError
from wordkiln.handheld.anagram.puzzles import avoided, avoided_header
from wordkiln.handheld.pio import run_platformio
from wordkiln.targets.avr.boards import BOARDS, FLASH_BYTES, RAM_BYTES
from wordkiln.targets.avr.stack import peak_stack_bytes
from wordkiln.targets.avr.toolchain import avr_toolchain
from wordkiln.words.read.word_file import read_entries

# Stands in for the game's size only where the words alone overflow every board.
ROUGH_GAME_BYTES = 1_800
LIBRARY_SECTION = re.compile(
    r"^ \.(?:text|progmem|data|rodata)\S*\s+0x[0-9a-f]+ +(0x[0-9a-f]+) .*\bwords\.o$", re.MULTILINE
)


@dataclass(frozen=True)
class Firmware:
    """A build of the game. `hex` is None if it is too big to link, and sizes are then estimates."""

    encoding: Encoding
    kit: str
    hex: str | None
    words_bytes: int
    decoder_bytes: int
    game_bytes: int
    static_ram_bytes: int = 0
    stack_bytes: int = 0

    @property
    def flash_bytes(self) -> int:
        return self.words_bytes + self.decoder_bytes + self.game_bytes

    @property
    def ram_bytes(self) -> int:
        return self.static_ram_bytes + self.stack_bytes


def build_firmware(encoding: Encoding, kit: str, excluded: Collection[str] = ()) -> Firmware:
    """No scramble will spell a word of `excluded` or of the blocklist."""
    blocklist = (entry.text for entry in read_entries(bundled("resources/blocklist.txt")))
    never_shown = avoided(encoding.words.words, [*blocklist, *excluded])
    avoided_bytes = len(never_shown) * (encoding.words.max_bytes + 1)
    words_bytes = encoding.data_bytes + avoided_bytes
    if words_bytes >= FLASH_BYTES:
        decoder_bytes = encoding.predicted.flash_bytes - encoding.data_bytes
        return Firmware(encoding, kit, None, words_bytes, decoder_bytes, ROUGH_GAME_BYTES)

    toolchain = avr_toolchain()
    with tempfile.TemporaryDirectory(prefix="wordkiln-") as scratch:
        project = Path(scratch)
        _copy_sources(project)
        library_source(encoding).write(project / "lib/words")
        (project / "lib/words/avoided.h").write_text(avoided_header(never_shown))
        elf = run_platformio(project, kit, toolchain)
        sizes = toolchain.sizes(elf)
        library_bytes = _library_bytes((project / "firmware.map").read_text(errors="replace"))
        return Firmware(
            encoding,
            kit,
            hex=toolchain.hex(elf),
            words_bytes=words_bytes,
            decoder_bytes=library_bytes - encoding.data_bytes,
            game_bytes=sizes.flash_bytes - library_bytes - avoided_bytes,
            static_ram_bytes=sizes.static_ram_bytes,
            stack_bytes=peak_stack_bytes(toolchain.run("objdump", "-d", "--no-show-raw-insn", elf)),
        )


def checked_hex(firmware: Firmware, board: str, codec: str) -> str:
    """The hex, if it fits. `codec` is the setting, so that the remedies suit it."""
    limit = BOARDS[board].flash_limit
    if firmware.hex is None or firmware.flash_bytes > limit:
        about = "" if firmware.hex else "about "
        roomier = [
            name for name, each in BOARDS.items() if each.flash_limit >= firmware.flash_bytes
        ]
        remedies = [
            "set firmware.fit to trim, which drops the rarest words",
            *(["set firmware.codec to auto, which picks the smallest"] if codec != "auto" else []),
            *([f"set firmware.board to {' or '.join(roomier)}"] if roomier else []),
            "give firmware.dictionary fewer words",
        ]
        raise UserError(
            f"The firmware is {about}{firmware.flash_bytes - limit:,} bytes over the flash limit "
            f"of {limit:,} bytes for board '{board}'. It needs {about}{firmware.flash_bytes:,}: "
            f"words {firmware.words_bytes:,}, decoder {firmware.decoder_bytes:,}, "
            f"game {firmware.game_bytes:,}. To make it fit, {'; or '.join(remedies)}."
        )
    if firmware.ram_bytes > RAM_BYTES:
        raise UserError(
            f"The firmware is {firmware.ram_bytes - RAM_BYTES:,} bytes over the RAM limit of "
            f"{RAM_BYTES:,} bytes. It needs {firmware.ram_bytes:,}: variables "
            f"{firmware.static_ram_bytes:,}, stack {firmware.stack_bytes:,}. "
            "To make it fit, set firmware.codec to fast, which needs little RAM."
        )
    return firmware.hex


def size_report(firmware: Firmware, board: str) -> dict[str, object]:
    """The contents of size.json."""
    return {
        "board": board,
        "kit": firmware.kit,
        "words": len(firmware.encoding.words),
        "codec": firmware.encoding.codec,
        "flash_bytes": firmware.flash_bytes,
        "flash_limit": BOARDS[board].flash_limit,
        "words_bytes": firmware.words_bytes,
        "decoder_bytes": firmware.decoder_bytes,
        "game_bytes": firmware.game_bytes,
        "ram_bytes": firmware.ram_bytes,
        "ram_limit": RAM_BYTES,
        "stack_bytes": firmware.stack_bytes,
        "compiler": avr_toolchain().version(),
    }


def _copy_sources(project: Path) -> None:
    """File by file, since an installed package's folders may be read-only and so would a copy."""
    sources = bundled("firmware")
    for source in filter(Path.is_file, sources.rglob("*")):
        target = project / source.relative_to(sources)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)


def _library_bytes(link_map: str) -> int:
    linked = link_map.partition("Linker script and memory map")[2]
    return sum(int(size, 16) for size in LIBRARY_SECTION.findall(linked))
