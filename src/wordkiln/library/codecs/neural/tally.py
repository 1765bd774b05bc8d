"""Count the steps that the decoder takes for each move of the walk, and price them."""

from typing import NamedTuple

import numpy as np

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.machine import NeuralPrices, Step
from wordkiln.library.codecs.neural.network import GROUP_COLUMNS, MatrixShape


class StepTally(NamedTuple):
    cycles: Ints
    """One item: the time so far, but for the bits, of which the coder keeps count."""
    prices: Ints
    """By `Step`."""

    @classmethod
    def of(cls, prices: NeuralPrices, shape: MatrixShape) -> "StepTally":
        cycles = np.array([prices.step_cycles[step] for step in Step], np.int64)
        if shape.endings:
            cycles[[Step.CANDIDATE, Step.CHOSEN]] += prices.endings.check_cycles
        return cls(np.zeros(1, np.int64), cycles)


@kernel(inline=True)
def count(tally: StepTally, step: Step, times: int) -> None:
    tally.cycles[0] += times * tally.prices[step.value]


@kernel(inner=True, allocates=False)
def count_question(tally: StepTally, rows_on: int) -> None:
    """A question with a column of its own: is there a sibling, or are there children?"""
    count(tally, Step.OUTPUT_GROUP, 1)
    count(tally, Step.ROW, rows_on)
    count(tally, Step.DECISION, 1)


@kernel(inner=True, allocates=False)
def count_choice(
    tally: StepTally, shape: MatrixShape, rows_on: int, first: int, chosen: int, restarting: bool
) -> None:
    """The columns from `first` to `chosen` are tried. Only their groups are summed."""
    count(tally, Step.CHOSEN, 1)
    count(tally, Step.COMMONER_LETTER, chosen - shape.end_column)
    if chosen < first:  # a word of the one length ends with no question
        return
    groups = chosen // GROUP_COLUMNS - first // GROUP_COLUMNS + 1
    candidates = chosen - first + 1
    count(tally, Step.OUTPUT_GROUP, groups)
    count(tally, Step.ROW, groups * rows_on)
    count(tally, Step.CANDIDATE, candidates)
    count(tally, Step.RESTART, candidates * restarting)
    count(tally, Step.DECISION, candidates - (chosen == shape.sibling_column))


@kernel(inner=True, allocates=False)
def count_ending(tally: StepTally, rows_on: int, column: int, sums_are_stale: bool) -> None:
    if sums_are_stale or column % GROUP_COLUMNS == 0:
        count(tally, Step.OUTPUT_GROUP, 1)
        count(tally, Step.ROW, rows_on)
    count(tally, Step.CANDIDATE, 1)
    count(tally, Step.DECISION, 1)


@kernel(inner=True, allocates=False)
def count_child(
    tally: StepTally, shape: MatrixShape, parent_rows_on: int, active_units: int, zero_units: int
) -> None:
    """Each group of units is summed over the parent's rows, the letter's and the depth's."""
    inputs, groups = 1 + (shape.depths > 0), shape.units // GROUP_COLUMNS
    count(tally, Step.CHILD, 1)
    count(tally, Step.INPUT, inputs)
    count(tally, Step.HIDDEN_GROUP, groups)
    count(tally, Step.ROW, groups * (parent_rows_on + inputs))
    count(tally, Step.ACTIVE_UNIT, active_units)
    count(tally, Step.ZERO_UNIT, zero_units)
