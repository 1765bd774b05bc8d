"""The steps of the decoder's walk over a trie, each with its contexts and its answers.

decoders/neural/walk.js is the same walk, and the two must agree on every context.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, cast

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Bytes, Int64, Ints, record_dtype
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.blocks import shared_starts

IS_WORD, HAS_CHILD, HAS_ANOTHER = range(3)
QUESTIONS = 3
"""The network has an output for each, and then one for each letter."""
UNASKED = -1

RECENT_LETTERS = 5
"""The first kinds of context are the node's last letter, the one before that, and so on."""
LAST_TWO, LAST_THREE, INITIAL, DEPTH, PREVIOUS_SHAPE, EARLIER_SIBLINGS, SINCE_WORD = range(5, 12)
STATE, LEAST_LETTER, CHILD_SHAPE, WORDS_BELOW = range(12, 16)
CONTEXTS = 16
NO_CONTEXT = 0
"""In place of the hash of a value of 0, which is the usual case and has no row."""


class _Node(Protocol):
    is_word: Int64
    children: Int64  # so far
    shape: Int64  # a hash of its subtree so far
    previous_shape: Int64  # of the subtree that ended last before it
    latest_shape: Int64  # of its latest child, or else the previous shape
    earlier_siblings: Int64  # up to 6, or 7 if the block's start gives its first child
    since_word: Int64  # how many letters back a word ended, up to 9, or 0
    state: Int64  # 0 on entering it, and after that a summary of its word and its children
    first_word: Int64  # the number of the first word in its subtree


_NODE = record_dtype(_Node)


class Steps(NamedTuple):
    """An item or a row for each step."""

    contexts: NDArray[np.uint16]
    """A hash for each kind."""
    answers: NDArray[np.int8]
    """To each question: 1, 0 or UNASKED."""
    least_letter: NDArray[np.int8]
    """That may be chosen."""
    letter: NDArray[np.int8]
    """The one that is chosen, or UNASKED."""


class _Walk(NamedTuple):
    letters: Bytes
    """A padded row for each of the block's words."""
    lengths: Ints
    shared: Ints
    """How many letters each word shares with the one before."""
    is_index: bool
    path: Sequence[_Node]
    """A record for each depth, from the root down."""
    steps: Steps
    values: Ints
    """Scratch: a step's contexts, before they are hashed."""


def block_steps(words: Sequence[bytes], start_length: int, *, is_index: bool = False) -> Steps:
    """The words are sorted, and the first `start_length` letters of the first are known already.

    The block `is_index` if its words are the starts of the other blocks.
    """
    lengths, shared = np.array(list(map(len, words))), np.array(shared_starts(words))
    depths = int(lengths.max()) + 1
    padded = bytearray().join(word.ljust(depths) for word in words)
    letters = np.frombuffer(padded, np.uint8).reshape(-1, depths)
    room = 2 * (int((lengths - shared).sum()) + depths) + len(words)
    steps = Steps(
        contexts=np.empty((room, CONTEXTS), np.uint16),
        answers=np.full((room, QUESTIONS), UNASKED, np.int8),
        least_letter=np.zeros(room, np.int8),
        letter=np.full(room, UNASKED, np.int8),
    )
    path = cast(Sequence[_Node], np.zeros(depths, _NODE))
    walk = _Walk(letters, lengths, shared, is_index, path, steps, np.empty(CONTEXTS, np.int64))
    count = _walk(walk, start_length, 0)
    return Steps._make(field[:count] for field in steps)


@kernel(allocates=False)
def _walk(walk: _Walk, start_length: int, count: int) -> int:
    """Fills `walk.steps` from `count` on, and returns the new count.

    That is an argument because numba compiles a kernel again for each constant that it is given.
    """
    for depth in range(start_length):
        _enter(walk.path, depth, 0)
        walk.path[depth].earlier_siblings = 7
    for number in range(len(walk.lengths)):
        if number:
            count = _climb(walk, number, count)
        count = _descend(walk, number, walk.shared[number] + 1 if number else start_length, count)
    return count


@kernel(inner=True, allocates=False)
def _descend(walk: _Walk, number: int, first_depth: int, count: int) -> int:
    """After `count` steps, write one for each new node of word `number`. Returns the new count."""
    steps, length = walk.steps, walk.lengths[number]
    for depth in range(first_depth, length + 1):
        _enter(walk.path, depth, number)
        _write_contexts(walk, count, number, depth)
        steps.answers[count, IS_WORD] = depth == length
        if depth < length:
            steps.letter[count] = walk.letters[number, depth]
        count += 1
    walk.path[length].is_word = walk.path[length].shape = 1
    if number + 1 < len(walk.lengths):
        steps.answers[count - 1, HAS_CHILD] = walk.shared[number + 1] == length
    return count


@kernel(inner=True, allocates=False)
def _climb(walk: _Walk, number: int, count: int) -> int:
    """Likewise, from the word before up to the node where word `number` branches off."""
    steps, fork, last_length = walk.steps, walk.shared[number], walk.lengths[number - 1]
    for depth in range(max(last_length - 1, fork), fork - 1, -1):
        node = walk.path[depth]
        if depth < last_length:
            letter = walk.letters[number - 1, depth]
            node.latest_shape = _hash(walk.path[depth + 1].shape, letter)
            node.shape = (node.shape + node.latest_shape) & 0xFFFF
            node.children += 1
            steps.least_letter[count] = letter + 1
            steps.answers[count, HAS_ANOTHER] = depth == fork
        node.state = 1 + node.is_word + 2 * min(node.children, 3)
        _write_contexts(walk, count, number, depth)
        count += 1
    steps.letter[count - 1] = walk.letters[number, fork]
    return count


@kernel(inner=True, allocates=False)
def _enter(path: Sequence[_Node], depth: int, number: int) -> None:
    """The root is entered only once, while it is all zeros."""
    if not depth:
        return
    node, parent = path[depth], path[depth - 1]
    node.is_word = node.children = node.shape = node.state = 0
    node.previous_shape = node.latest_shape = parent.latest_shape
    node.earlier_siblings = min(parent.children, 6)
    since_word = min(parent.since_word + 1, 9) if parent.since_word else 0
    node.since_word = 1 if parent.is_word else since_word
    node.first_word = number


@kernel(inner=True, allocates=False)
def _write_contexts(walk: _Walk, step: int, number: int, depth: int) -> None:
    """Of a step that comes before word `number` is found."""
    node, values = walk.path[depth], walk.values
    for back in range(RECENT_LETTERS):
        values[back] = walk.letters[node.first_word, depth - back - 1] + 1 if back < depth else 0
    size_bits = 0
    while (number - node.first_word) >> size_bits:
        size_bits += 1
    values[LAST_TWO] = 65 * values[0] + values[1]
    values[LAST_THREE] = 65 * values[LAST_TWO] + values[2]
    values[INITIAL] = walk.letters[node.first_word, 0] + 1 if depth else 0
    values[DEPTH] = min(depth, 14)
    values[PREVIOUS_SHAPE] = node.previous_shape
    values[EARLIER_SIBLINGS] = node.earlier_siblings
    values[SINCE_WORD] = node.since_word
    values[STATE] = 2 * node.state + walk.is_index + 1
    values[LEAST_LETTER] = walk.steps.least_letter[step]
    values[CHILD_SHAPE] = node.latest_shape if node.children else 0
    values[WORDS_BELOW] = min(size_bits, 8)
    for kind in range(CONTEXTS):
        walk.steps.contexts[step, kind] = _hash(values[kind], kind) if values[kind] else NO_CONTEXT


@kernel(inner=True, allocates=False)
def _hash(value: int, kind: int) -> int:
    mixed = (64 * value + kind + 1) * 0x9E3779B1 & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF) >> 16
