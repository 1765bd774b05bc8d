"""The network's state at each node from the root of the trie down to the current one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Flags, Ints
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.neural.network import INPUT_LEVEL, ChipNetwork, MatrixShape


class TriePath(NamedTuple):
    shape: MatrixShape
    weights: NDArray[np.int32]
    sums: Ints
    """By depth and column: level times weight, over the node's rows that are on."""
    rows_on: Ints
    """By depth: how many of the node's rows are on."""
    has_sibling_flag: Flags
    """By depth: whether the node's sibling flag is on."""

    @classmethod
    def of(cls, network: ChipNetwork, depths: int) -> "TriePath":
        sums = np.zeros((depths, network.shape.columns), np.int64)
        by_depth = np.zeros(depths, np.int64), np.zeros(depths, np.bool_)
        return cls(network.shape, network.weights, sums, *by_depth)


@kernel(inner=True, allocates=False)
def clear_node(path: TriePath, depth: int) -> None:
    path.rows_on[depth], path.has_sibling_flag[depth] = 0, False
    for column in range(path.shape.columns):
        path.sums[depth, column] = 0


@kernel(inner=True, allocates=False)
def enter_child(path: TriePath, depth: int, letter: int) -> int:
    """Turn on the units of the child of the node at `depth`. Returns how many are exactly zero."""
    shape, zero_units = path.shape, 0
    clear_node(path, depth + 1)
    for unit in range(shape.units):
        weight = path.weights[shape.letter_row + letter, unit]
        if shape.depths:
            weight += path.weights[shape.depth_row + depth, unit]
        level = value_of(path.sums[depth, unit] + INPUT_LEVEL * weight)
        if level > 0:
            _turn_on(path, depth + 1, unit, level)
        zero_units += level == 0
    return zero_units


@kernel(inner=True, allocates=False)
def set_flag(path: TriePath, depth: int, row: int) -> None:
    """The sibling flag is set again for each further child, but counts once."""
    is_sibling_flag = row == path.shape.sibling_row
    if not (is_sibling_flag and path.has_sibling_flag[depth]):
        _turn_on(path, depth, row, INPUT_LEVEL)
        path.has_sibling_flag[depth] = is_sibling_flag


@kernel(inner=True, allocates=False)
def frame_bytes(path: TriePath, depth: int) -> int:
    """The room for this path as a stack of frames, laid out as c/decoder_avr.c describes."""
    inputs = 1 + (path.shape.depths > 0)
    rows = inputs * depth
    for node in range(depth + 1):
        rows += path.rows_on[node]
    return 1 + (depth + 1) + 2 * rows


@kernel(inline=True)
def value_of(total: int) -> int:
    """The high byte of a 16-bit sum, with its sign."""
    return (((total >> 8) + 128) & 255) - 128


@kernel(inline=True)
def _turn_on(path: TriePath, depth: int, row: int, level: int) -> None:
    path.rows_on[depth] += 1
    for column in range(path.shape.columns):
        path.sums[depth, column] += level * path.weights[row, column]
