"""Compare a letter with specimens from many fonts: nearest neighbours on gradient histograms."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from wordkiln.core.bundle import package_data
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.network import Scores, one_thread

SHIPPED_SPECIMENS = package_data("stages/ruzzle/vision/letters/specimens.npz")

FRAME, LETTER = 36, 30  # pixels
ZONES, DIRECTIONS = 6, 8
LENGTH = 160  # of a histogram. Its entries are whole, so that products are exact on any machine
_DIRECTIONS = np.arange(DIRECTIONS, dtype=np.float32)[:, None, None]
_ZONE_WEIGHTS = np.exp(
    -(((np.arange(FRAME) + 0.5) * ZONES / FRAME - np.arange(ZONES)[:, None] - 0.5) ** 2) / 0.4
).astype(np.float32)


class Specimens(NamedTuple):
    symbols: list[str]
    histograms: Scores  # by font, by symbol, by bin
    lengths: Scores


@cache
def load_specimens() -> Specimens:
    with np.load(SHIPPED_SPECIMENS) as arrays:
        bins = arrays["histograms"].astype(np.float32)
        return Specimens(arrays["symbols"].tolist(), bins, _lengths(bins))


def likeness(inks: Sequence[Pixels], stretch: float) -> Scores:
    """For each letter and symbol, the cosine with the nearest specimen."""
    _, specimens, lengths = load_specimens()
    bins = histograms(inks, stretch).astype(np.float32)
    with one_thread():
        products = bins @ specimens.reshape(lengths.size, -1).T
    cosines = products.reshape(-1, *lengths.shape[:2]) / lengths[..., 0]
    return np.asarray(cosines.max(axis=1) / _lengths(bins), float)


def _lengths(bins: Scores) -> Scores:
    return np.asarray(np.linalg.norm(bins, axis=-1, keepdims=True))


def histograms(inks: Sequence[Pixels], stretch: float = 1) -> Scores:
    """How much of each letter's outline faces each way in each zone. Weight hardly changes that."""
    frames = np.array([_framed(ink, stretch) for ink in inks]).reshape(-1, FRAME, FRAME)
    dy, dx = np.gradient(frames[:, None], axis=(2, 3))
    turn = np.arctan2(dy, dx) * DIRECTIONS / math.tau - _DIRECTIONS
    apart = abs(turn - DIRECTIONS * np.rint(turn / DIRECTIONS))
    edges = np.hypot(dx, dy) * np.maximum(1 - apart, 0)
    bins = np.sqrt(_ZONE_WEIGHTS @ edges @ _ZONE_WEIGHTS.T).reshape(-1, DIRECTIONS * ZONES**2)
    bins -= bins.mean(axis=1, keepdims=True)
    return np.asarray(np.rint(bins * LENGTH / _lengths(bins)), np.int8)


def _framed(ink: Pixels, stretch: float) -> Scores:
    # Half of the way to a square, since fonts differ in width, but an I must stay narrow.
    aspect = (ink.shape[1] * stretch / ink.shape[0]) ** 0.5
    width, height = (2 * round(LETTER / 2 * min(1, x)) for x in (aspect, 1 / aspect))
    method = cv2.INTER_AREA if len(ink) > height else cv2.INTER_LINEAR
    scaled = cv2.resize(ink.astype(np.float32), (width, height), interpolation=method)
    down, across = (FRAME - height) // 2, (FRAME - width) // 2
    framed = cv2.copyMakeBorder(scaled, down, down, across, across, cv2.BORDER_CONSTANT)
    return cv2.GaussianBlur(framed, (0, 0), 0.8)
