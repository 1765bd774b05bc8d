"""Count the steps that the decoder takes for each move of the walk, and price them."""

from wordkiln.core.jit import kernel
from wordkiln.library.codecs.machine import NeuralPrices, StepPrices
from wordkiln.library.codecs.neural.network import GROUP_COLUMNS, MatrixShape


def step_prices(prices: NeuralPrices, shape: MatrixShape) -> StepPrices:
    """With endings, each column that is tried or chosen is checked for being one."""
    steps, check = prices.steps, prices.endings.check_cycles if shape.endings else 0
    return steps._replace(candidate=steps.candidate + check, chosen=steps.chosen + check)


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
