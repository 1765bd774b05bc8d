"""The sharing of the eight glyphs, on the host, over more screens than a game would show."""

import ctypes
import random
import subprocess
from pathlib import Path

import pytest

from wordkiln.core.bundle import bundled
from wordkiln.core.tools.compiler import host_compiler

SIGNS = range(0x80, 0x100)
SPACE = ord(" ")


class Glyphs:
    """Each sign's shape is its own number, so a glyph tells which sign it holds."""

    def __init__(self, library):
        self.library = ctypes.CDLL(library)
        self.library.glyphs_prepare.restype = ctypes.c_bool
        self.library.glyphs_code.restype = ctypes.c_uint8
        self.glyphs = (ctypes.c_uint8 * 8 * 8).in_dll(self.library, "glyphs")
        self.shown = {}

    def show(self, cells):
        """How many times the screen was drawn. No glyph may be wrong at any of them."""
        for drawings in (1, 2):
            is_whole = self.library.glyphs_prepare(bytes(cells[:16]), bytes(cells[16:]))
            self._check_shown()
            codes = {cell: self.library.glyphs_code(cell) for cell in cells if cell in SIGNS}
            self.shown = {sign: code for sign, code in codes.items() if code != SPACE}
            self._check_shown()
            if is_whole:
                return drawings
        raise AssertionError("two drawings must be enough")

    def _check_shown(self):
        assert all(
            bytes(self.glyphs[code]) == bytes([sign] * 8) for sign, code in self.shown.items()
        )


@pytest.fixture(scope="module")
def glyphs(tmp_path_factory):
    folder, firmware = tmp_path_factory.mktemp("glyphs"), bundled("firmware/src")
    shapes = ", ".join(str(sign) for sign in SIGNS for _ in range(8))
    (folder / "signs.h").write_text(f"#define SIGN_COUNT 128\n#define SIGN_GLYPHS {shapes}\n")
    sources = [firmware / "hardware/glyphs.c", Path(__file__).with_name("glyphs_host.c")]
    flags = ["-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", f"-I{firmware}", f"-I{folder}"]
    subprocess.run([host_compiler(), *flags, *sources, "-o", folder / "glyphs.so"], check=True)
    return Glyphs(folder / "glyphs.so")


def test_any_screen_follows_any_other_and_is_drawn_twice_only_if_it_must_be(glyphs):
    chance = random.Random(1)
    for _ in range(2_000):
        signs = chance.sample(SIGNS[-chance.choice([9, 14, 128]) :], chance.randint(0, 8))
        cells = chance.choices([*signs, *b"a "], k=32)
        before, after = set(glyphs.shown), set(cells) & set(SIGNS)
        assert glyphs.show(cells) == (1 if len(before | after) <= 8 else 2)
        assert set(glyphs.shown) == after


def test_a_ninth_sign_is_left_blank(glyphs):
    glyphs.show(SIGNS[20:28])
    glyphs.show(SIGNS[:9])
    assert list(glyphs.shown) == list(SIGNS[:8])
