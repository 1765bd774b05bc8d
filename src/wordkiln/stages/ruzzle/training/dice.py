"""Draw dice in their tray, seen from above. Each lies loosely, and faces any of four ways."""

from collections.abc import Sequence
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from wordkiln.stages.ruzzle.rules.board import USUAL_SHAPE, Shape
from wordkiln.stages.ruzzle.training.camera import smooth_noise
from wordkiln.stages.ruzzle.training.render import (
    PITCH,
    Tile,
    blank_canvas,
    lettering,
    paint,
    place,
    rounded_square,
)
from wordkiln.stages.ruzzle.training.style import BLACK, WHITE, Style, mix
from wordkiln.stages.ruzzle.vision.crops import Pixels

# How often a set underlines a letter that would pass for another when turned.
UNDERLINED = {"M": 0.6, "W": 0.6, "Z": 0.96, "N": 0.02}
MIDDLE = (PITCH // 2, PITCH // 2)


def render_dice(
    rng: Random, tiles: Sequence[Tile], style: Style, shape: Shape = USUAL_SHAPE
) -> Pixels:
    canvas = blank_canvas(shape, style.background)
    looseness = rng.choice([0.2, 1, 1, 1.5])
    for index in range(shape.tiles):
        well = mix(style.background, rng.choice([BLACK] * 5 + [WHITE]), rng.uniform(0, 0.7))
        paint(canvas, rounded_square(0.92, 0.08, blur=1), place(index, shape=shape), well)
    for index, tile in enumerate(tiles):
        if tile.text:
            within = rng.gauss(0.5, 0.025 * looseness), rng.gauss(0.5, 0.025 * looseness)
            degrees = 90 * rng.randrange(4) + rng.gauss(0, rng.choice([3, 3, 8]) * looseness)
            die = _die(rng, tile.text, style).rotate(degrees, Image.Resampling.BILINEAR)
            paint(canvas, die.getchannel("A"), place(index, within, shape), die)
    image = np.array(canvas)
    shade = (
        1 - rng.uniform(0, 0.4) * smooth_noise(rng, image.shape, rng.choice([3, 9, 25]))[..., :1]
    )
    shaded: Pixels = (image * shade).astype(np.uint8)
    return shaded


def _die(rng: Random, text: str, style: Style) -> Image.Image:
    """A flat round face, with darker shoulders that may show a sliver of the next letter."""
    die = Image.new("RGB", (PITCH, PITCH), mix(style.face, BLACK, style.shading))
    centre = round(rng.gauss(PITCH / 2, 2)), round(rng.gauss(PITCH / 2, 2))
    size = style.tile_size * 0.92
    paint(die, rounded_square(size, min(size / 2, style.rounding * 2), blur=1), centre, style.face)
    if rng.random() < 0.2:
        sliver = lettering(style.font, rng.choice("ACEHMOST"), 0.08, 5)
        sliver = sliver.rotate(90 * (turn := rng.randrange(2)), expand=True)
        across = PITCH // 2 + rng.choice([-1, 1]) * round(style.tile_size * PITCH * 0.46)
        paint(die, sliver, (across, MIDDLE[1]) if turn else (MIDDLE[0], across), style.ink)
    glare = rng.uniform(0.2, 0.65) if rng.random() < 0.25 else 0
    ink = _ink(rng, text, style, centre, glare)
    paint(die, ink, MIDDLE, mix(style.ink, mix(style.ink, WHITE, 0.8), glare))
    outline = Image.new("L", die.size)
    paint(outline, rounded_square(style.tile_size, style.rounding), MIDDLE, 255)
    die.putalpha(outline)
    return die


def _ink(rng: Random, text: str, style: Style, at: tuple[int, int], glare: float) -> Image.Image:
    ink = Image.new("L", (PITCH, PITCH))
    height = style.letter_height * (rng.uniform(0.7, 0.9) if len(text) > 1 else 1)
    letter = lettering(style.font, text, height, style.letter_stretch)
    x, y = at
    if rng.random() < UNDERLINED.get(text, 0):
        y -= rng.randrange(4)
        top = y + height * PITCH / 2 + rng.uniform(2, 6)
        half = letter.width * rng.uniform(0.33, 0.46)
        ImageDraw.Draw(ink).rectangle((x - half, top, x + half, top + rng.uniform(1, 4)), 255)
    paint(ink, letter, (x, y), 255)
    if not glare:
        return ink
    speckle = 1 - rng.random() * 0.7 * smooth_noise(rng, ink.size, rng.choice([4, 12, 60]))[..., 0]
    return ImageChops.multiply(ink, Image.fromarray((speckle * 255).astype(np.uint8)))
