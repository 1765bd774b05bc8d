"""The network's shape and number formats, which trainer, encoder and decoder must agree on.

The network is one matrix. A row is an input: a hidden unit of a trie node, a flag, or a letter
or depth. A column is a weighted sum: a hidden unit of the node's child, or the logit of a
question about the node. A sum is 16 bits wide, and its high byte is its value.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Flags
from wordkiln.library.codecs.neural.endings import MAX_ENDINGS
from wordkiln.library.codecs.neural.spelling import Spelling
from wordkiln.library.codecs.word_list import MAX_SYMBOLS

GROUP_COLUMNS = 4
"""The decoder adds up this many columns at once."""
INPUT_LEVEL = 63
"""The level of a flag, letter or depth. Odd, so that the decoder can tell it from an offset."""

# Where a list is cut off at some length, the network gains from being told the depth.
SHORT_LIST_LENGTH = 12
MAX_DEPTH_ROWS = 32
CUT_OFF_SHARE = 0.01

MAX_UNITS = 128
MAX_COLUMNS = MAX_UNITS + MAX_SYMBOLS + 2 + MAX_ENDINGS + GROUP_COLUMNS
MAX_ROWS = MAX_UNITS + 2 + MAX_ENDINGS + MAX_SYMBOLS + MAX_DEPTH_ROWS

ODDS_PER_STEP = 1.2599210498948732
"""One step of a logit is a third of a bit."""
CHANCE_SCALE = 512
MIN_SPLIT = 12
"""The part of the coder's range that even the least likely answer keeps."""
RESTART_LOGIT = 3
"""The fixed logit that the next letter of a block's first word does not follow from the trie."""
RESTART_CEILING = -9
"""The highest logit of such a letter."""


def _unlikely_chances() -> list[float]:
    # Repeated multiplication rounds alike everywhere, which a library's `pow` need not.
    chances, odds = [], 1.122462048309373
    for _ in range(128):
        chances.append(1 / (1 + odds))
        odds *= ODDS_PER_STEP
    return chances


UNLIKELY = _unlikely_chances()
"""The chance of the less likely answer, at logits 0 and -1, then 1 and -2, and so on."""
_SCALED = [round(CHANCE_SCALE * chance) for chance in UNLIKELY]
CHANCES = np.array(_SCALED[: _SCALED.index(0) + 1], np.int64)
"""The decoder's table of those chances. Its last item stands for all further ones."""

_BYTES = np.arange(256, dtype=np.uint8)
WEIGHT_PAIRS = np.stack([_BYTES, _BYTES << 4 | _BYTES >> 4], axis=1).view(np.int8)
"""The two weights in each byte: the byte itself, and the byte with its nibbles swapped. They
cover the plane as evenly as two 4-bit weights would, and unpack with no masks or shifts."""


class MatrixShape(NamedTuple):
    """Where each row and column is. A named tuple, so that numba kernels can take it."""

    units: int
    letters: int
    fixed_length: int
    """Zero for mixed lengths."""
    depths: int
    """How many rows there are for depths: none, or one for each."""
    endings: int
    """How many rules make further words from a word. See endings.py."""
    sibling_row: int
    """On once a node has had a child, so that any further child is a sibling."""
    word_row: int
    """On once a node has proved to be a word with children. Only for mixed lengths."""
    ending_row: int
    """On once the ending has proved to make a word."""
    letter_row: int
    depth_row: int
    end_column: int
    """Is the node a word? Only for mixed lengths."""
    letter_column: int
    """Is the next child this letter? The last letter needs no column."""
    sibling_column: int
    """Does the node have a later sibling?"""
    ending_column: int
    """Does this ending make a word of the node's word?"""
    children_column: int
    """Does the word have children? Only for mixed lengths."""
    rows: int
    columns: int

    @classmethod
    def of(cls, spelling: Spelling, units: int, endings: int) -> "MatrixShape":
        longest = int(spelling.lengths.max())
        longest_count = int((spelling.lengths == longest).sum())
        cut_off = longest <= MAX_DEPTH_ROWS and longest_count >= CUT_OFF_SHARE * len(spelling.words)
        fixed_length = longest if longest_count == len(spelling.words) else 0
        depths = longest if cut_off or longest <= SHORT_LIST_LENGTH else 0
        return cls._laid_out(units, len(spelling.alphabet), fixed_length, depths, endings)

    def with_units(self, units: int) -> "MatrixShape":
        return self._laid_out(units, self.letters, self.fixed_length, self.depths, self.endings)

    @classmethod
    def _laid_out(
        cls, units: int, letters: int, fixed_length: int, depths: int, endings: int
    ) -> "MatrixShape":
        mixed = int(not fixed_length)
        letter_row = units + 1 + mixed + endings
        used_columns = units + letters + 2 * mixed + endings
        return cls(
            units=units,
            letters=letters,
            fixed_length=fixed_length,
            depths=depths,
            endings=endings,
            sibling_row=units,
            word_row=units + 1,
            ending_row=units + 2,
            letter_row=letter_row,
            depth_row=letter_row + letters,
            end_column=units + mixed - 1,
            letter_column=units + mixed,
            sibling_column=units + mixed + letters - 1,
            ending_column=units + mixed + letters,
            children_column=units + mixed + letters + endings,
            rows=letter_row + letters + depths,
            columns=used_columns + -used_columns % GROUP_COLUMNS,
        )

    def stored(self) -> Flags:
        """Which weights exist: letters and depths feed the hidden units alone."""
        mask = np.ones((self.rows, self.columns), np.bool_)
        mask[self.letter_row :, self.units :] = False
        return mask


@dataclass(frozen=True)
class ChipNetwork:
    shape: MatrixShape
    weights: NDArray[np.int32]
    """By row and column. Each pair of columns holds one of `WEIGHT_PAIRS`."""

    @property
    def hidden_bytes(self) -> bytes:
        return _packed(self.weights[:, : self.shape.units])

    @property
    def output_bytes(self) -> bytes:
        return _packed(self.weights[: self.shape.letter_row, self.shape.units :])


def _packed(weights: NDArray[np.int32]) -> bytes:
    """Group by group, then row by row."""
    pairs = weights[:, ::2].astype(np.int8).reshape(len(weights), -1, GROUP_COLUMNS // 2)
    return pairs.transpose(1, 0, 2).tobytes()
