"""Draw a board as a phone's screen would, from masks and paint. Lengths are in tile pitches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from wordkiln.stages.ruzzle.rules.board import SIDE, USUAL_SHAPE, Bonus, Shape, neighbours
from wordkiln.stages.ruzzle.training.fonts import text_mask
from wordkiln.stages.ruzzle.training.style import BLACK, WHITE, Colour, Style, ink_on, mix
from wordkiln.stages.ruzzle.vision.crops import UNIT_SQUARE, Pixels

PITCH = 96
MARGIN = 24
SIZE = SIDE * PITCH + 2 * MARGIN
CORNERS = UNIT_SQUARE * SIDE * PITCH + MARGIN - 0.5
HINT_RED = (215, 60, 60)

Pixel = tuple[int, int]


@dataclass(frozen=True)
class Tile:
    text: str  # none for a hole
    value: int
    bonus: Bonus = Bonus.NONE
    faded: bool = False


def render_board(
    tiles: Sequence[Tile], style: Style, swipe: Sequence[int] = (), shape: Shape = USUAL_SHAPE
) -> Pixels:
    """The cells with `MARGIN` round them. The tiles along `swipe` are lit."""
    canvas = blank_canvas(shape, style.background)
    centres = [place(index, shape=shape) for index in range(shape.tiles)]
    trail = Image.new("L", canvas.size)
    for start, end in pairwise(swipe):
        if end in neighbours(shape)[start]:
            ImageDraw.Draw(trail).line([centres[start], centres[end]], 255, PITCH // 8)
    if swipe and not style.trail_on_top:
        canvas.paste(style.lit, mask=trail)
    for index, (tile, centre) in enumerate(zip(tiles, centres, strict=True)):
        if not tile.text:
            continue
        if index not in swipe:
            _draw_tile(canvas, centre, tile, style)
        elif style.flat_lit:
            _draw_tile(canvas, centre, tile, replace(style, face=style.lit, ink=ink_on(style.lit)))
        else:
            _draw_glowing_tile(canvas, centre, tile, style, grown=index == swipe[-1])
    for index, (tile, centre) in enumerate(zip(tiles, centres, strict=True)):
        if tile.bonus:
            colour = style.bonus_colours[tile.bonus]
            if index in swipe and style.lit_badges:  # the first tile is the first to fade back
                colour = mix(colour, style.lit, 0.55 if index == swipe[0] else 1)
                colour = mix(colour, (255, 225, 70), style.glow * 4 * (index != swipe[0]))
            _draw_badge(canvas, centre, style.badge_texts[tile.bonus], colour, style)
    if swipe and style.trail_on_top:
        colour = HINT_RED if len(swipe) % 2 else WHITE
        canvas.paste(colour, mask=trail.point(lambda level: level * (0.25 + 2.5 * style.glow)))
    return np.array(canvas)


def blank_canvas(shape: Shape, colour: Colour) -> Image.Image:
    width, height = (side * PITCH + 2 * MARGIN for side in (shape.columns, shape.rows))
    return Image.new("RGB", (width, height), colour)


def place(tile: int, within: tuple[float, float] = (0.5, 0.5), shape: Shape = USUAL_SHAPE) -> Pixel:
    """The pixel at a place in a tile's cell."""
    row, column = divmod(tile, shape.columns)
    return round(MARGIN + (column + within[0]) * PITCH), round(MARGIN + (row + within[1]) * PITCH)


def _at(centre: Pixel, within: tuple[float, float]) -> Pixel:
    x, y = (round(middle + (at - 0.5) * PITCH) for middle, at in zip(centre, within, strict=True))
    return x, y


def _draw_tile(canvas: Image.Image, centre: Pixel, tile: Tile, style: Style) -> None:
    face = style.face
    if tile.bonus and style.tint:
        bright = tuple(min(255, level * 3 // 2) for level in style.bonus_colours[tile.bonus])
        face = mix(face, bright, style.tint)
    edge = style.edge or mix(face, BLACK, style.shading * 0.4)
    if tile.bonus and style.coloured_border:
        edge = style.bonus_colours[tile.bonus]
    size, rounding, shading = style.tile_size, style.rounding, style.shading
    shadow = rounded_square(size + 0.02, rounding, opacity=round(shading * 400), blur=1.5)
    paint(canvas, shadow, _at(centre, (0.5, 0.52)), BLACK)
    paint_shaded(canvas, rounded_square(size, rounding), centre, edge, shading)
    inner = rounded_square(size - 2 * style.border, rounding * (0.85 if style.edge else 0.6))
    fill = _wood(face, style.grain, inner.size, centre) if style.grain else face
    paint(canvas, inner, _at(centre, (0.5, 0.495)), fill)
    _draw_lettering(canvas, centre, tile, style, mix(style.ink, face, 0.65 * tile.faded), 1)


def _wood(colour: Colour, depth: float, size: tuple[int, int], seed: Pixel) -> Image.Image:
    streaks = np.random.default_rng(seed).random((3, 30)[:: 1 if depth % 2 < 1 else -1], np.float32)
    levels = (cv2.resize(streaks, size)[..., None] - 0.5) * 2 * depth + np.array(colour, np.float32)
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))


def _draw_glowing_tile(
    canvas: Image.Image, centre: Pixel, tile: Tile, style: Style, grown: bool
) -> None:
    zoom = 1.1 if grown else 1.02 + style.glow / 2
    size, rounding = style.tile_size * zoom, style.rounding
    glow = rounded_square(size + style.glow, rounding * 1.5, opacity=210, blur=1 + 25 * style.glow)
    paint(canvas, glow, centre, mix(style.lit, WHITE, style.shading))
    rim = mix(style.lit, (190, 50, 0), style.shading * 1.5)
    paint_shaded(canvas, rounded_square(size, rounding), centre, rim, style.shading)
    paint(canvas, rounded_square(size - 2 * style.border, rounding * 0.6), centre, rim)
    heart = mix(style.lit, (255, 230, 0), 0.3)
    paint(canvas, rounded_square(size * 0.7, 0.2, blur=6), centre, heart)
    _draw_lettering(canvas, centre, tile, style, mix(style.ink, (130, 40, 0), 0.6), zoom)


def _draw_lettering(
    canvas: Image.Image, centre: Pixel, tile: Tile, style: Style, ink: Colour, zoom: float
) -> None:
    height = style.letter_height * zoom
    letter = lettering(style.font, tile.text, height, style.letter_stretch)
    if (room := 0.8 * PITCH / letter.width) < 1:
        letter = lettering(style.font, tile.text, height * room, style.letter_stretch)
    paint(canvas, letter, _at(centre, style.letter_centre), ink)
    if style.value_height:
        value = lettering(style.font, str(tile.value), style.value_height * zoom)
        paint(canvas, value, _at(centre, style.value_centre), ink)
    for number, corner in enumerate(() if tile.faded else style.hint_centres):
        if count := tile.value * (2 * number + 1) % 13:
            hint = lettering(style.badge_font, str(count), 0.06 + style.badge_text_height * 0.6)
            paint(
                canvas, hint, _at(centre, corner), mix(ink, style.face, 0.4) if number else HINT_RED
            )


def _draw_badge(canvas: Image.Image, tile: Pixel, text: str, colour: Colour, style: Style) -> None:
    centre, outer = _at(tile, style.badge_centre), style.badge_radius
    inner = outer - style.badge_ring
    if style.badge_ring:
        paint(canvas, rounded_square(2 * outer, outer * style.badge_roundness), centre, WHITE)
    disc = rounded_square(2 * inner, inner * style.badge_roundness)
    paint_shaded(canvas, disc, centre, colour, style.shading * 0.6)
    label = lettering(style.badge_font, text, style.badge_text_height, style.badge_text_stretch)
    paint(canvas, label, centre, WHITE)


def paint(
    canvas: Image.Image, mask: Image.Image, centre: Pixel, fill: Colour | int | Image.Image
) -> None:
    canvas.paste(fill, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)


def paint_shaded(
    canvas: Image.Image, mask: Image.Image, centre: Pixel, colour: Colour, depth: float
) -> None:
    """Paint a shape that is lit from above."""
    paint(canvas, mask, centre, _gradient(colour, depth, mask.width))


@lru_cache(maxsize=32)
def _gradient(colour: Colour, depth: float, size: int) -> Image.Image:
    stops = np.array([[mix(colour, WHITE, depth)], [colour], [mix(colour, BLACK, depth)]], np.uint8)
    return Image.fromarray(cv2.resize(stops, (size, size)))


@lru_cache(maxsize=32)
def rounded_square(
    size: float, rounding: float, opacity: int = 255, blur: float = 0
) -> Image.Image:
    """A rounded square, from each pixel's distance to its outline."""
    half = int(size * PITCH / 2 + 2 * blur) + 2
    offsets = np.abs(np.arange(-half, half, dtype=np.float32) + 0.5)
    beyond = np.maximum(offsets - (size / 2 - rounding) * PITCH, 0)
    outside = np.hypot(beyond, beyond[:, None]) - max(rounding * PITCH, 0.5)
    return Image.fromarray(((0.5 - outside / (1 + 3 * blur)).clip(0, 1) * opacity).astype(np.uint8))


@lru_cache(maxsize=64)
def lettering(font: Path, text: str, height: float, stretch: float = 1) -> Image.Image:
    mask, cap_height = text_mask(font, text)
    scale = height * PITCH / cap_height
    size = max(1, round(mask.shape[1] * scale * stretch)), round(mask.shape[0] * scale)
    return Image.fromarray(cv2.resize(mask, size, interpolation=cv2.INTER_AREA))
