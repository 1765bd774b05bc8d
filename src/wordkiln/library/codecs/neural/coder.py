"""The arithmetic encoder for yes-or-no answers. `decide` in c/decoder.c undoes it."""

from typing import Annotated, Protocol

import numpy as np

from wordkiln.core.arrays import Int64, Ints
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.neural.network import CHANCES, MIN_SPLIT

MAX_BLOCK_BYTES = 255
FIRST_BITS = 15
FULL_RANGE = 1 << FIRST_BITS

_LOGITS = np.arange(-128, 128)
CHANCE_BY_LOGIT = CHANCES[np.maximum(_LOGITS, ~_LOGITS).clip(max=len(CHANCES) - 1)]
"""Of the less likely answer, from the logit -128."""


class Coder(Protocol):
    """An interval that each answer narrows."""

    range: Int64
    shifts: Int64
    """How often the range has been doubled, which is the bits taken so far."""
    low: Annotated[Ints, (np.int64, MAX_BLOCK_BYTES)]
    """The low end, in base 256 with no carries made. The first digit's unit is bit
    `FIRST_BITS + 8` of the stream. A block that is too long to keep wraps around."""


@kernel(inner=True, allocates=False)
def restart_coder(coder: Coder) -> None:
    coder.range, coder.shifts = FULL_RANGE, 0
    for digit in range(MAX_BLOCK_BYTES):
        coder.low[digit] = 0


@kernel(inner=True, allocates=False)
def encode_answer(coder: Coder, logit: int, answer: bool) -> None:
    """Yes is the likelier answer unless `logit` is negative. The less likely has the low part."""
    width, shifts = coder.range, coder.shifts
    split = ((width >> 8) * CHANCE_BY_LOGIT[logit + 128] >> 1) + MIN_SPLIT
    if answer == (logit >= 0):
        coder.low[(shifts >> 3) % MAX_BLOCK_BYTES] += split << (8 - (shifts & 7))
        width -= split
    else:
        width = split
    while width < FULL_RANGE:
        width <<= 1
        shifts += 1
    coder.range, coder.shifts = width, shifts
