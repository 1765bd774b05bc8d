"""A list's trie as flat arrays, from which training can take any run of nodes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Flags, Ints
from wordkiln.library.codecs.neural.stems import Stems


class Trie(NamedTuple):
    """Each array has an item for each node, in depth-first order. Node 0 is the root."""

    parent: NDArray[np.int32]
    depth: NDArray[np.int8]
    letter: NDArray[np.int8]
    is_word: Flags
    endings: Ints
    """A bit for each ending that makes a further word."""
    children: NDArray[np.uint64]
    """A bit for the letter of each child."""
    first_child: NDArray[np.int8]
    """The letter of the first child, or -1."""
    last_child: NDArray[np.int8]


def build_trie(stems: Stems) -> Trie:
    spelling = stems.spelling
    places = np.arange(spelling.letters.shape[1])
    is_new = (places >= spelling.shared[:, None]) & (places < spelling.lengths[:, None])
    word, place = np.nonzero(is_new)
    depth = np.append(0, place + 1).astype(np.int8)
    letter = np.append(0, spelling.letters[word, place]).astype(np.int8)
    is_word = np.append(False, place + 1 == spelling.lengths[word])
    endings = np.append(0, stems.endings[word]) * is_word

    parent = np.zeros(len(depth), np.int32)
    for level in range(1, int(depth.max()) + 1):
        above, here = np.flatnonzero(depth == level - 1), np.flatnonzero(depth == level)
        parent[here] = above[np.searchsorted(above, here) - 1]

    children = np.zeros(len(depth), np.uint64)
    np.bitwise_or.at(children, parent[1:], np.uint64(1) << letter[1:].astype(np.uint64))
    first_child = np.where(children != 0, np.roll(letter, -1), -1).astype(np.int8)
    last_child = np.full(len(depth), -1, np.int8)
    np.maximum.at(last_child, parent[1:], letter[1:])
    return Trie(parent, depth, letter, is_word, endings, children, first_child, last_child)
