"""Find upright letters that stand in rows and columns, for boards whose tiles have no outline."""

import cv2
import numpy as np

from wordkiln.stages.ruzzle.vision.crops import Pixels, Points
from wordkiln.stages.ruzzle.vision.finding.blobs import Blob

LEAST_EDGE = 45  # in levels
SMALLEST_MARK = 9  # pixels tall, with its edge
MOST_MARKS = 700
MOST_WIDTH = 2.3  # in heights, which Qu stays within
SPACING = 0.3  # in heights, within which two marks are of one word
IN_LINE = 0.2  # of the distance between two marks, by which they may be out of line
PITCHES = (1.15, 8)  # in heights
MOST_STRETCH = 2.1
TILE_SIDE = 0.8  # in pitches, of the tile that a letter is given


def find_letters(image: Pixels) -> list[Blob]:
    """A tile round each lone mark that has one like it alongside, and one above or below."""
    boxes = _lone_marks(_marks(image))
    centres, heights = (boxes[:, :2] + boxes[:, 2:] - 1) / 2, boxes[:, 3] - boxes[:, 1]
    dx, dy = (abs(axis - axis[:, None]) for axis in centres.T)
    alike = np.minimum(heights / heights[:, None], heights[:, None] / heights) > 0.6
    widths, depths = (
        np.where(
            alike & (off < IN_LINE * along) & (along > PITCHES[0] * heights[:, None]), along, np.inf
        ).min(axis=1, initial=np.inf)
        for along, off in ((dx, dy), (dy, dx))
    )
    longer, shorter = np.maximum(widths, depths), np.minimum(widths, depths)
    regular = (longer < PITCHES[1] * heights) & (longer < MOST_STRETCH * shorter)
    return [
        Blob(x, y, TILE_SIDE * (width * depth) ** 0.5, (width / depth, 0, depth / width), False)
        for (x, y), width, depth in zip(
            *(x[regular] for x in (centres, widths, depths)), strict=True
        )
    ]


def _marks(image: Pixels) -> Points:
    """The left, top, right and bottom of each patch of edges, be it light on dark or not."""
    edges = cv2.morphologyEx(image, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    strong = cv2.bitwise_not(cv2.inRange(edges, np.zeros(3), np.full(3, LEAST_EDGE, float)))
    stats = cv2.connectedComponentsWithStats(strong)[2][1:]
    left, top, width, height, _ = stats[np.argsort(-stats[:, 3], kind="stable")].T
    fits = (height >= SMALLEST_MARK) & (height < min(strong.shape) / 2) & (width < 6 * height)
    return np.asarray(np.column_stack([left, top, left + width, top + height])[fits][:MOST_MARKS])


def _lone_marks(boxes: Points) -> Points:
    """Join marks in pairs, as for Qu, and leave out words and the insides of letters."""
    left, top, right, bottom = boxes.T
    height = bottom - top
    taller = np.maximum(height, height[:, None])
    gap = np.maximum(left, left[:, None]) - np.minimum(right, right[:, None])
    shared = np.minimum(bottom, bottom[:, None]) - np.maximum(top, top[:, None])
    within = (left[:, None] > left) & (right[:, None] < right) & (shared == height[:, None])
    outer = ~(within & (height[:, None] > 0.7 * height) & (right - left < 1.1 * height)).any(axis=1)
    joined = (gap < SPACING * taller) & (shared > 0.5 * taller) & ~within & ~within.T & outer
    letters = joined.sum(axis=1)
    starts = np.where(joined[..., None], boxes[:, :2], np.inf).min(axis=1, initial=np.inf)
    ends = np.where(joined[..., None], boxes[:, 2:], 0).max(axis=1, initial=0)
    is_lone = outer & ~(joined & (letters > 2)).any(axis=1)
    is_lone &= ends[:, 0] - starts[:, 0] < MOST_WIDTH * height
    return np.unique(np.hstack([starts, ends])[is_lone], axis=0)
