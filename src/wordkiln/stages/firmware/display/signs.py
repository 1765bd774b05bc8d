"""A game's text as one byte a cell, and the tables that the firmware needs to show it.

A cell below `FIRST_SIGN` is ASCII, which the display has in its ROM. The rest are *signs*: the
game's pictures, and then the capitals that the font must supply.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordkiln.core.errors import UserError
from wordkiln.stages.firmware.display.font import GLYPH_ROWS, IN_ROM, Glyph, glyph_of, letters_of
from wordkiln.stages.firmware.game import Headers, Macros, c_header

FIRST_SIGN = 0x80
MAX_SIGNS = 0x100 - FIRST_SIGN


@dataclass(frozen=True)
class Signs:
    pictures: Mapping[str, Glyph]
    capitals: Mapping[str, str]
    """What the display shows for each letter of the words."""
    texts: Mapping[str, Sequence[str]]
    """The capitals of each of the display's words."""
    longest_word: int

    def cells(self, text: str) -> bytes:
        """Of text that is spelled as the words are."""
        return bytes(self._cells[letter] for letter in letters_of(text))

    def literal(self, text: str) -> str:
        return c_string(self.cells(text))

    def headers(self) -> Headers:
        """The pictures count as part of the game, and the letters as part of its words."""
        spelling_bytes = len(self._spellings) * (self._longest_spelling + 2)
        return Headers(
            {"signs.h": self._signs_header(), "texts.h": self._texts_header()},
            data_bytes=len(self._glyphs) * GLYPH_ROWS + spelling_bytes,
        )

    @cached_property
    def _glyphs(self) -> dict[str, Glyph]:
        shown = set(self.capitals.values()).union(*self.texts.values()) - IN_ROM
        room = MAX_SIGNS - len(self.pictures)
        if len(shown) > room:
            raise UserError(
                f"The game would show {len(shown)} different letters beyond A to Z, and it can "
                f"hold {room}. Give it words of fewer languages."
            )
        glyphs: dict[str, Glyph] = {}
        by_look: dict[bytes, str] = {}
        for capital in sorted(shown):
            if not (glyph := glyph_of(capital)):
                raise ValueError(f"{capital!r} has no shape, so its word must be left out")
            twin = by_look.setdefault(glyph[:-1], capital)  # the cursor hides the last row
            if twin != capital:
                raise UserError(
                    f"{twin!a} and {capital!a} would look the same on the display, as {twin}. "
                    "Spell the words with one of them."
                )
            glyphs[capital] = glyph
        return glyphs

    @cached_property
    def _cells_of_capitals(self) -> dict[str, int]:
        signs = enumerate(self._glyphs, FIRST_SIGN + len(self.pictures))
        return {each: ord(each) for each in IN_ROM} | {capital: cell for cell, capital in signs}

    @cached_property
    def _cells(self) -> dict[str, int]:
        """An ASCII letter stays in lower case, so that a word of them needs no conversion."""
        return {
            letter: ord(letter)
            if letter.isascii() and capital in IN_ROM
            else self._cells_of_capitals[capital]
            for letter, capital in self.capitals.items()
        }

    @cached_property
    def _spellings(self) -> dict[bytes, int]:
        """The cell of each letter whose UTF-8 is not its cell. Longest first, so ẹ́ precedes ẹ."""
        cells = {letter.encode(): cell for letter, cell in self._cells.items()}
        return {
            utf8: cells[utf8]
            for utf8 in sorted(cells, key=len, reverse=True)
            if utf8 != bytes([cells[utf8]])
        }

    @property
    def _longest_spelling(self) -> int:
        return max(map(len, self._spellings), default=0)

    def _signs_header(self) -> str:
        glyphs = {**self.pictures, **self._glyphs}
        rows = [f"{', '.join(f'0x{row:02X}' for row in glyph)}," for glyph in glyphs.values()]
        spellings = [
            f"{{{c_string(utf8)}, 0x{cell:02X}}}," for utf8, cell in self._spellings.items()
        ]
        pictures = {
            f"PICTURE_{name.upper()}": f"((char)0x{cell:02X})"
            for cell, name in enumerate(self.pictures, FIRST_SIGN)
        }
        macros: Macros = {
            "WORD_MAX_CELLS": self.longest_word,
            **pictures,
            "SIGN_COUNT": len(glyphs),
            "SIGN_GLYPHS": rows,
            "SPELLING_COUNT": len(self._spellings),
            "SPELLING_MAX_BYTES": self._longest_spelling,
            "SPELLINGS": spellings,
        }
        return c_header("the cells beyond ASCII", macros)

    def _texts_header(self) -> str:
        macros = {
            f"TEXT_{key.upper()}": c_string(bytes(map(self._cells_of_capitals.__getitem__, text)))
            for key, text in self.texts.items()
        }
        return c_header("the display's words, as cells", macros)


def c_string(data: bytes) -> str:
    """Octal escapes end after three digits, and leave no quote, trigraph or end of a comment."""
    escaped = re.sub(rb"[^A-Za-z0-9 ]", lambda found: b"\\%03o" % found[0][0], data)
    return f'"{escaped.decode()}"'
