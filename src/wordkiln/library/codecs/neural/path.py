"""The network's state at each node from the root of the trie down to the current one."""

from typing import Annotated, Protocol

import numpy as np

from wordkiln.core.arrays import Int64, Ints
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.neural.lanes import (
    Matrix,
    above,
    add_to,
    filled,
    load,
    padded,
    set_bits,
    store,
    vector_starts,
)
from wordkiln.library.codecs.neural.network import INPUT_LEVEL, MAX_COLUMNS, MAX_ROWS, MatrixShape
from wordkiln.library.codecs.word_list import MAX_LENGTH

DEPTHS = MAX_LENGTH + 1


class TriePath(Protocol):
    shape: Annotated[MatrixShape, [(name, np.int64) for name in MatrixShape._fields]]
    weights: Annotated[Matrix, (np.int32, (MAX_ROWS, padded(MAX_COLUMNS)))]
    depth: Int64
    """Of the current node."""
    sums: Annotated[Matrix, (np.int32, (DEPTHS, padded(MAX_COLUMNS)))]
    """By depth and column: level times weight, over the node's rows that are on."""
    levels: Annotated[Matrix, (np.int32, (1, padded(MAX_COLUMNS)))]
    """Scratch, for the current node's units."""
    rows_on: Annotated[Ints, (np.int64, DEPTHS)]
    """By depth: how many of the node's rows are on."""
    has_sibling_flag: Annotated[Ints, (np.int64, DEPTHS)]
    """By depth: whether the node's sibling flag is on."""


@kernel(inner=True, allocates=False)
def clear_node(path: TriePath) -> None:
    path.rows_on[path.depth], path.has_sibling_flag[path.depth] = 0, 0
    for column in vector_starts(path.shape.columns):
        store(path.sums, path.depth, column, filled(0))


@kernel(inner=True, allocates=False)
def enter_child(path: TriePath, letter: int) -> int:
    """Go down to a child, and turn on its units. Returns how many are exactly zero."""
    shape, weights, parent, zero_units = path.shape, path.weights, path.depth, 0
    path.depth += 1
    clear_node(path)
    for first in vector_starts(shape.units):
        inputs = load(weights, shape.letter_row + letter, first)
        if shape.depths:
            inputs += load(weights, shape.depth_row + parent, first)
        # Each is the high byte of a 16-bit sum.
        levels = (load(path.sums, parent, first) + INPUT_LEVEL * inputs) << 16 >> 24
        store(path.levels, 0, first, levels)
        for lane in set_bits(above(levels, -1)):
            unit = first + lane
            if unit >= shape.units:
                break
            if path.levels[0, unit]:
                _turn_on(path, unit, path.levels[0, unit])
            else:
                zero_units += 1
    return zero_units


@kernel(inner=True, allocates=False)
def set_flag(path: TriePath, row: int) -> None:
    """The sibling flag is set again for each further child, but counts once."""
    is_sibling_flag = row == path.shape.sibling_row
    if not (is_sibling_flag and path.has_sibling_flag[path.depth]):
        _turn_on(path, row, INPUT_LEVEL)
        path.has_sibling_flag[path.depth] = is_sibling_flag


@kernel(inner=True, allocates=False)
def logit_of(path: TriePath, column: int) -> int:
    """The high byte of the column's 16-bit sum, with its sign."""
    logit: int = (((path.sums[path.depth, column] >> 8) + 128) & 255) - 128
    return logit


@kernel(inner=True, allocates=False)
def frame_bytes(path: TriePath) -> int:
    """The room for this path as a stack of frames, laid out as c/decoder_avr.c describes."""
    inputs = 1 + (path.shape.depths > 0)
    rows = inputs * path.depth
    for node in range(path.depth + 1):
        rows += path.rows_on[node]
    return 1 + (path.depth + 1) + 2 * rows


@kernel(inner=True, allocates=False)
def _turn_on(path: TriePath, row: int, level: int) -> None:
    path.rows_on[path.depth] += 1
    for column in vector_starts(path.shape.columns):
        add_to(path.sums, path.depth, column, level * load(path.weights, row, column))
