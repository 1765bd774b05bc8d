"""Find shapes that may be tiles. No one threshold suits every picture, so many are tried."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from wordkiln.stages.ruzzle.vision.crops import Pixels

SMALLEST_SIDE = 9
LEAST_SQUARENESS = 0.88  # area, over that of the parallelogram with the same second moments
MOST_ELONGATION = 3.0
MOST_BLOBS = 400  # of one mask; more are a texture, and only the largest are kept


@dataclass(frozen=True)
class Blob:
    x: float
    y: float
    side: float  # of a square with the same area
    spread: tuple[float, float, float]  # second moments xx, xy and yy, with determinant 1
    at_edge: bool  # of the picture, so that its centre may be off


def find_blobs(image: Pixels) -> Iterator[list[Blob]]:
    """The tile-like shapes of one mask after another, the likeliest mask first."""
    for mask, erosion in _masks(image):
        eroded = cv2.erode(mask, np.ones((2 * erosion + 1,) * 2, np.uint8))
        outlines, _ = cv2.findContours(eroded, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        # The outlines of holes run the other way round, and so have a positive area.
        solid = (each for each in outlines if cv2.contourArea(each, True) < -(SMALLEST_SIDE**2))
        blobs = [blob for each in solid if (blob := _as_blob(each, erosion, mask.shape))]
        yield sorted(blobs, key=lambda blob: -blob.side)[:MOST_BLOBS]


def _masks(image: Pixels) -> Iterator[tuple[Pixels, int]]:
    """Each mask, and how far to erode it so that tiles joined by a badge or a swipe come apart."""
    # White and orange tiles both stand out from the blue in red, unless a cast has drained it.
    red = cv2.blur(cv2.extractChannel(image, 0), (3, 3))
    yield _above_surroundings(red, 6), 1
    grey = cv2.blur(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), (3, 3))
    yield _above_surroundings(grey, 12), 2
    # Whatever its colour, and under glare too, a tile is a flat patch inside an edge.
    square = np.ones((3, 3), np.uint8)
    red_edges, grey_edges = (cv2.morphologyEx(x, cv2.MORPH_GRADIENT, square) for x in (red, grey))
    edges = cv2.add(red_edges, grey_edges)
    nearby = cv2.blur(edges, (31, 31))
    yield cv2.compare(edges, cv2.convertScaleAbs(nearby, alpha=1, beta=3), cv2.CMP_LT), 0
    darkest, brightest = np.percentile(grey[::4, ::4], [1, 99.5])
    for plane, share, erosion in ((grey, 0.85, 1), (red, 0.7, 4), (grey, 0.6, 1), (red, 0.95, 1)):
        level = darkest + share * (brightest - darkest)
        yield cv2.threshold(plane, level, 255, cv2.THRESH_BINARY)[1], erosion
    yield _above_surroundings(grey, 30), 1
    yield _above_surroundings(cv2.bitwise_not(grey), 8), 1


def _above_surroundings(plane: Pixels, windows_across: int) -> Pixels:
    window = max(plane.shape) // windows_across | 1
    return cv2.compare(plane, cv2.blur(plane, (window, window)), cv2.CMP_GT)


def _as_blob(outline: Pixels, erosion: int, shape: tuple[int, ...]) -> Blob | None:
    moments = cv2.moments(outline)
    area = moments["m00"]
    xx, xy, yy = (moments[name] / area for name in ("mu20", "mu11", "mu02"))
    size = max(xx * yy - xy * xy, 1e-9) ** 0.5
    too_long = (xx + yy) / size > MOST_ELONGATION + 1 / MOST_ELONGATION
    if too_long or area < LEAST_SQUARENESS * 12 * size:
        return None
    left, top, width, height = cv2.boundingRect(outline)
    return Blob(
        x=moments["m10"] / area,
        y=moments["m01"] / area,
        side=area**0.5 + 2 * erosion + 1,
        spread=(xx / size, xy / size, yy / size),
        at_edge=min(left, top, shape[1] - left - width, shape[0] - top - height) < 1,
    )
