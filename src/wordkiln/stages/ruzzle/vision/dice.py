"""Read dice, which face any way and lie loosely in their tray."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

import cv2
import numpy as np

from wordkiln.stages.ruzzle.vision.crops import CROP, Pixels
from wordkiln.stages.ruzzle.vision.letters.ink import find_ink
from wordkiln.stages.ruzzle.vision.letters.lettering import DESCENDING_HEIGHT, HOOK, STEM
from wordkiln.stages.ruzzle.vision.network import ConvNet, Scores, logits, softmax

BEYOND_DOUBT = 0.995
STROKE = np.ones((9, 9), np.uint8)  # wider than any stroke of a letter
LARGEST_LETTER = CROP * 3 // 4  # a longer mark is the gap between two dice
MOST_SHIFT = 5  # pixels
FACE, HEART = (np.s_[CROP // part : -CROP // part, CROP // part : -CROP // part] for part in (4, 3))


def read_dice(network: ConvNet, crops: Pixels) -> Scores:
    """The chance of each symbol. A die that two views leave in any doubt gets eight."""
    chances = _from_views(network, [crops, np.rot90(crops, axes=(1, 2))])
    unclear = chances.max(axis=1) < BEYOND_DOUBT
    if unclear.any():
        framings = crops[unclear], np.array([_centred(crop) for crop in crops[unclear]])
        views = [np.rot90(each, turns, axes=(1, 2)) for each in framings for turns in range(4)]
        chances[unclear] = _from_views(network, views)
    return chances


def doubt_long_stems(chances: Scores, cells: Pixels) -> Scores:
    """An I that is longer than the other letters may be a J with no hook."""
    chances, length_of = chances.copy(), cache(lambda die: _length(cells[die]))
    for die in np.flatnonzero(chances.argmax(axis=1) == STEM).tolist():
        if _stands_out(length_of(die), map(length_of, range(len(cells))), len(cells)):
            chances[die, [STEM, HOOK]] = chances[die, [STEM, HOOK]].sum() * np.array([0.6, 0.4])
    return chances


def _stands_out(length: int, lengths: Iterable[int], count: int) -> bool:
    """From the median of `count` lengths. Measuring is slow, so it stops once that is settled."""
    measured, as_long = [], 0
    for other in lengths:
        measured.append(other)
        as_long += length <= DESCENDING_HEIGHT * other
        if 2 * as_long > count:
            return False
    return bool(length > DESCENDING_HEIGHT * np.median(measured) > 0)


def _length(cell: Pixels) -> int:
    """An I on its side can be too low to count as ink."""
    ink = next(chain(find_ink(cell), find_ink(np.rot90(cell).copy())), None)
    return max(ink.whole.shape) if ink else 0


def _from_views(network: ConvNet, views: list[Pixels]) -> Scores:
    """Test-time augmentation: the network errs differently on each view, so mistakes cancel."""
    scores = logits(network, np.concatenate(views)).astype(np.float64)
    return softmax(scores.reshape(len(views), -1, scores.shape[1]).mean(axis=0))


def _centred(crop: Pixels) -> Pixels:
    """A die's top stands above the tray, so its letter shifts with the angle of view."""
    darkness = cv2.morphologyEx(crop, cv2.MORPH_BLACKHAT, STROKE)
    ink = (darkness > darkness[FACE].max() // 2).astype(np.uint8)
    _, marks, boxes, _ = cv2.connectedComponentsWithStats(ink)
    sizes = boxes[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1)
    letter = [mark for mark in np.unique(marks[HEART]) if mark and sizes[mark] < LARGEST_LETTER]
    if not letter:
        return crop
    for axis, lines in enumerate(np.nonzero(np.isin(marks, letter))):
        shift = np.clip((lines.min() + lines.max() + 1 - CROP) // 2, -MOST_SHIFT, MOST_SHIFT)
        crop = crop.take(np.arange(CROP) + shift, axis, mode="clip")
    return crop
