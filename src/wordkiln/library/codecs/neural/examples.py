"""A trie as training takes it: for each node, the rows that feed it and the questions put to it.

Training keeps the network's matrix in a layout of its own. The hidden columns and the output
columns each start a vector, and a spare last row, all zeros, stands for any input that is off.
"""

from typing import Annotated, Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Int16, Int32, record_dtype
from wordkiln.library.codecs.neural.lanes import LANES, Matrix, new_matrix, padded
from wordkiln.library.codecs.neural.network import INPUT_LEVEL, MatrixShape
from wordkiln.library.codecs.neural.trie import Trie

Bits = Annotated[int, np.uint32]
"""One for each lane of a vector of outputs."""


class Node(Protocol):
    """Rows count from the first that is not a unit, so they hold for any number of units."""

    parent: Int32
    depth: Int32
    endings: Int32
    letter_row: Int16
    depth_row: Int16
    sibling_row: Int16
    word_row: Int16


class Questions(Protocol):
    asked: Bits
    yes: Bits
    with_sibling_flag: Bits
    """Asked once the node's sibling flag is on."""
    with_word_flag: Bits


class Examples(NamedTuple):
    nodes: NDArray[Any]
    """A `Node` for each, in the trie's order."""
    questions: NDArray[Any]
    """`Questions`, by node and by vector of outputs."""

    @classmethod
    def of(cls, trie: Trie, shape: MatrixShape) -> "Examples":
        """The shape's number of units does not matter."""
        shape = shape.with_units(0)
        return cls(_nodes(trie, shape), _questions(trie, shape))


def _nodes(trie: Trie, shape: MatrixShape) -> NDArray[Any]:
    nodes = np.zeros(len(trie.depth), record_dtype(Node))
    nodes["parent"], nodes["depth"], nodes["endings"] = trie.parent, trie.depth, trie.endings
    inputs = {
        "letter_row": (shape.letter_row + trie.letter.astype(np.int16), True),
        "depth_row": (shape.depth_row + nodes["depth"] - 1, shape.depths > 0),
        "sibling_row": (shape.sibling_row, trie.letter != trie.first_child[trie.parent]),
        "word_row": (shape.word_row, trie.is_word[trie.parent]),
    }
    for name, (row, is_on) in inputs.items():
        nodes[name] = np.where((trie.depth > 0) & is_on, row, shape.rows)
    return nodes


def _questions(trie: Trie, shape: MatrixShape) -> NDArray[Any]:
    """Those that the decoder asks as it walks the whole trie."""
    questions = np.zeros((len(trie.depth), padded(shape.columns) // LANES), record_dtype(Questions))
    first, last, is_word = trie.first_child, trie.last_child, trie.is_word

    def ask(column: int, asked: Any, yes: Any, sibling: Any = False, word: Any = False) -> None:
        vector, lane = divmod(column, LANES)
        fields = {"asked": True, "yes": yes, "with_sibling_flag": sibling, "with_word_flag": word}
        for name, holds in fields.items():
            questions[name][:, vector] |= (asked & holds) * np.uint32(1 << lane)

    if not shape.fixed_length:
        ask(shape.end_column, np.True_, is_word)
        for ending in range(shape.endings):
            ask(shape.ending_column + ending, is_word, trie.endings >> ending & 1 != 0)
        ask(shape.children_column, is_word, last >= 0)
    for letter in range(shape.letters - 1):
        is_child = trie.children >> letter & 1 != 0
        ask(shape.letter_column + letter, letter <= last, is_child, letter > first, is_word)
    has_sibling = trie.letter != last[trie.parent]
    ask(shape.sibling_column, trie.depth > 0, has_sibling, last > first, is_word & (last >= 0))
    return questions


def for_training(matrix: NDArray[Any], shape: MatrixShape) -> NDArray[Any]:
    hidden, outputs = padded(shape.units), shape.columns - shape.units
    laid_out = new_matrix(shape.rows + 1, hidden + padded(outputs), matrix.dtype)
    laid_out[:-1, _places(shape)] = matrix
    return laid_out


def from_training(laid_out: NDArray[Any], shape: MatrixShape) -> NDArray[Any]:
    return np.ascontiguousarray(laid_out[:-1, _places(shape)])


def ending_levels(shape: MatrixShape) -> Matrix:
    """By row and column: an ending's level, which is 0 for the questions that come before it."""
    levels = np.full((shape.rows, shape.columns), INPUT_LEVEL, np.int32)
    for ending in range(shape.endings):
        earlier = [shape.end_column, *range(shape.ending_column, shape.ending_column + ending + 1)]
        levels[shape.ending_row + ending, earlier] = 0
    return for_training(levels, shape)


def _places(shape: MatrixShape) -> NDArray[np.int64]:
    """Where training has each of the network's columns."""
    columns = np.arange(shape.columns)
    return np.where(columns < shape.units, columns, columns - shape.units + padded(shape.units))
