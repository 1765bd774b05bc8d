"""Count the steps that the decoder takes for each move of the walk, and price them."""

from typing import Protocol

from wordkiln.core.arrays import Int64
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.machine import NeuralPrices, Step
from wordkiln.library.codecs.neural.network import GROUP_COLUMNS, MatrixShape


class StepPrices(Protocol):
    """The cycles of each `Step`."""

    start: Int64
    bit: Int64
    decision: Int64
    output_group: Int64
    hidden_group: Int64
    row: Int64
    candidate: Int64
    restart: Int64
    chosen: Int64
    commoner_letter: Int64
    child: Int64
    input: Int64
    zero_unit: Int64
    active_unit: Int64
    flag: Int64
    leave: Int64
    word: Int64


def step_cycles(prices: NeuralPrices, shape: MatrixShape) -> dict[str, int]:
    """The fields of `StepPrices`."""
    cycles = {step: prices.step_cycles[step] for step in Step}
    if shape.endings:
        for step in (Step.CANDIDATE, Step.CHOSEN):
            cycles[step] += prices.endings.check_cycles
    return {step.name.lower(): price for step, price in cycles.items()}


@kernel(inner=True, allocates=False)
def question_cycles(price: StepPrices, rows_on: int) -> int:
    """A question with a column of its own: is there a sibling, or are there children?"""
    return price.output_group + rows_on * price.row + price.decision


@kernel(inner=True, allocates=False)
def choice_cycles(
    price: StepPrices, shape: MatrixShape, rows_on: int, first: int, chosen: int, restarting: bool
) -> int:
    """The columns from `first` to `chosen` are tried. Only their groups are summed."""
    cycles = price.chosen + (chosen - shape.end_column) * price.commoner_letter
    if chosen < first:  # a word of the one length ends with no question
        return cycles
    groups = chosen // GROUP_COLUMNS - first // GROUP_COLUMNS + 1
    candidates = chosen - first + 1
    return (
        cycles
        + groups * (price.output_group + rows_on * price.row)
        + candidates * (price.candidate + restarting * price.restart)
        + (candidates - (chosen == shape.sibling_column)) * price.decision
    )


@kernel(inner=True, allocates=False)
def ending_cycles(price: StepPrices, rows_on: int, column: int, sums_are_stale: bool) -> int:
    is_summed = sums_are_stale or column % GROUP_COLUMNS == 0
    return is_summed * (price.output_group + rows_on * price.row) + price.candidate + price.decision


@kernel(inner=True, allocates=False)
def child_cycles(
    price: StepPrices, shape: MatrixShape, parent_rows_on: int, active_units: int, zero_units: int
) -> int:
    """Each group of units is summed over the parent's rows, the letter's and the depth's."""
    inputs, groups = 1 + (shape.depths > 0), shape.units // GROUP_COLUMNS
    return (
        price.child
        + inputs * price.input
        + groups * (price.hidden_group + (parent_rows_on + inputs) * price.row)
        + active_units * price.active_unit
        + zero_units * price.zero_unit
    )
