"""Screenshots of the plain boards that clones of these games draw, to try the reader on."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordkiln.stages.ruzzle.rules.board import Board
from wordkiln.stages.ruzzle.training.style import BLACK, WHITE, Colour, any_colour, ink_on, mix
from wordkiln.stages.ruzzle.vision.crops import Pixels

KINDS = ("ruled", "dotted", "flat", "bare", "round", "square", "rounded")
CELL = 120  # pixels down a cell, before the picture is scaled
CORNER = (50, 190)  # the board's top left


@dataclass(frozen=True)
class Theme:
    kind: str
    font: Path
    page: Colour = WHITE
    face: Colour = (250, 240, 200)
    ink: Colour = BLACK
    lit: Colour = (150, 235, 140)
    trail: tuple[int, ...] = (255, 255, 255, 200)  # with its opacity
    font_size: float = 0.5  # in cells
    cell_width: int = CELL
    gap: int = 6
    lower_case: bool = False
    shows_values: bool = False
    pitch: float = 70  # pixels down a cell in the end


def random_theme(rng: Random, kind: str, font: Path) -> Theme:
    paper = rng.choice([WHITE, WHITE, BLACK])
    page = mix(paper, any_colour(rng), rng.choice([0, 0.15, 0.4]))
    face = mix(rng.choice([WHITE, WHITE, BLACK]), any_colour(rng), rng.uniform(0, 0.45))
    if kind in ("bare", "dotted"):
        face = page
    return Theme(
        kind,
        font,
        page,
        face,
        ink=mix(ink_on(face), any_colour(rng), rng.uniform(0, 0.3)),
        lit=mix(face, any_colour(rng), 0.4),
        trail=(*rng.choice([WHITE, (230, 50, 50), (50, 120, 240)]), rng.randint(90, 210)),
        font_size=rng.uniform(0.28, 0.6 if kind == "round" else 0.75),
        cell_width=rng.choice([CELL, CELL, rng.randint(105, 170)]) if kind != "round" else CELL,
        gap=rng.randint(2, 10),
        lower_case=rng.random() < 0.15,
        shows_values=rng.random() < 0.1,
        pitch=rng.uniform(36, 110),
    )


def clone_screen(board: Board, theme: Theme, swipe: Sequence[int] = ()) -> Pixels:
    """The board among a title, a list of words and a button."""
    width, height = board.shape.columns * theme.cell_width, board.shape.rows * CELL
    left, top = CORNER
    canvas = Image.new("RGB", (left + width + 330, top + height + 170), theme.page)
    draw = ImageDraw.Draw(canvas, "RGBA")
    text, small = ink_on(theme.page), _font(theme, 0.28)
    draw.text((left, 30), "WORD GAME", text, _font(theme, 0.45))
    draw.text((left, 120), "Time 1:37    Score 0", text, small)
    draw.text((left + width + 70, top), "I found\nrod\nrat\nsate\nseat", text, small, spacing=18)
    draw.rectangle((left + 130, top + height + 30, left + 330, top + height + 110), theme.lit)
    draw.text((left + 230, top + height + 70), "Stop", ink_on(theme.lit), small, "mm")
    centres = []
    for tile, face in enumerate(board.faces()):
        row, column = divmod(tile, board.shape.columns)
        centres.append((left + (column + 0.5) * theme.cell_width, top + (row + 0.5) * CELL))
        _draw_tile(draw, centres[-1], theme, theme.lit if tile in swipe else theme.face)
        _draw_letter(draw, centres[-1], theme, face.lower() if theme.lower_case else face)
    draw.line([centres[tile] for tile in swipe], theme.trail, CELL // 8)
    scale = theme.pitch / CELL
    return cv2.resize(np.array(canvas), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def _draw_tile(
    draw: ImageDraw.ImageDraw, centre: tuple[float, float], theme: Theme, face: Colour
) -> None:
    gap = theme.gap if theme.kind in ("round", "square", "rounded") else 0
    (x, y), across, down = centre, theme.cell_width / 2 - gap, CELL / 2 - gap
    rounding = {"round": down - 1, "rounded": CELL // 7}.get(theme.kind, 0)
    rule = mix(face, theme.ink, 0.6)
    edge = rule if theme.kind == "ruled" or gap % 2 else None
    draw.rounded_rectangle((x - across, y - down, x + across, y + down), rounding, face, edge, 2)
    if theme.kind == "dotted":
        for share in np.linspace(-1, 1, 21):
            for side in (-1, 1):
                draw.circle((x + share * across, y + side * down), 1, rule)
                draw.circle((x + side * across, y + share * down), 1, rule)


def _draw_letter(
    draw: ImageDraw.ImageDraw, centre: tuple[float, float], theme: Theme, text: str
) -> None:
    size = min(theme.font_size, 0.5) if len(text) > 1 else theme.font_size
    draw.text(centre, text, theme.ink, _font(theme, size), "mm")
    if theme.shows_values:
        corner = centre[0] + 0.33 * theme.cell_width, centre[1] + 0.33 * CELL
        draw.text(corner, str(ord(text[0]) % 9 + 1), theme.ink, _font(theme, 0.15), "mm")


def _font(theme: Theme, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(theme.font, size * CELL, layout_engine=ImageFont.Layout.BASIC)
