"""The kernels of training: backpropagation over runs of trie nodes, and Adam.

Gradients are integers, so their sums come out the same in any order and at any vector width.
Adam uses floats, but only item by item, and only operations that IEEE 754 rounds exactly.
Every matrix has the layout that examples.py gives.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.neural.examples import Examples, Node, Questions, ending_levels
from wordkiln.library.codecs.neural.lanes import (
    LANES,
    Matrix,
    above,
    add_to,
    clipped,
    filled,
    load,
    looked_up,
    new_matrix,
    padded,
    set_bits,
    store,
    total,
    vector_starts,
    where,
)
from wordkiln.library.codecs.neural.network import INPUT_LEVEL, UNLIKELY, MatrixShape
from wordkiln.library.codecs.word_list import MAX_LENGTH

RUN_NODES = 40
RUNS_PER_STEP = 8
SLOTS = MAX_LENGTH + RUN_NODES + 1
NO_SLOT = SLOTS - 1
"""Stands for the root's parent. Its sums stay zero."""
FLAGS = 2
"""The rows between the units and the endings."""

CERTAIN = 1 << 14
"""A probability of one."""
GRADIENT_CLIP = 4 * CERTAIN
# The decoder's sums wrap at 128, so a sum that comes near is pushed back.
SAFE_VALUE = 112
OVERFLOW_PENALTY = CERTAIN // 64
_LOGITS = np.arange(-128, 128)
_CHANCES_OF_YES = [*UNLIKELY[::-1], *(1 - no for no in UNLIKELY)]
ERROR_OF_NO = (
    np.rint(np.multiply(CERTAIN, _CHANCES_OF_YES))
    + OVERFLOW_PENALTY * np.sign(_LOGITS) * (abs(_LOGITS) > SAFE_VALUE)
).astype(np.int32)
"""By logit, from -128: the cross-entropy's gradient if the answer is no."""

# Adam's hyperparameters.
BETA_1 = np.float32(0.9)
BETA_2 = np.float32(0.99)
EPSILON = np.float32(256)
ONE, LOWEST, HIGHEST = np.float32(1), np.float32(-128), np.float32(127)

Floats32 = NDArray[np.float32]


class Learner(NamedTuple):
    """The state of training. Each array is a copy of the network's matrix."""

    latent: Floats32
    """The weights at full precision."""
    weights: Matrix
    """`latent`, rounded."""
    trainable: Floats32
    """One for a weight that may still move, else zero."""
    gradient: Matrix
    mean: Floats32
    mean_square: Floats32


class _Activations(NamedTuple):
    """What the passes keep for a run and its ancestors. Each array has a row for each *slot*.

    The ancestors have the first slots, root first, and the run's nodes follow.
    """

    nodes: NDArray[np.uint32]
    parent_slot: NDArray[np.uint32]
    values: Matrix
    """Of its hidden units, before the ReLU."""
    sums: Matrix
    """By column: its part of its children's units, and the logits of its questions."""
    errors: Matrix
    """The gradient of the loss with respect to `sums`."""
    unit_errors: Matrix
    """The same with respect to `values`."""


class _Network(NamedTuple):
    """What the passes need of the network."""

    weights: Matrix
    units: int
    """How many there are, which is also the sibling flag's row."""
    hidden: int
    """The columns that they take."""
    ending_levels: Matrix
    penalties: Ints
    """By level, up to the first that is not safe: what is added to an active unit's error."""


def learn(
    learner: Learner,
    shape: MatrixShape,
    examples: Examples,
    runs: Ints,
    rate: float,
    sparsity_penalty: int,
) -> None:
    """Backpropagate over each run, and take a step of Adam after every few.

    A run is `RUN_NODES` nodes in depth-first order. `sparsity_penalty` is for each active unit.
    """
    hidden, width = padded(shape.units), learner.weights.shape[1]
    matrices = (new_matrix(SLOTS, columns) for columns in (hidden, width, width, hidden))
    kept = _Activations(np.zeros(SLOTS, np.uint32), np.zeros(SLOTS, np.uint32), *matrices)
    penalties = np.append(sparsity_penalty // (4 + np.arange(SAFE_VALUE + 1)), OVERFLOW_PENALTY)
    network = _Network(learner.weights, shape.units, hidden, ending_levels(shape), penalties)
    flat = Learner._make(matrix.reshape(-1) for matrix in learner)
    _learn(flat, network, learner.gradient, examples, kept, runs, np.float32(rate))


@kernel(allocates=False)
def _learn(
    flat: Learner,
    network: _Network,
    gradient: Matrix,
    examples: Examples,
    kept: _Activations,
    runs: Ints,
    rate: np.float32,
) -> None:
    for done in range(len(runs)):
        ancestors, slots = _load_run(kept, examples, runs[done] * RUN_NODES)
        _forward(kept, network, examples, slots)
        _output_errors(kept, network, gradient, examples, ancestors, slots)
        _backward(kept, network, gradient, examples, slots)
        if (done + 1) % RUNS_PER_STEP == 0 or done + 1 == len(runs):
            _adam_step(flat, rate)


@kernel(inner=True, allocates=False)
def _load_run(kept: _Activations, examples: Examples, first: int) -> tuple[int, int]:
    """For the run that starts at node `first`. Returns how many ancestors and slots it has."""
    nodes, parent_slot = kept.nodes, kept.parent_slot
    ancestors, left = examples.nodes[first].depth, len(examples.nodes) - first
    slots = ancestors + (left if left < RUN_NODES else RUN_NODES)
    for slot in range(ancestors, slots):
        nodes[slot] = first + slot - ancestors
        node: Node = examples.nodes[nodes[slot]]
        is_below_ancestor = node.parent < first
        parent_slot[slot] = node.depth - 1 if is_below_ancestor else ancestors + node.parent - first
    for slot in range(ancestors, 0, -1):
        nodes[slot - 1], parent_slot[slot] = examples.nodes[nodes[slot]].parent, slot - 1
    parent_slot[0] = NO_SLOT
    return ancestors, slots


@kernel(inner=True, allocates=False)
def _forward(kept: _Activations, network: _Network, examples: Examples, slots: int) -> None:
    """Fill in each slot's units and sums, parents first, and clear its errors."""
    weights, units, hidden, levels, _ = network
    nodes, parent_slot, values, sums, errors, _ = kept
    for slot in range(slots):
        node: Node = examples.nodes[nodes[slot]]
        for column in vector_starts(hidden):
            inputs = (
                load(weights, units + node.letter_row, column)
                + load(weights, units + node.depth_row, column)
                + load(weights, units + node.sibling_row, column)
                + load(weights, units + node.word_row, column)
            )
            handed_down = load(sums, parent_slot[slot], column)
            store(values, slot, column, (handed_down + INPUT_LEVEL * inputs) >> 8)
        for column in vector_starts(weights.shape[1]):
            found = filled(0)
            for first in vector_starts(hidden):
                for lane in set_bits(above(load(values, slot, first), 0)):
                    found += values[slot, first + lane] * load(weights, first + lane, column)
            for ending in set_bits(node.endings):
                row = units + FLAGS + ending
                found += load(levels, row, column) * load(weights, row, column)
            store(sums, slot, column, found)
            store(errors, slot, column, filled(0))


@kernel(inner=True, allocates=False)
def _output_errors(
    kept: _Activations,
    network: _Network,
    gradient: Matrix,
    examples: Examples,
    ancestors: int,
    slots: int,
) -> None:
    """Fill in the cross-entropy's gradient for each question that the decoder asks in the run."""
    weights, sibling_row, word_row = network.weights, network.units, network.units + 1
    for vector in range(examples.questions.shape[1]):
        column = network.hidden + LANES * vector
        sibling_sums = INPUT_LEVEL * load(weights, sibling_row, column)
        word_sums = INPUT_LEVEL * load(weights, word_row, column)
        sibling_errors = word_errors = filled(0)
        for slot in range(ancestors, slots):
            put: Questions = examples.questions[kept.nodes[slot], vector]
            sums = load(kept.sums, slot, column) + where(put.with_word_flag, word_sums, 0)
            logits = (sums + where(put.with_sibling_flag, sibling_sums, 0)) >> 8
            errors = looked_up(ERROR_OF_NO, clipped(logits, -128, 127) + 128)
            errors = where(put.asked, errors - where(put.yes, CERTAIN, 0), 0)
            store(kept.errors, slot, column, errors)
            sibling_errors += where(put.with_sibling_flag, errors, 0)
            word_errors += where(put.with_word_flag, errors, 0)
        add_to(gradient, sibling_row, column, INPUT_LEVEL * sibling_errors)
        add_to(gradient, word_row, column, INPUT_LEVEL * word_errors)


@kernel(inner=True, allocates=False)
def _backward(
    kept: _Activations, network: _Network, gradient: Matrix, examples: Examples, slots: int
) -> None:
    """Add each slot's errors to the gradient and to its parent's errors, children first."""
    weights, units, hidden, levels, penalties = network
    nodes, parent_slot, values, _, errors, unit_errors = kept
    for slot in range(slots - 1, 0, -1):
        node: Node = examples.nodes[nodes[slot]]
        for first in vector_starts(hidden):
            too_low = above(-SAFE_VALUE, load(values, slot, first))
            store(unit_errors, slot, first, where(too_low, -OVERFLOW_PENALTY, 0))
            for lane in set_bits(above(load(values, slot, first), 0)):
                unit = first + lane
                level, products = values[slot, unit], filled(0)
                for column in vector_starts(weights.shape[1]):
                    error = load(errors, slot, column)
                    products += load(weights, unit, column) * error
                    add_to(gradient, unit, column, level * error)
                penalty = penalties[level if level <= SAFE_VALUE else SAFE_VALUE + 1]
                unit_errors[slot, unit] = ((total(products) + 128) >> 8) + penalty
        for ending in set_bits(node.endings):
            row = units + FLAGS + ending
            for column in vector_starts(weights.shape[1]):
                error = load(errors, slot, column)
                add_to(gradient, row, column, load(levels, row, column) * error)
        for column in vector_starts(hidden):
            error = clipped(load(unit_errors, slot, column), -GRADIENT_CLIP, GRADIENT_CLIP)
            add_to(errors, parent_slot[slot], column, error)
            for row in (node.letter_row, node.depth_row, node.sibling_row, node.word_row):
                add_to(gradient, units + row, column, INPUT_LEVEL * error)


@kernel(inner=True, allocates=False)
def _adam_step(flat: Learner, rate: np.float32) -> None:
    latent, weights, trainable, gradient, means, mean_squares = flat
    for item in range(len(latent)):
        # Never zero, so that an idle weight's averages do not fade into slow subnormals.
        grad = np.float32(gradient[item] | 1)
        mean = BETA_1 * means[item] + (ONE - BETA_1) * grad
        square = BETA_2 * mean_squares[item] + (ONE - BETA_2) * grad * grad
        moved = latent[item] - rate * trainable[item] * mean / (np.sqrt(square) + EPSILON)
        moved = LOWEST if moved < LOWEST else HIGHEST if moved > HIGHEST else moved
        means[item], mean_squares[item] = mean, square
        latent[item], weights[item] = moved, np.int32(np.rint(moved))
        gradient[item] = 0
