"""The arithmetic encoder for yes-or-no answers. `decide` in c/decoder.c undoes it."""

from typing import NamedTuple

import numpy as np

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.neural.network import CHANCES, MIN_SPLIT

MAX_BLOCK_BYTES = 255
FIRST_BITS = 15
FULL_RANGE = 1 << FIRST_BITS


class Coder(NamedTuple):
    """An interval that each answer narrows. Single numbers are arrays, for kernels to change."""

    range: Ints
    shifts: Ints
    """How often the range has been doubled, which is the bits taken so far."""
    low: Ints
    """The low end, in base 256 with no carries made. The first digit's unit is bit
    `FIRST_BITS + 8` of the stream. A block that is too long to keep wraps around."""

    @classmethod
    def new(cls) -> "Coder":
        return cls(*(np.zeros(size, np.int64) for size in (1, 1, MAX_BLOCK_BYTES)))


@kernel(inner=True, allocates=False)
def restart_coder(coder: Coder) -> None:
    coder.range[0], coder.shifts[0] = FULL_RANGE, 0
    for digit in range(len(coder.low)):
        coder.low[digit] = 0


@kernel(inner=True, allocates=False)
def encode_answer(coder: Coder, logit: int, answer: bool) -> None:
    """Yes is the likelier answer unless `logit` is negative. The less likely has the low part."""
    width, shifts = coder.range[0], coder.shifts[0]
    chance = CHANCES[min(logit if logit >= 0 else ~logit, len(CHANCES) - 1)]
    split = ((width >> 8) * chance >> 1) + MIN_SPLIT
    if answer == (logit >= 0):
        coder.low[(shifts >> 3) % len(coder.low)] += split << (8 - shifts % 8)
        width -= split
    else:
        width = split
    while width < FULL_RANGE:
        width <<= 1
        shifts += 1
    coder.range[0], coder.shifts[0] = width, shifts
