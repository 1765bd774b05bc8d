"""Weigh what the letter network makes of a tile against the likeness of its shape."""

import cv2
import numpy as np

from wordkiln.stages.ruzzle.vision.classes import OTHER_SYMBOL, SYMBOL
from wordkiln.stages.ruzzle.vision.crops import CROP, Pixels
from wordkiln.stages.ruzzle.vision.letters.lettering import Glyph, Lettering
from wordkiln.stages.ruzzle.vision.network import ConvNet, Scores, logits, softmax

# The chance that each letter and bonus must reach. At 0.9, one hard render in 100 was wrongly `ok`.
SURE = 0.95
LIKELY = 0.8
TEMPERATURE = 0.011  # so much more likeness multiplies a symbol's odds by e
NO_LIKENESS = 0.84  # below this, a shape says nothing for a symbol or against it
LEAST_CHANCE = 0.004  # the network may not rule a symbol out
TRUST = 0.65  # in a letter that is disputed, or of which a stroke may be hidden
REDRAWN_HEIGHT = 22  # pixels of a crop


def weigh(network: ConvNet, chances: Scores, lettering: Lettering, stretch: float) -> Scores:
    """The chance of each symbol on each tile, given the network's own."""
    weighed = chances.copy()
    for tile, glyph in enumerate(lettering.glyphs):
        if glyph and (glyph.pair or lettering.is_lower_case):  # the network knows neither
            weighed[tile] = _by_shape(np.ones_like(chances[tile]), glyph)
        elif glyph:
            weighed[tile] = _of_capital(network, chances[tile], glyph, stretch)
    return weighed


def _of_capital(network: ConvNet, chances: Scores, glyph: Glyph, stretch: float) -> Scores:
    best = chances.argmax()
    is_sure = best < OTHER_SYMBOL and chances[best] >= SURE
    if is_sure and (not glyph.is_clear or glyph.likeness.argmax() == best):
        return chances
    redrawn = softmax(logits(network, _redrawn(glyph, stretch))[0, SYMBOL])
    weighed = _by_shape((chances + redrawn) / 2, glyph)
    if glyph.ink.is_crisp:
        is_disputed = is_sure and weighed.argmax() != best and redrawn[weighed.argmax()] < SURE
    else:  # in a photo, the shape may only confirm
        is_disputed = chances[weighed.argmax()] < LIKELY
    weighed = _doubted(weighed) if is_disputed else weighed
    # Where the shape has nothing against the network's letter, it takes nothing from it.
    is_unopposed = weighed.argmax() == best and weighed[best] < chances[best]
    return chances if is_unopposed and glyph.likeness.argmax() == best else weighed


def _by_shape(prior: Scores, glyph: Glyph) -> Scores:
    shape = np.logaddexp(glyph.likeness / TEMPERATURE, NO_LIKENESS / TEMPERATURE)
    weighed = softmax(np.log(prior + LEAST_CHANCE) + shape)
    return weighed if glyph.is_legible and not glyph.ink.is_crossed else _doubted(weighed)


def _doubted(chances: Scores) -> Scores:
    return TRUST * chances + (1 - TRUST) / len(chances)


def _redrawn(glyph: Glyph, stretch: float) -> Pixels:
    """A crop of the letter alone, dark on light, at the size that the network knows best."""
    height, width = glyph.ink.whole.shape
    across = min(CROP // 2, max(1, round(REDRAWN_HEIGHT / 2 * width * stretch / height)))
    ink = cv2.resize(glyph.ink.whole, (2 * across, REDRAWN_HEIGHT), interpolation=cv2.INTER_AREA)
    crop = np.pad(ink, [((CROP - side) // 2,) * 2 for side in ink.shape]).astype(np.int32)
    return np.asarray(224 - crop * 192 // crop.max(), np.uint8)[None, ..., None]
