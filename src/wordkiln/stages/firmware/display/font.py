"""The 5x8 shape of any Latin capital, drawn whole or put together from a body and its marks."""

import re
import unicodedata
from functools import cache

from wordkiln.core.bundle import bundled

Glyph = bytes
"""Eight rows from the top. In each, bit 4 is the leftmost of five pixels."""
Drawings = dict[str, bytes]

GLYPH_ROWS = 8
MARK_HOLDER = "◌"
HORN, CEDILLA, COMMA_BELOW = "\u031b", "\u0327", "\u0326"
COMMA_FOR_CEDILLA = "GKLNR"  # Latvian's, which Unicode files under the cedilla
# The two character ROMs differ at \ and ~, and the driver takes all from `a` up for lower case.
IN_ROM = frozenset(map(chr, range(ord(" "), ord("a")))) - {"\\"}


def letters_of(word: str) -> list[str]:
    """One for each cell. A mark stays with its letter where Unicode has no character for both."""
    return list(word) if word.isascii() else re.findall(r"(?s).[\u0300-\u036f]*", word)


def capital_of(letter: str) -> str:
    """A letter stays as it is if its capital would be another letter's, as ß's and ı's would."""
    capital = unicodedata.normalize("NFC", letter.upper())
    return capital if unicodedata.normalize("NFC", capital.lower()) == letter else letter


@cache
def glyph_of(capital: str) -> Glyph | None:
    """None if the font has no shape for it."""
    rows = _font()["whole"].get(capital) or _composed(capital)
    return rows and rows.ljust(GLYPH_ROWS, b"\0")


@cache
def capitals_by_glyph() -> dict[Glyph, str]:
    """For reading a display: all that the font draws whole, and each body with any of its marks."""
    font = _font()
    above, below = ["", *font["above"], *font["stacked"]], ["", *font["below"]]
    marked = (body + low + high for body in font["bodies"] for low in below for high in above)
    capitals = {unicodedata.normalize("NFC", each) for each in [*font["whole"], *marked]}
    longest_first = sorted(capitals, key=lambda capital: (-len(capital), capital))
    return {glyph: capital for capital in longest_first if (glyph := glyph_of(capital))}


def read_art(art: str) -> bytes:
    """Rows of five `#` or `.`, parted by white space."""
    rows = art.split()
    if not all(re.fullmatch("[#.]{5}", row) for row in rows):
        raise ValueError(f"each row must be five of '#' and '.': {rows}")
    return bytes(int(row.replace("#", "1").replace(".", "0"), 2) for row in rows)


def _composed(capital: str) -> bytes | None:
    font = _font()
    base, *marks = list(unicodedata.normalize("NFD", capital))
    if HORN in marks:
        marks.remove(HORN)
        base = unicodedata.normalize("NFC", base + HORN)
    if base in COMMA_FOR_CEDILLA:
        marks = [COMMA_BELOW if mark == CEDILLA else mark for mark in marks]
    low = "".join(mark for mark in marks if mark in font["below"])
    high = "".join(mark for mark in marks if mark not in font["below"])
    try:
        if low and high:
            return font["above"][high] + font["squat bodies"][base] + font["below"][low][:2]
        if low:
            return font["bodies"][base] + font["below"][low]
        mark = (font["above"] | font["stacked"])[high]
        return mark + (b"\0" + font["squat bodies"][base] if mark[-1] else font["bodies"][base])
    except KeyError:
        return None


@cache
def _font() -> dict[str, Drawings]:
    text = bundled("resources/display/font.txt").read_text(encoding="utf-8")
    _, *parts = re.split(r"(?m)^\[(.+)\]$", re.sub(r"(?m)^;.*\n", "", text))
    return {name: _drawings(part) for name, part in zip(parts[::2], parts[1::2], strict=True)}


def _drawings(section: str) -> Drawings:
    drawings = {}
    for strip in section.strip().split("\n\n"):
        for name, *rows in zip(*map(str.split, strip.splitlines()), strict=True):
            drawings[name.removeprefix(MARK_HOLDER)] = read_art(" ".join(rows))
    return drawings
