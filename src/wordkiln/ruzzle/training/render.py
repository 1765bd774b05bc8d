"""Draw a board as a phone's screen would show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from wordkiln.ruzzle.rules.board import SIDE, Bonus
from wordkiln.ruzzle.training.fonts import text_mask
from wordkiln.ruzzle.training.style import BLACK, WHITE, Colour, Style, mix
from wordkiln.ruzzle.vision.crops import UNIT_SQUARE, Pixels

PITCH = 96
MARGIN = 24
SIZE = SIDE * PITCH + 2 * MARGIN
CORNERS = UNIT_SQUARE * SIDE * PITCH + MARGIN - 0.5


@dataclass(frozen=True)
class Tile:
    text: str
    value: int
    bonus: Bonus = Bonus.NONE


def render_board(tiles: Sequence[Tile], style: Style, swipe: Sequence[int] = ()) -> Pixels:
    """A square picture whose cells lie within `CORNERS`. The tiles along `swipe` are lit."""
    canvas = Image.new("RGB", (SIZE, SIZE), style.background)
    for start, end in pairwise(swipe):
        if abs(start % SIDE - end % SIDE) <= 1 and abs(start // SIDE - end // SIDE) <= 1:
            ImageDraw.Draw(canvas).line([place(start), place(end)], style.lit, PITCH // 8)
    for index, tile in enumerate(tiles):
        if index in swipe:
            _draw_lit_tile(canvas, index, tile, style, grown=index == swipe[-1])
        else:
            _draw_tile(canvas, index, tile, style)
    for index, tile in enumerate(tiles):
        if tile.bonus:
            lit = index in swipe and style.lit_badges
            colour = style.lit if lit else style.bonus_colours[tile.bonus]
            _draw_badge(canvas, index, style.badge_texts[tile.bonus], colour, style)
    return np.array(canvas)


def place(tile: int, within: tuple[float, float] = (0.5, 0.5)) -> tuple[int, int]:
    """The pixel at a place in a tile's cell."""
    row, column = divmod(tile, SIDE)
    return round(MARGIN + (column + within[0]) * PITCH), round(MARGIN + (row + within[1]) * PITCH)


def _draw_tile(canvas: Image.Image, index: int, tile: Tile, style: Style) -> None:
    edge = mix(style.face, BLACK, style.shading * 0.4)
    if tile.bonus and style.coloured_border:
        edge = style.bonus_colours[tile.bonus]
    size, rounding, shading = style.tile_size, style.rounding, style.shading
    shadow = _square(size + 0.02, rounding, opacity=round(shading * 400), blur=1.5)
    _paint(canvas, shadow, place(index, (0.5, 0.52)), BLACK)
    _paint_shaded(canvas, _square(size, rounding), place(index), edge, shading)
    face = _square(size - 2 * style.border, rounding * 0.6)
    _paint(canvas, face, place(index, (0.5, 0.495)), style.face)
    _draw_lettering(canvas, index, tile, style, style.ink, 1)


def _draw_lit_tile(canvas: Image.Image, index: int, tile: Tile, style: Style, grown: bool) -> None:
    zoom = 1.1 if grown else 1.02
    size, centre = style.tile_size * zoom, place(index)
    glow = _square(size + style.glow, style.rounding * 1.5, opacity=210, blur=1 + 25 * style.glow)
    _paint(canvas, glow, centre, mix(style.lit, WHITE, style.shading))
    rim = mix(style.lit, (190, 50, 0), style.shading * 1.5)
    _paint_shaded(canvas, _square(size, style.rounding), centre, rim, style.shading)
    _paint(canvas, _square(size - 2 * style.border, style.rounding * 0.6), centre, rim)
    _paint(canvas, _square(size * 0.7, 0.2, blur=6), centre, mix(style.lit, (255, 230, 0), 0.3))
    _draw_lettering(canvas, index, tile, style, mix(style.ink, (130, 40, 0), 0.6), zoom)


def _draw_lettering(
    canvas: Image.Image, index: int, tile: Tile, style: Style, ink: Colour, zoom: float
) -> None:
    letter = _text(style.font, tile.text, style.letter_height * zoom, style.letter_stretch)
    _paint(canvas, letter, place(index, style.letter_centre), ink)
    if style.value_height:
        value = _text(style.font, str(tile.value), style.value_height * zoom)
        _paint(canvas, value, place(index, style.value_centre), ink)


def _draw_badge(canvas: Image.Image, index: int, text: str, colour: Colour, style: Style) -> None:
    centre, outer = place(index, style.badge_centre), style.badge_radius
    inner = outer - style.badge_ring
    if style.badge_ring:
        _paint(canvas, _square(2 * outer, outer * style.badge_roundness), centre, WHITE)
    disc = _square(2 * inner, inner * style.badge_roundness)
    _paint_shaded(canvas, disc, centre, colour, style.shading * 0.6)
    label = _text(style.badge_font, text, style.badge_text_height, style.badge_text_stretch)
    _paint(canvas, label, centre, WHITE)


def _paint(
    canvas: Image.Image, mask: Image.Image, centre: tuple[int, int], paint: Colour | Image.Image
) -> None:
    canvas.paste(paint, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)


def _paint_shaded(
    canvas: Image.Image, mask: Image.Image, centre: tuple[int, int], colour: Colour, depth: float
) -> None:
    """Paint a shape that is lit from above."""
    _paint(canvas, mask, centre, _gradient(colour, depth, mask.width))


@lru_cache(maxsize=32)
def _gradient(colour: Colour, depth: float, size: int) -> Image.Image:
    stops = np.array([[mix(colour, WHITE, depth)], [colour], [mix(colour, BLACK, depth)]], np.uint8)
    return Image.fromarray(cv2.resize(stops, (size, size)))


@lru_cache(maxsize=32)
def _square(size: float, rounding: float, opacity: int = 255, blur: float = 0) -> Image.Image:
    """A rounded square, from each pixel's distance to its outline."""
    half = int(size * PITCH / 2 + 2 * blur) + 2
    offsets = np.abs(np.arange(-half, half, dtype=np.float32) + 0.5)
    beyond = np.maximum(offsets - (size / 2 - rounding) * PITCH, 0)
    outside = np.hypot(beyond, beyond[:, None]) - rounding * PITCH
    return Image.fromarray(((0.5 - outside / (1 + 3 * blur)).clip(0, 1) * opacity).astype(np.uint8))


@lru_cache(maxsize=64)
def _text(font: Path, text: str, height: float, stretch: float = 1) -> Image.Image:
    mask, cap_height = text_mask(font, text)
    scale = height * PITCH / cap_height
    size = max(1, round(mask.shape[1] * scale * stretch)), round(mask.shape[0] * scale)
    return Image.fromarray(cv2.resize(mask, size, interpolation=cv2.INTER_AREA))
