"""The gradient of a batch's bits, by each weight.

Every loop over units or outputs adds one vector to another, and never sums along one. So it may be
compiled for any width of vector, and still rounds the same way.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.jit import kernel
from wordkiln.library.targets.js.codecs.neural.network import NO_ROW, ODDS
from wordkiln.library.targets.js.codecs.neural.steps import (
    FIRST_LETTER,
    HINTS,
    QUESTIONS,
    UNASKED,
    Integers,
    StemTrie,
    Steps,
)

Floats = NDArray[np.float32]

ZERO = np.float32(0)
NEGLIGIBLE = np.float32(2e-4)
VECTOR = 32
"""Shorter loops, and the ends of longer ones, are not compiled to vector instructions."""


class Batch(NamedTuple):
    steps: Steps
    places: Integers
    """Of the steps that are in the batch."""
    stems: StemTrie
    row_of: Integers


@kernel
def add_gradients(batch: Batch, weights: Floats, gradients: Floats) -> None:
    """Both matrices are laid out as a Network's."""
    steps, units = batch.steps, weights.shape[1]
    outputs = FIRST_LETTER + batch.stems.children.shape[1]
    first_output = len(weights) - outputs
    by_unit = np.zeros((units, -(-outputs // VECTOR) * VECTOR), np.float32)
    for output in range(outputs):
        for unit in range(units):
            by_unit[unit, output] = weights[first_output + output, unit]
    levels, blame = np.empty((1, units), np.float32), np.empty((1, units), np.float32)
    scores, errors = np.empty((1, by_unit.shape[1]), np.float32), np.empty(outputs, np.float32)
    rows, active = np.empty(steps.contexts.shape[1], np.int64), np.empty(units, np.int64)
    one = np.float32(1)
    for step in batch.places:
        levels[:] = blame[:] = scores[:] = errors[:] = 0
        row_count = active_count = 0
        for kind in range(len(rows)):
            rows[row_count] = batch.row_of[steps.contexts[step, kind]]
            row_count += rows[row_count] != NO_ROW
        for at in range(row_count):
            _add(levels, 0, one, weights, rows[at])
        for unit in range(units):
            levels[0, unit] = max(levels[0, unit], ZERO)
            active[active_count] = unit
            active_count += levels[0, unit] > 0
        for at in range(active_count):
            _add(scores, 0, levels[0, active[at]], by_unit, active[at])
        _find_errors(steps, step, batch.stems.children, scores, errors)
        for output in range(outputs):
            if abs(errors[output]) > NEGLIGIBLE:
                _add(gradients, first_output + output, errors[output], levels, 0)
                _add(blame, 0, errors[output], weights, first_output + output)
        for unit in range(units):
            blame[0, unit] = blame[0, unit] if levels[0, unit] > 0 else ZERO
        for at in range(row_count):
            _add(gradients, rows[at], one, blame, 0)


@kernel(inner=True, allocates=False)
def _add(sums: Floats, sum_row: int, factor: np.float32, terms: Floats, term_row: int) -> None:
    for column in range(sums.shape[1]):
        sums[sum_row, column] += factor * terms[term_row, column]


@kernel(inner=True, allocates=False)
def _find_errors(
    steps: Steps, step: int, stem_children: NDArray[np.int16], outputs: Floats, errors: Floats
) -> None:
    """The gradient by each output: the chance that was given to an answer, less 1 if it came."""
    scores = outputs[0]
    for question in range(QUESTIONS):
        answer = steps.answers[step, question]
        if answer != UNASKED:
            yes = _odds(max(ZERO, -scores[question]))
            errors[question] = yes / (yes + _odds(max(ZERO, scores[question]))) - answer
    if steps.letter[step] == UNASKED:
        return
    choices = range(FIRST_LETTER + steps.first[step], len(errors))
    for hint in range(HINTS):
        node = steps.hints[step, hint]
        if node:
            for choice in choices:
                hinted = np.float32(stem_children[node, choice - FIRST_LETTER] > 0)
                scores[choice] += hinted * scores[QUESTIONS + hint]
    best, total = scores[len(errors) - 1], ZERO
    for choice in choices:
        best = max(best, scores[choice])
    for choice in choices:
        errors[choice] = _odds(best - scores[choice])
        total += errors[choice]
    for choice in choices:
        errors[choice] /= total
    errors[FIRST_LETTER + steps.letter[step]] -= 1
    for hint in range(HINTS):
        node = steps.hints[step, hint]
        if node:
            total = ZERO
            for choice in choices:
                total += np.float32(stem_children[node, choice - FIRST_LETTER] > 0) * errors[choice]
            errors[QUESTIONS + hint] = total


@kernel(inner=True, allocates=False)
def _odds(gap_bits: np.float32) -> np.float32:
    return np.float32(ODDS[min(len(ODDS) - 1, int(16 * gap_bits + 0.5))])
