"""The gradient of a batch's bits, by each weight.

Every loop over units or outputs adds one vector to another, and never sums along one. So it may be
compiled for any width of vector, and still rounds the same way.
"""

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.library.targets.js.codecs.neural.network import NO_ROW, ODDS
from wordkiln.library.targets.js.codecs.neural.steps import QUESTIONS, UNASKED, Steps

Floats32 = NDArray[np.float32]

ZERO = np.float32(0)
NEGLIGIBLE = np.float32(2e-4)
VECTOR = 32
"""Shorter loops, and the ends of longer ones, are not compiled to vector instructions."""


@kernel
def add_gradients(
    steps: Steps, batch: Ints, row_of: Ints, outputs: int, weights: Floats32, gradients: Floats32
) -> None:
    """`batch` numbers some of the steps. Both matrices are laid out as a QuantisedNetwork's."""
    first_output, units = len(weights) - outputs, weights.shape[1]
    by_unit = np.zeros((units, -(-outputs // VECTOR) * VECTOR), np.float32)
    for output in range(outputs):
        for unit in range(units):
            by_unit[unit, output] = weights[first_output + output, unit]
    hidden = np.empty((1, units), np.float32)
    hidden_gradient = np.empty_like(hidden)
    logits, errors = np.empty((1, by_unit.shape[1]), np.float32), np.empty(outputs, np.float32)
    rows, active = np.empty(steps.contexts.shape[1], np.int64), np.empty(units, np.int64)
    one = np.float32(1)
    for step in batch:
        hidden[:] = hidden_gradient[:] = logits[:] = errors[:] = 0
        row_count = active_count = 0
        for kind in range(len(rows)):
            rows[row_count] = row_of[steps.contexts[step, kind]]
            row_count += rows[row_count] != NO_ROW
        for at in range(row_count):
            _add(hidden, 0, one, weights, rows[at])
        for unit in range(units):
            hidden[0, unit] = max(hidden[0, unit], ZERO)
            active[active_count] = unit
            active_count += hidden[0, unit] > 0
        for at in range(active_count):
            _add(logits, 0, hidden[0, active[at]], by_unit, active[at])
        _find_errors(steps, step, logits[0], errors)
        for output in range(outputs):
            if abs(errors[output]) > NEGLIGIBLE:
                _add(gradients, first_output + output, errors[output], hidden, 0)
                _add(hidden_gradient, 0, errors[output], weights, first_output + output)
        for unit in range(units):
            hidden_gradient[0, unit] = hidden_gradient[0, unit] if hidden[0, unit] > 0 else ZERO
        for at in range(row_count):
            _add(gradients, rows[at], one, hidden_gradient, 0)


@kernel(inner=True, allocates=False)
def _add(sums: Floats32, sum_row: int, factor: np.float32, terms: Floats32, term_row: int) -> None:
    for column in range(sums.shape[1]):
        sums[sum_row, column] += factor * terms[term_row, column]


@kernel(inner=True, allocates=False)
def _find_errors(steps: Steps, step: int, logits: Floats32, errors: Floats32) -> None:
    """The gradient by each output: the chance that was given to an answer, less 1 if it came."""
    for question in range(QUESTIONS):
        answer = steps.answers[step, question]
        if answer != UNASKED:
            yes = _odds(max(ZERO, -logits[question]))
            errors[question] = yes / (yes + _odds(max(ZERO, logits[question]))) - answer
    if steps.letter[step] == UNASKED:
        return
    choices = range(QUESTIONS + steps.least_letter[step], len(errors))
    best, total = logits[len(errors) - 1], ZERO
    for choice in choices:
        best = max(best, logits[choice])
    for choice in choices:
        errors[choice] = _odds(best - logits[choice])
        total += errors[choice]
    for choice in choices:
        errors[choice] /= total
    errors[QUESTIONS + steps.letter[step]] -= 1


@kernel(inner=True, allocates=False)
def _odds(gap_bits: np.float32) -> np.float32:
    return np.float32(ODDS[min(len(ODDS) - 1, int(16 * gap_bits + 0.5))])
