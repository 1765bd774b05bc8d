"""A word list as a trie in flat arrays, for the compiled search."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from wordkiln.stages.ruzzle.rules.game import LONGEST_WORD, Game

NOT_A_WORD = -1
NODE = np.dtype([("letters", np.int64), ("first_child", np.int32), ("word", np.int32)])


def playable(words: Iterable[str], game: Game) -> list[str]:
    """Of words as tiles spell them, those that some board could hold, sorted, once each."""
    alphabet, shortest = game.alphabet, game.shortest_word
    fitting = (word for word in words if shortest <= len(word) <= LONGEST_WORD)
    return sorted(dict.fromkeys(word for word in fitting if not word.strip(alphabet)))


def build_trie(words: list[str], alphabet: str) -> NDArray[np.void]:
    """The nodes of `playable` words. `alphabet` is sorted, and a letter's bit is its place there.

    Node 0 is the root. A node's children are adjacent, in the order of the bits of `letters`.
    """
    longest = max(map(len, words), default=0)
    text = np.array(words, f"U{longest + 1}").view(np.uint32).reshape(len(words), longest + 1)
    code_points = np.array([ord(letter) for letter in alphabet], np.uint32)
    nodes = np.zeros(1 + np.count_nonzero(text), NODE)
    nodes["word"] = NOT_A_WORD
    size = 1
    # A level at a time: `rows` are the words still going, and `at` the node that each has reached.
    rows, at = np.arange(len(words)), np.zeros(len(words), np.int64)
    for depth in range(longest):
        letters = np.searchsorted(code_points, text[rows, depth])
        opens_node = np.diff(at * len(alphabet) + letters, prepend=-1) != 0
        parents = at[opens_node]
        eldest = np.flatnonzero(np.diff(parents, prepend=-1))
        nodes["first_child"][parents[eldest]] = size + eldest
        nodes["letters"][parents[eldest]] = np.add.reduceat(1 << letters[opens_node], eldest)
        at = size - 1 + np.cumsum(opens_node)
        size += len(parents)
        ends = text[rows, depth + 1] == 0
        nodes["word"][at[ends]] = rows[ends]
        rows, at = rows[~ends], at[~ends]
    return nodes[:size].copy()
