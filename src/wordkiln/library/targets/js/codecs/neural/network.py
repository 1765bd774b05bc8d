"""A trained network: how it is stored, and the odds that it gives. See decoders/neural."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.jit import kernel
from wordkiln.library.targets.js.codecs.coder import numbers_text, unsigned
from wordkiln.library.targets.js.codecs.neural.steps import (
    FIRST_LETTER,
    HINTS,
    QUESTIONS,
    UNASKED,
    Integers,
    StemTrie,
    Steps,
)

ONE = 1024
"""A weight of 1, as the decoder holds it. So ONE * ONE of an output is one bit of odds."""
HASHES = 1 << 16
NO_ROW = -1
ODDS = np.ceil(list(accumulate([0.9576] * 256, float.__mul__, initial=65536.0))).astype(np.int64)
"""Of a choice whose output is so many sixteenths of a bit below the best."""


class Network(NamedTuple):
    """One matrix, with a column for each unit: a row for each context, and then for each output."""

    contexts: Integers
    """The hash of each context that has a row, rising."""
    notches: Integers
    """A weight is so many of its row's step."""
    step_roots: Integers
    """The square root of each row's step."""

    def text(self) -> str:
        units, inputs = self.notches.shape[1], len(self.contexts)
        coded = [
            (units // 2, 0),
            (inputs, 0),
            (len(self.notches), 0),
        ]  # each number, with its context
        gaps, uses = np.diff(self.contexts, prepend=0), np.zeros(units, np.int64)
        for row, notches in enumerate(self.notches):
            if row < inputs:
                coded.append((gaps[row], 3))
            # A weight's size is foretold by its row's, and by how much its unit has been used.
            spread = ((int(np.abs(notches).sum()) + 4) ** 2 // 16).bit_length() - 1
            coded += [(self.step_roots[row], 1), (spread, 2)]
            coded += zip(
                map(unsigned, notches.tolist()),
                4 * spread + 4 + 4 * uses // (row + 1),
                strict=True,
            )
            uses += notches != 0
        return numbers_text(*zip(*coded, strict=True))

    def for_coding(self) -> "Weights":
        weights = self.notches * self.step_roots[:, None] ** 2
        inputs, outputs = np.split(weights, [len(self.contexts)])
        return Weights(row_numbers(self.contexts), inputs, outputs)


class Weights(NamedTuple):
    row_of: Integers
    inputs: Integers
    outputs: Integers


def row_numbers(contexts: Integers) -> Integers:
    """For each hash, its row or NO_ROW."""
    rows = np.full(HASHES, NO_ROW, np.int64)
    rows[contexts] = np.arange(len(contexts))
    return rows


@kernel
def questions(steps: Steps, weights: Weights, stems: StemTrie) -> tuple[Integers, Integers]:
    """All that the decoder asks, as `code_text` takes it; and how many it has after each step."""
    letters = stems.children.shape[1]
    asked = np.empty((np.maximum(steps.letter - steps.first + 3, 2).sum(), 3), np.int64)
    reached = np.empty(len(steps.letter), np.int64)
    levels, scores = np.empty(weights.inputs.shape[1], np.int64), np.empty(letters, np.int64)
    count = 0
    for step, chosen in enumerate(steps.letter):
        levels[:] = 0
        for context in steps.contexts[step]:
            row = weights.row_of[context]
            if row != NO_ROW:
                for unit in range(len(levels)):
                    levels[unit] += weights.inputs[row, unit]
        _wrap(levels)
        for question in range(QUESTIONS):
            answer = steps.answers[step, question]
            if answer != UNASKED:
                score = _output(weights.outputs[question], levels)
                yes = _odds(max(0, -score))
                asked[count] = yes, yes + _odds(max(0, score)), np.int64(answer)
                count += 1
        if chosen != UNASKED:
            _letter_odds(steps.hints[step], steps.first[step], levels, weights, stems, scores)
            total = scores[steps.first[step] :].sum()
            for letter in range(steps.first[step], min(chosen + 1, letters - 1)):
                asked[count] = scores[letter], total, np.int64(letter == chosen)
                total, count = total - scores[letter], count + 1
        reached[step] = count
    return asked[:count], reached


@kernel(inner=True, allocates=False)
def _wrap(levels: Integers) -> None:
    """As the decoder finds them, which sums each two in 32 bits. Only a freak is changed."""
    for unit in range(0, len(levels), 2):
        both = levels[unit] + (levels[unit + 1] << 16)
        levels[unit] = np.int16(both)
        levels[unit + 1] = np.int16((both - levels[unit]) >> 16)


@kernel(inner=True, allocates=False)
def _letter_odds(
    hints: NDArray[np.int16],
    first: int,
    levels: Integers,
    weights: Weights,
    stems: StemTrie,
    scores: Integers,
) -> None:
    letters = range(first, len(scores))
    for letter in letters:
        scores[letter] = _output(weights.outputs[FIRST_LETTER + letter], levels)
    for hint in range(HINTS):
        if hints[hint]:
            trust = _output(weights.outputs[QUESTIONS + hint], levels)
            for letter in letters:
                scores[letter] += trust * (stems.children[hints[hint], letter] > 0)
    best = scores[first]
    for letter in letters:
        best = max(best, scores[letter])
    for letter in letters:
        scores[letter] = _odds(best - scores[letter])


@kernel(inner=True, allocates=False)
def _output(weights: Integers, levels: Integers) -> int:
    total = 0
    for unit in range(len(levels)):
        total += weights[unit] * max(levels[unit], 0)
    return total


@kernel(inner=True, allocates=False)
def _odds(gap: int) -> int:
    odds: int = ODDS[min(len(ODDS) - 1, (gap + (1 << 15)) >> 16)]
    return odds
