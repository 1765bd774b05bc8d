"""Shapes and text as masks, and paint to put through them. Lengths are in tile pitches."""

from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from wordkiln.stages.ruzzle.training.fonts import text_mask
from wordkiln.stages.ruzzle.training.style import BLACK, WHITE, Colour, mix

PITCH = 96


def paint(
    canvas: Image.Image,
    mask: Image.Image,
    centre: tuple[int, int],
    fill: Colour | int | Image.Image,
) -> None:
    canvas.paste(fill, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)


def paint_shaded(
    canvas: Image.Image, mask: Image.Image, centre: tuple[int, int], colour: Colour, depth: float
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
