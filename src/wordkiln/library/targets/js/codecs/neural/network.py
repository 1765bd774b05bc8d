"""A trained network: how it is stored, and the odds that it gives. See decoders/neural."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.library.targets.js.codecs.coder import numbers_text, put_question, unsigned
from wordkiln.library.targets.js.codecs.neural.steps import QUESTIONS, UNASKED, Steps

ONE = 1024
"""A weight of 1, as the decoder holds it. So ONE * ONE of an output is one bit of odds."""
HASHES = 1 << 16
NO_ROW = -1
ODDS = np.ceil(list(accumulate([0.9576] * 256, float.__mul__, initial=65536.0))).astype(np.int64)
"""Of a choice whose output is so many sixteenths of a bit below the best."""

# The contexts of the numbers in a network's text. Those of the weights follow.
HEADER, SCALE_ROOT, SPREAD, GAP, FIRST_WEIGHT = range(5)


class QuantisedNetwork(NamedTuple):
    """One matrix, with a column for each unit: a row for each context, and then for each output."""

    contexts: Ints
    """The hash of each context that has a row, rising."""
    quantised: Ints
    """Each weight, as a multiple of its row's scale."""
    scale_roots: Ints
    """The square root of each row's scale."""

    def text(self) -> str:
        (rows, units), inputs = self.quantised.shape, len(self.contexts)
        coded = [(units // 2, HEADER), (inputs, HEADER), (rows, HEADER)]
        gaps, uses = np.diff(self.contexts, prepend=0), np.zeros(units, np.int64)
        for row, weights in enumerate(self.quantised):
            if row < inputs:
                coded.append((gaps[row], GAP))
            # A weight's size is foretold by its row's, and by how much its unit has been used.
            spread = ((int(np.abs(weights).sum()) + 4) ** 2 // 16).bit_length() - 1
            coded += [(self.scale_roots[row], SCALE_ROOT), (spread, SPREAD)]
            weight_contexts = FIRST_WEIGHT + 4 * spread + 4 * uses // (row + 1)
            coded += zip(map(unsigned, weights.tolist()), weight_contexts, strict=True)
            uses += weights != 0
        return numbers_text(*zip(*coded, strict=True))

    def dequantised(self) -> tuple[Ints, Ints, Ints]:
        """As `questions` takes it."""
        weights = self.quantised * self.scale_roots[:, None] ** 2
        inputs, outputs = np.split(weights, [len(self.contexts)])
        return row_numbers(self.contexts), inputs, outputs


def row_numbers(contexts: Ints) -> Ints:
    """For each hash, its row or NO_ROW."""
    rows = np.full(HASHES, NO_ROW, np.int64)
    rows[contexts] = np.arange(len(contexts))
    return rows


def questions(steps: Steps, row_of: Ints, inputs: Ints, outputs: Ints) -> Ints:
    """All that the decoder asks, as `code_text` takes it."""
    room = np.empty((np.maximum(steps.letter - steps.least_letter + 3, 2).sum(), 3), np.int64)
    return room[: _ask(steps, row_of, inputs, outputs, room)]


@kernel
def _ask(steps: Steps, row_of: Ints, inputs: Ints, outputs: Ints, asked: Ints) -> int:
    """Fills `asked`, and returns how many questions there are."""
    letters = len(outputs) - QUESTIONS
    sums, odds = np.empty(inputs.shape[1], np.int64), np.empty(letters, np.int64)
    count = 0
    for step, chosen in enumerate(steps.letter):
        sums[:] = 0
        for context in steps.contexts[step]:
            row = row_of[context]
            if row != NO_ROW:
                for unit in range(len(sums)):
                    sums[unit] += inputs[row, unit]
        _wrap(sums)
        for question, answer in enumerate(steps.answers[step]):
            if answer != UNASKED:
                logit = _logit(outputs[question], sums)
                yes = _odds(max(0, -logit))
                put_question(asked, count, yes, yes + _odds(max(0, logit)), answer)
                count += 1
        if chosen != UNASKED:
            least = steps.least_letter[step]
            total = _softmax(outputs[QUESTIONS + least :], sums, odds[least:])
            for letter in range(least, min(chosen + 1, letters - 1)):
                put_question(asked, count, odds[letter], total, letter == chosen)
                total, count = total - odds[letter], count + 1
    return count


@kernel(inner=True, allocates=False)
def _wrap(sums: Ints) -> None:
    """Overflow as the decoder does, which holds each two sums in 32 bits. That is very rare."""
    for unit in range(0, len(sums), 2):
        both = sums[unit] + (sums[unit + 1] << 16)
        sums[unit] = np.int16(both)
        sums[unit + 1] = np.int16((both - sums[unit]) >> 16)


@kernel(inner=True, allocates=False)
def _softmax(outputs: Ints, sums: Ints, odds: Ints) -> int:
    """Fills in the odds of each output, and returns their total."""
    best, total = -(1 << 62), 0
    for choice in range(len(odds)):
        odds[choice] = _logit(outputs[choice], sums)
        best = max(best, odds[choice])
    for choice in range(len(odds)):
        odds[choice] = _odds(best - odds[choice])
        total += odds[choice]
    return total


@kernel(inner=True, allocates=False)
def _logit(weights: Ints, sums: Ints) -> int:
    total = 0
    for unit in range(len(sums)):
        total += weights[unit] * max(sums[unit], 0)
    return total


@kernel(inner=True, allocates=False)
def _odds(gap: int) -> int:
    odds: int = ODDS[min(len(ODDS) - 1, (gap + (1 << 15)) >> 16)]
    return odds
