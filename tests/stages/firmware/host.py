"""The game's logic, compiled for this machine."""

import ctypes
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.stages.firmware.hd44780 import IN_BOTH_ROMS, read_glyph
from tests.stages.firmware.player import Player
from wordkiln.core.bundle import bundled
from wordkiln.core.tools.compiler import host_compiler
from wordkiln.library.choose import encode
from wordkiln.library.codecs.emit import library_source
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.build import headers_of

TICKS_PER_SECOND = 125
NO_CURSOR = 0xFF
FIRST_SIGN = 0x80


def compile_logic(game, words, folder):
    encoding = encode(game.library(WordList.of(words)), "raw", 100)
    library_source(encoding).write(folder)
    for name, text in headers_of(game, encoding).files.items():
        (folder / name).write_text(text)
    firmware = bundled("firmware/src")
    logic = [*firmware.glob("common/*.c"), *firmware.glob(f"games/{game.name}/*.c")]
    sources = [*logic, folder / "words.c", Path(__file__).with_name("host.c")]
    flags = ["-std=gnu11", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"]
    output = folder / "game.so"
    command = [host_compiler(), *flags, f"-I{firmware}", f"-I{folder}", *sources, "-o", output]
    subprocess.run(command, check=True)
    return output


class HostGame(Player):
    """The logic just after power-on."""

    patience = 0

    def __init__(self, library, eeprom=b"\xff" * 256):
        # Loading the same file again would share its variables.
        with tempfile.NamedTemporaryFile(dir=library.parent, delete=False) as copy:
            self.game = ctypes.CDLL(shutil.copy(library, copy.name))
        self.eeprom = (ctypes.c_uint8 * 256).in_dll(self.game, "eeprom")
        self.eeprom_writes = (ctypes.c_uint32 * 256).in_dll(self.game, "eeprom_writes")
        self.eeprom[:] = eeprom
        self.down = 0
        self.busy = False
        self.game.game_start()

    def set_buttons(self, down):
        self.down = down

    def wait(self, seconds):
        self.game.run_ticks(round(seconds * TICKS_PER_SECOND), self.down, self.busy)

    @property
    def rows(self):
        """As the display would show them."""
        assert not ctypes.c_uint32.in_dll(self.game, "crowded_screens").value, "a ninth glyph"
        rows = (ctypes.c_char * 17 * 2).in_dll(self.game, "rows")
        return ["".join(map(self._read, row.value)) for row in rows]

    def _read(self, cell):
        if cell >= FIRST_SIGN:
            shapes = (ctypes.c_uint8 * 8 * 128).in_dll(self.game, "shapes")
            return read_glyph(shapes[cell - FIRST_SIGN])
        assert cell in IN_BOTH_ROMS
        return chr(cell).upper()

    @property
    def cursor(self):
        column = ctypes.c_uint8.in_dll(self.game, "cursor").value
        return None if column == NO_CURSOR else column

    @property
    def sleeps(self):
        return ctypes.c_uint32.in_dll(self.game, "sleeps").value
