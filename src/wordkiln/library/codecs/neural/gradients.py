"""The kernels of training: backpropagation over runs of trie nodes, and Adam.

Gradients are integers, so their sums come out the same in any order and at any vector width.
Adam uses floats, but only item by item, and only operations that IEEE 754 rounds exactly.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.jit import kernel
from wordkiln.library.codecs.neural.network import INPUT_LEVEL, UNLIKELY, Shape
from wordkiln.library.codecs.neural.trie import Trie

RUN_NODES = 40
RUNS_PER_STEP = 8
LANES = 32
"""Rows are padded to a multiple of this, so that loops over them are vectors with no remainder."""

CERTAIN = 1 << 14
"""A probability of one."""
MAX_ERROR = 4 * CERTAIN
CHANCE_OF_YES = np.array(
    [round(CERTAIN * chance) for chance in (*UNLIKELY[::-1], *(1 - no for no in UNLIKELY))],
    np.int32,
)
# The decoder's sums wrap at 128, so a sum that strays near is pushed back.
SAFE_VALUE = 112
STRAY_ERROR = CERTAIN // 64

MOMENTUM = np.float32(0.9)
SMOOTHING = np.float32(0.99)
NOISE_FLOOR = np.float32(256)

Matrix = NDArray[np.int32]


class Learner(NamedTuple):
    """The state of training. Each array is a padded copy of the network's matrix."""

    exact: NDArray[np.float32]
    weights: Matrix
    """`exact`, rounded."""
    free: NDArray[np.float32]
    """One for a weight that may still move, else zero."""
    gradient: Matrix
    mean: NDArray[np.float32]
    mean_square: NDArray[np.float32]


@kernel
def learn(
    learner: Learner, shape: Shape, trie: Trie, runs: NDArray[np.int64], rate: float, thrift: int
) -> None:
    """Take a step of Adam for each few runs. `thrift` is the penalty on an active unit.

    A run is some nodes in depth-first order, after the ancestors that their states come from.
    The scratch arrays have a row for each of those nodes, called its slot.
    """
    weights, gradient = learner.weights, learner.gradient
    slots, width = RUN_NODES + trie.depth.max(), weights.shape[1]
    sums = np.zeros((slots, width), np.int32)
    errors = np.zeros((slots, width), np.int32)
    values = np.zeros((slots, width), np.int32)
    active = np.zeros((slots, width), np.uint32)
    inputs = np.zeros((slots, 4), np.uint32)
    active_count = np.zeros(slots, np.uint32)
    input_count = np.zeros(slots, np.uint32)
    parent_slot = np.zeros(slots, np.uint32)
    slot_at_depth = np.zeros(slots, np.uint32)
    nodes = np.zeros(slots, np.uint32)
    blame = np.zeros((1, width), np.int32)
    hidden = shape.units + -shape.units % LANES

    for done in range(len(runs)):
        first = runs[done] * RUN_NODES
        ancestors = trie.depth[first]
        count = ancestors + min(RUN_NODES, len(trie.depth) - first)
        for slot in range(ancestors, count):
            nodes[slot] = first + slot - ancestors
        for slot in range(ancestors, 0, -1):
            nodes[slot - 1] = trie.parent[nodes[slot]]

        # Forward, parents first.
        for slot in range(count):
            node = nodes[slot]
            depth = trie.depth[node]
            slot_at_depth[depth] = slot
            for column in range(width):
                sums[slot, column] = 0
                errors[slot, column] = 0
            if depth:
                parent = parent_slot[slot] = slot_at_depth[depth - 1]
                input_count[slot] = _list_inputs(shape, trie, node, inputs, slot)
                for column in range(hidden):
                    values[slot, column] = sums[parent, column]
                for item in range(input_count[slot]):
                    _add(values, slot, weights, inputs[slot, item], INPUT_LEVEL, hidden)
                found = np.uint32(0)
                for unit in range(shape.units):
                    values[slot, unit] >>= 8
                    active[slot, found] = unit
                    found = np.uint32(found + (values[slot, unit] > 0))
                active_count[slot] = found
                for item in range(found):
                    row = active[slot, item]
                    _add(sums, slot, weights, row, values[slot, row], width)
            for ending in range(shape.endings if trie.endings[node] else 0):
                if trie.endings[node] >> ending & 1:
                    _add_ending(sums, slot, weights, shape.ending_row + ending, shape, ending)
            if slot >= ancestors:
                _answer_questions(weights, gradient, shape, trie, node, sums, errors, slot)

        # Backward, children first. `blame` is the error of a node's units before the cut at zero.
        for slot in range(count - 1, 0, -1):
            for unit in range(shape.units):
                blame[0, unit] = -STRAY_ERROR if values[slot, unit] < -SAFE_VALUE else 0
            for item in range(active_count[slot]):
                row = active[slot, item]
                level = values[slot, row]
                total = np.int32(128)
                for column in range(width):
                    total = np.int32(total + weights[row, column] * errors[slot, column])
                _add(gradient, row, errors, slot, level, width)
                penalty = STRAY_ERROR if level > SAFE_VALUE else thrift // (4 + level)
                blame[0, row] = max(-MAX_ERROR, min(MAX_ERROR, (total >> 8) + penalty))
            for ending in range(shape.endings if trie.endings[nodes[slot]] else 0):
                if trie.endings[nodes[slot]] >> ending & 1:
                    _add_ending(gradient, shape.ending_row + ending, errors, slot, shape, ending)
            for item in range(input_count[slot]):
                _add(gradient, inputs[slot, item], blame, 0, INPUT_LEVEL, hidden)
            _add(errors, parent_slot[slot], blame, 0, 1, hidden)

        if (done + 1) % RUNS_PER_STEP == 0 or done + 1 == len(runs):
            _adam_step(learner, np.float32(rate))


@kernel(inline=True)
def _add(target: Matrix, to: int, source: Matrix, row: int, factor: int, width: int) -> None:
    for column in range(width):
        target[np.uint32(to), column] += factor * source[np.uint32(row), column]


@kernel(inline=True)
def _add_ending(
    target: Matrix, to: int, source: Matrix, row: int, shape: Shape, ending: int
) -> None:
    """`_add` for an ending's flag, less the questions that are asked before it comes on."""
    _add(target, to, source, row, INPUT_LEVEL, target.shape[1])
    target[to, shape.end_column] -= INPUT_LEVEL * source[row, shape.end_column]
    for column in range(shape.ending_column, shape.ending_column + ending + 1):
        target[to, column] -= INPUT_LEVEL * source[row, column]


@kernel(inline=True)
def _list_inputs(shape: Shape, trie: Trie, node: int, inputs: NDArray[np.uint32], slot: int) -> int:
    """Write the rows that feed a node besides its parent's units, and return how many."""
    parent = trie.parent[node]
    inputs[slot, 0] = shape.letter_row + trie.letter[node]
    count = 1
    inputs[slot, count] = shape.depth_row + trie.depth[node] - 1
    count += shape.depths > 0
    inputs[slot, count] = shape.sibling_row
    count += trie.letter[node] != trie.first_child[parent]
    inputs[slot, count] = shape.word_row
    return int(count + trie.is_word[parent])


@kernel(inline=True)
def _answer_questions(
    weights: Matrix,
    gradient: Matrix,
    shape: Shape,
    trie: Trie,
    node: int,
    sums: Matrix,
    errors: Matrix,
    slot: int,
) -> None:
    """Fill in the error of each question that the decoder asks about a node."""

    def ask(column: int, answer: bool, sibling_flag: bool, word_flag: bool) -> None:
        at = np.uint32(column)
        sibling_row, word_row = np.uint32(shape.sibling_row), np.uint32(shape.word_row)
        flagged = sibling_flag * weights[sibling_row, at] + word_flag * weights[word_row, at]
        logit = (sums[slot, at] + INPUT_LEVEL * flagged) >> 8
        error = CHANCE_OF_YES[np.uint32(max(-128, min(127, logit)) + 128)] - CERTAIN * answer
        error += STRAY_ERROR * (int(logit > SAFE_VALUE) - int(logit < -SAFE_VALUE))
        errors[slot, at] = error
        gradient[sibling_row, at] += INPUT_LEVEL * error * sibling_flag
        gradient[word_row, at] += INPUT_LEVEL * error * word_flag

    first, last, is_word = trie.first_child[node], trie.last_child[node], trie.is_word[node]
    if not shape.fixed_length:
        ask(shape.end_column, is_word, False, False)
        if is_word:
            for ending in range(shape.endings):
                ask(
                    shape.ending_column + ending,
                    trie.endings[node] >> ending & 1 != 0,
                    False,
                    False,
                )
            ask(shape.children_column, last >= 0, False, False)
    for letter in range(min(last + 1, shape.letters - 1)):
        is_child = (trie.children[node] >> np.uint64(letter)) & np.uint64(1) != 0
        ask(shape.letter_column + letter, is_child, letter > first, is_word)
    if node:
        has_sibling = trie.letter[node] != trie.last_child[trie.parent[node]]
        ask(shape.sibling_column, has_sibling, last > first, is_word and last >= 0)


@kernel
def _adam_step(learner: Learner, rate: np.float32) -> None:
    one, lowest, highest = np.float32(1), np.float32(-128), np.float32(127)
    exact, weights, free, gradient, means, mean_squares = learner
    for row in range(exact.shape[0]):
        for column in range(exact.shape[1]):
            # Never zero, so that an idle weight's averages do not fade into slow subnormals.
            slope = np.float32(gradient[row, column] | 1)
            mean = MOMENTUM * means[row, column] + (one - MOMENTUM) * slope
            square = SMOOTHING * mean_squares[row, column] + (one - SMOOTHING) * slope * slope
            step = rate * free[row, column] * mean / (np.sqrt(square) + NOISE_FLOOR)
            moved = max(lowest, min(highest, exact[row, column] - step))
            means[row, column], mean_squares[row, column] = mean, square
            exact[row, column], weights[row, column] = moved, np.int32(np.rint(moved))
            gradient[row, column] = 0
