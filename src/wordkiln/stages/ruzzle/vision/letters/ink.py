"""Lift a letter off its tile, whatever the colours, and from under the line of a swipe."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from wordkiln.core.arrays import Flags
from wordkiln.stages.ruzzle.vision.crops import PITCH, Pixels
from wordkiln.stages.ruzzle.vision.network import Scores

RADIUS = np.hypot(*np.indices((PITCH, PITCH)) - (PITCH - 1) / 2) / PITCH
FACE = np.flatnonzero(RADIUS < 0.38)[::5]  # a sample, which lies on a round tile too
HEART = np.flatnonzero(RADIUS < 0.29)  # every letter reaches into it, and no tile's outline
EXTREMES = np.array([range(16), range(-16, 0)])  # of sorted pixels: the darkest and the lightest
LEAST_CONTRAST = 35  # between ink and face, in levels
CRISP = 0.5  # of the pixels of a face, which are just like one nearby
INKED = 0.4  # of the way from the face's colour to the ink's
SMALLEST_LETTER = 6  # pixels
TRAIL = np.ones((5, 5), np.uint8)  # a swipe's line is wider, and the fringe of a letter narrower
SMUDGE, SMUDGED = np.ones((8, 8), np.uint8), (35, 170)  # a broad patch, neither face nor ink
ONES = np.ones(3, np.float32)  # a product with it sums the channels, faster than `sum`
LEAST_SHOW_THROUGH = 10  # levels, of a letter under that line


@dataclass(frozen=True)
class Ink:
    whole: Pixels  # white on black, cut to its bounds
    pair: list[Pixels]  # its two parts, if they stand side by side
    is_crossed: bool  # by something of a third colour, which may hide a stroke
    is_crisp: bool  # the face has no noise, so that no faint stroke is likely to be lost
    has_company: bool  # a smaller mark, such as a value, stands elsewhere on the tile


def find_ink(cell: Pixels) -> Iterator[Ink]:
    """What is darker than the face of this straightened cell, and what is lighter."""
    pixels = cell.reshape(-1, 3)
    sample = pixels.take(FACE, axis=0)
    face = np.sort(sample, axis=0, kind="stable")[len(FACE) // 2]
    is_crisp = bool((sample == pixels.take(FACE + 2, axis=0)).mean() > CRISP)
    offsets = cell.astype(np.float32) - np.tile(face, (PITCH, 1))
    heart = offsets.reshape(-1, 3).take(HEART, axis=0)
    distances = np.copysign(heart**2 @ ONES, heart @ ONES)
    for furthest in np.argsort(distances, kind="stable")[EXTREMES]:
        colour = heart[furthest].mean(axis=0)
        if abs(colour).max() >= LEAST_CONTRAST:
            contrast = float(np.linalg.norm(colour))
            shade = offsets @ colour / contrast
            trail = _trail(offsets, shade, contrast)
            levels = (shade * (255 / contrast)).clip(0, 255).astype(np.uint8)
            smudge = _broad((levels > SMUDGED[0]) & (levels < SMUDGED[1]), SMUDGE)
            if trail.take(HEART).any():
                levels = _under_trail(levels, shade, trail)
            if ink := _central_marks(levels, trail | smudge, is_crisp):
                yield ink


def _trail(offsets: Scores, shade: Scores, contrast: float) -> Flags:
    """Broad patches whose colour is no blend of the face's and the ink's."""
    stray_squared = offsets**2 @ ONES - shade.clip(0, 1.3 * contrast) ** 2
    return _broad(stray_squared > max(20, contrast / 6) ** 2, TRAIL)


def _broad(patches: Flags, kernel: Pixels) -> Flags:
    return np.asarray(cv2.morphologyEx(patches.astype(np.uint8), cv2.MORPH_OPEN, kernel) > 0)


def _under_trail(levels: Pixels, shade: Scores, trail: Flags) -> Pixels:
    """Most lines let the letter show faintly. What does not show is filled in from either side."""
    mask, square = trail.astype(np.uint8), np.ones((3, 3), np.uint8)
    unknown = cv2.dilate(mask, square)
    inside = (cv2.erode(mask, square) > 0) & (RADIUS < 0.38)
    if inside.any():
        bare, inked = np.percentile(shade[inside], [20, 99.5])
        if inked - bare > LEAST_SHOW_THROUGH:
            shown = (((shade - bare) / (inked - bare)).clip(0, 1) * 255).astype(np.uint8)
            levels = np.where(inside, shown, levels)
            unknown[inside] = 0
    return cv2.inpaint(levels, unknown, 2, cv2.INPAINT_NS)


def _central_marks(levels: Pixels, covered: Flags, is_crisp: bool) -> Ink | None:
    _, marks, stats, _ = cv2.connectedComponentsWithStats((levels > INKED * 255).astype(np.uint8))
    left, top, width, height, area = stats.T
    right, bottom = left + width, top + height
    free = (np.minimum(left, top) > 0) & (np.maximum(right, bottom) < PITCH) & (area > 2)
    free[0] = False  # the background
    central = free & (np.bincount(marks.take(HEART), minlength=len(stats)) > 0)
    main = int((height * central).argmax())
    if not central[main] or (size := height[main]) < SMALLEST_LETTER:
        return None
    middle = (left + right) / 2
    in_line = (top < bottom[main]) & (bottom > top[main] - 0.45 * size) & (height <= 1.5 * size)
    in_line[0] = False
    is_tall = in_line & (height > 0.55 * size)
    beside = is_tall & (np.maximum(left - right[:, None], left[:, None] - right) < 0.45 * size)
    stems = np.flatnonzero(beside[main] & free)
    if (beside[stems].any(axis=0) & (abs(top - top[main]) < 0.4 * size)).sum() > 2:
        return None  # a word
    # Two letters are centred together, unlike a letter and a piece of its tile's outline.
    if abs(left[stems].min() + right[stems].max() - PITCH) > abs(2 * middle[main] - PITCH) + 4:
        stems = np.array([main])
    in_line &= free
    in_line[stems] = False  # which leaves accents and loose strokes
    letters = [
        (np.arange(len(stats)) == x)
        | (in_line & (middle >= left[x] - 2) & (middle <= right[x] + 2))
        for x in stems[np.argsort(left[stems], kind="stable")]
    ]
    used = np.any(letters, axis=0)

    def cut_out(parts: Flags) -> Pixels:
        fringed = cv2.dilate(
            parts.astype(np.uint8).take(marks.astype(int)), np.ones((3, 3), np.uint8)
        )
        x, y, across, down = cv2.boundingRect(fringed)
        return np.asarray((levels * fringed)[y : y + down, x : x + across])

    near = np.s_[top[used].min() : bottom[used].max(), left[used].min() : right[used].max()]
    return Ink(
        pair=[cut_out(letter) for letter in letters] if len(letters) == 2 else [],
        whole=cut_out(used),
        is_crossed=bool(cv2.dilate(covered.astype(np.uint8), TRAIL)[near].any()),
        is_crisp=is_crisp,
        has_company=bool((free & ~used & (height >= 5) & (height < size)).any()),
    )
