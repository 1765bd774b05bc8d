"""The kernels of training: backpropagation over runs of trie nodes, and Adam.

Gradients are integers, so their sums come out the same in any order and at any vector width.
Adam uses floats, but only item by item, and only operations that IEEE 754 rounds exactly.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.neural.network import INPUT_LEVEL, UNLIKELY, MatrixShape
from wordkiln.library.codecs.neural.trie import Trie

RUN_NODES = 40
RUNS_PER_STEP = 8
LANES = 32
"""Rows are padded to a multiple of this, so that loops over them are vectors with no remainder."""

CERTAIN = 1 << 14
"""A probability of one."""
GRADIENT_CLIP = 4 * CERTAIN
CHANCE_OF_YES = np.array(
    [round(CERTAIN * chance) for chance in (*UNLIKELY[::-1], *(1 - no for no in UNLIKELY))],
    np.int32,
)
# The decoder's sums wrap at 128, so a sum that comes near is pushed back.
SAFE_VALUE = 112
OVERFLOW_PENALTY = CERTAIN // 64

# Adam's hyperparameters.
BETA_1 = np.float32(0.9)
BETA_2 = np.float32(0.99)
EPSILON = np.float32(256)

Matrix = NDArray[np.int32]
Indexes = NDArray[np.uint32]


class Learner(NamedTuple):
    """The state of training. Each array is a padded copy of the network's matrix."""

    latent: NDArray[np.float32]
    """The weights at full precision."""
    weights: Matrix
    """`latent`, rounded."""
    trainable: NDArray[np.float32]
    """One for a weight that may still move, else zero."""
    gradient: Matrix
    mean: NDArray[np.float32]
    mean_square: NDArray[np.float32]


class _Activations(NamedTuple):
    """What the passes keep for a run and its ancestors. Each array has a row for each *slot*.

    The ancestors have the first slots, root first, and the run's nodes follow.
    """

    nodes: Indexes
    parent_slot: Indexes
    inputs: Indexes
    """The rows that feed the node besides its parent's units: the first `input_count`."""
    input_count: Indexes
    values: Matrix
    """Of its hidden units, before the ReLU."""
    active: Indexes
    """The units whose values are above zero: the first `active_count`."""
    active_count: Indexes
    sums: Matrix
    """By column: its part of its children's units, and the logits of its questions."""
    errors: Matrix
    """The gradient of the loss with respect to `sums`."""
    unit_gradient: Matrix
    """Scratch: just one row, for the gradient with respect to a slot's `values`."""


@kernel
def learn(
    learner: Learner, shape: MatrixShape, trie: Trie, runs: Ints, rate: float, sparsity_penalty: int
) -> None:
    """Backpropagate over each run, and take a step of Adam after every few.

    A run is `RUN_NODES` nodes in depth-first order. `sparsity_penalty` is for each active unit.
    Each pass takes a whole run, since numba counts references to the arrays at every call.
    """
    kept = _new_activations(RUN_NODES + trie.depth.max(), learner.weights.shape[1])
    for done in range(len(runs)):
        ancestors, slots = _load_run(kept, trie, runs[done] * RUN_NODES)
        _forward(kept, learner.weights, shape, trie, slots)
        _output_errors(kept, learner, shape, trie, ancestors, slots)
        _backward(kept, learner, shape, trie, slots, sparsity_penalty)
        if (done + 1) % RUNS_PER_STEP == 0 or done + 1 == len(runs):
            _adam_step(learner, np.float32(rate))


@kernel(inline=True)
def _new_activations(slots: int, width: int) -> _Activations:
    return _Activations(
        nodes=np.zeros(slots, np.uint32),
        parent_slot=np.zeros(slots, np.uint32),
        inputs=np.zeros((slots, 4), np.uint32),
        input_count=np.zeros(slots, np.uint32),
        values=np.zeros((slots, width), np.int32),
        active=np.zeros((slots, width), np.uint32),
        active_count=np.zeros(slots, np.uint32),
        sums=np.zeros((slots, width), np.int32),
        errors=np.zeros((slots, width), np.int32),
        unit_gradient=np.zeros((1, width), np.int32),
    )


@kernel(inline=True)
def _load_run(kept: _Activations, trie: Trie, first: int) -> tuple[int, int]:
    """For the run that starts at node `first`. Returns how many ancestors and slots it has."""
    ancestors = int(trie.depth[first])
    slots = ancestors + min(RUN_NODES, len(trie.depth) - first)
    for slot in range(ancestors, slots):
        kept.nodes[slot] = first + slot - ancestors
        parent = trie.parent[kept.nodes[slot]]
        is_ancestor = parent < first
        kept.parent_slot[slot] = trie.depth[parent] if is_ancestor else ancestors + parent - first
    for slot in range(ancestors, 0, -1):
        kept.nodes[slot - 1], kept.parent_slot[slot] = trie.parent[kept.nodes[slot]], slot - 1
    return ancestors, slots


@kernel(inline=True)
def _forward(
    kept: _Activations, weights: Matrix, shape: MatrixShape, trie: Trie, slots: int
) -> None:
    """Fill in each slot's units and sums, parents first. The root has no units."""
    values, active, sums = kept.values, kept.active, kept.sums
    width, hidden = weights.shape[1], shape.units + -shape.units % LANES
    for slot in range(slots):
        node = kept.nodes[slot]
        for column in range(width):
            sums[slot, column] = kept.errors[slot, column] = 0
        if node:
            kept.input_count[slot] = _list_inputs(shape, trie, node, kept.inputs, slot)
            parent = kept.parent_slot[slot]
            for column in range(hidden):
                values[slot, column] = sums[parent, column]
            for item in range(kept.input_count[slot]):
                _add(values, slot, weights, kept.inputs[slot, item], INPUT_LEVEL, hidden)
            found = np.uint32(0)
            for unit in range(shape.units):
                values[slot, unit] >>= 8
                active[slot, found] = unit
                found = np.uint32(found + (values[slot, unit] > 0))
            kept.active_count[slot] = found
            for item in range(found):
                row = active[slot, item]
                _add(sums, slot, weights, row, values[slot, row], width)
        for ending in range(shape.endings if trie.endings[node] else 0):
            if trie.endings[node] >> ending & 1:
                _add_ending(sums, slot, weights, shape.ending_row + ending, shape, ending)


@kernel(inline=True)
def _backward(
    kept: _Activations,
    learner: Learner,
    shape: MatrixShape,
    trie: Trie,
    slots: int,
    sparsity_penalty: int,
) -> None:
    """Add each slot's errors to the gradient and to its parent's errors, children first."""
    weights, gradient = learner.weights, learner.gradient
    values, errors, unit_gradient = kept.values, kept.errors, kept.unit_gradient
    width, hidden = weights.shape[1], shape.units + -shape.units % LANES
    for slot in range(slots - 1, 0, -1):
        for unit in range(shape.units):
            unit_gradient[0, unit] = -OVERFLOW_PENALTY if values[slot, unit] < -SAFE_VALUE else 0
        for item in range(kept.active_count[slot]):
            row = kept.active[slot, item]
            level = values[slot, row]
            total = np.int32(128)
            for column in range(width):
                total = np.int32(total + weights[row, column] * errors[slot, column])
            _add(gradient, row, errors, slot, level, width)
            penalty = OVERFLOW_PENALTY if level > SAFE_VALUE else sparsity_penalty // (4 + level)
            unit_gradient[0, row] = max(-GRADIENT_CLIP, min(GRADIENT_CLIP, (total >> 8) + penalty))
        endings = trie.endings[kept.nodes[slot]]
        for ending in range(shape.endings if endings else 0):
            if endings >> ending & 1:
                _add_ending(gradient, shape.ending_row + ending, errors, slot, shape, ending)
        for item in range(kept.input_count[slot]):
            _add(gradient, kept.inputs[slot, item], unit_gradient, 0, INPUT_LEVEL, hidden)
        _add(errors, kept.parent_slot[slot], unit_gradient, 0, 1, hidden)


@kernel(inline=True)
def _add(target: Matrix, to: int, source: Matrix, row: int, factor: int, width: int) -> None:
    for column in range(width):
        target[np.uint32(to), column] += factor * source[np.uint32(row), column]


@kernel(inline=True)
def _add_ending(
    target: Matrix, to: int, source: Matrix, row: int, shape: MatrixShape, ending: int
) -> None:
    """`_add` for an ending's flag, less the questions that are asked before it comes on."""
    _add(target, to, source, row, INPUT_LEVEL, target.shape[1])
    target[to, shape.end_column] -= INPUT_LEVEL * source[row, shape.end_column]
    for column in range(shape.ending_column, shape.ending_column + ending + 1):
        target[to, column] -= INPUT_LEVEL * source[row, column]


@kernel(inline=True)
def _list_inputs(shape: MatrixShape, trie: Trie, node: int, inputs: Indexes, slot: int) -> int:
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
def _output_errors(
    kept: _Activations, learner: Learner, shape: MatrixShape, trie: Trie, ancestors: int, slots: int
) -> None:
    """Fill in the cross-entropy's gradient for each question that the decoder asks in the run."""
    weights, gradient = learner.weights, learner.gradient
    sums, errors = kept.sums, kept.errors

    def ask(slot: int, column: int, answer: bool, sibling_flag: bool, word_flag: bool) -> None:
        at = np.uint32(column)
        sibling_row, word_row = np.uint32(shape.sibling_row), np.uint32(shape.word_row)
        flagged = sibling_flag * weights[sibling_row, at] + word_flag * weights[word_row, at]
        logit = (sums[slot, at] + INPUT_LEVEL * flagged) >> 8
        error = CHANCE_OF_YES[np.uint32(max(-128, min(127, logit)) + 128)] - CERTAIN * answer
        error += OVERFLOW_PENALTY * (int(logit > SAFE_VALUE) - int(logit < -SAFE_VALUE))
        errors[slot, at] = error
        gradient[sibling_row, at] += INPUT_LEVEL * error * sibling_flag
        gradient[word_row, at] += INPUT_LEVEL * error * word_flag

    for slot in range(ancestors, slots):
        node = kept.nodes[slot]
        first, last, is_word = trie.first_child[node], trie.last_child[node], trie.is_word[node]
        if not shape.fixed_length:
            ask(slot, shape.end_column, is_word, False, False)
            if is_word:
                for ending in range(shape.endings):
                    makes_word = trie.endings[node] >> ending & 1 != 0
                    ask(slot, shape.ending_column + ending, makes_word, False, False)
                ask(slot, shape.children_column, last >= 0, False, False)
        for letter in range(min(last + 1, shape.letters - 1)):
            is_child = (trie.children[node] >> np.uint64(letter)) & np.uint64(1) != 0
            ask(slot, shape.letter_column + letter, is_child, letter > first, is_word)
        if node:
            has_sibling = trie.letter[node] != trie.last_child[trie.parent[node]]
            ask(slot, shape.sibling_column, has_sibling, last > first, is_word and last >= 0)


@kernel
def _adam_step(learner: Learner, rate: np.float32) -> None:
    one, lowest, highest = np.float32(1), np.float32(-128), np.float32(127)
    latent, weights, trainable, gradient, means, mean_squares = learner
    for row in range(latent.shape[0]):
        for column in range(latent.shape[1]):
            # Never zero, so that an idle weight's averages do not fade into slow subnormals.
            grad = np.float32(gradient[row, column] | 1)
            mean = BETA_1 * means[row, column] + (one - BETA_1) * grad
            square = BETA_2 * mean_squares[row, column] + (one - BETA_2) * grad * grad
            step = rate * trainable[row, column] * mean / (np.sqrt(square) + EPSILON)
            moved = max(lowest, min(highest, latent[row, column] - step))
            means[row, column], mean_squares[row, column] = mean, square
            latent[row, column], weights[row, column] = moved, np.int32(np.rint(moved))
            gradient[row, column] = 0
