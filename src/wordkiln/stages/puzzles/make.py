"""Fill an order: make each puzzle, check it, and say how near an order came that falls short."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.wording import counted
from wordkiln.stages.puzzles.conundrum.checker import ConundrumChecker
from wordkiln.stages.puzzles.conundrum.large_list import LargeList, find_large_list
from wordkiln.stages.puzzles.conundrum.maker import make_conundrums
from wordkiln.stages.puzzles.order import CONUNDRUM, PANGRAM, Order
from wordkiln.stages.puzzles.pangram.checker import PangramChecker
from wordkiln.stages.puzzles.pangram.maker import make_pangrams
from wordkiln.stages.puzzles.puzzle import ExhaustedError, Puzzle
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.stages.puzzles.word_search.checker import WordSearchChecker
from wordkiln.stages.puzzles.word_search.maker import make_word_searches

Faults = Callable[[Puzzle], Iterator[str]]


class ShortfallError(UserError):
    def __init__(self, message: str, puzzles: list[Puzzle]) -> None:
        super().__init__(message)
        self.puzzles = puzzles


def fill_order(order: Order, stock: Stock, large: LargeList | None = None) -> list[Puzzle]:
    """`large` is for conundrums, and is found if it is not given."""
    drafts, faults = _maker_and_checker(order, stock, large)
    puzzles: list[Puzzle] = []
    try:
        for number, draft in enumerate(drafts, 1):
            if fault := next(faults(draft), None):
                raise AssertionError(f"The {order.kind} {draft.puzzle} is spoilt: {fault}.")
            language = stock.language.code or None
            puzzles.append(replace(draft, number=number, kind=order.kind, language=language))
    except ExhaustedError as why:
        if not puzzles:
            raise ShortfallError(f"No puzzle could be made. {why}", []) from None
        if order.count:
            made = f"Only {len(puzzles):,} of {counted(order.count, 'puzzle')} could be made."
            remedy = f"For those, lower {order.option('count')} to {len(puzzles)}."
            raise ShortfallError(f"{made} {why} {remedy}", puzzles) from None
        log.warning("Made %s. %s", counted(len(puzzles), "puzzle"), why)
    return puzzles


def _maker_and_checker(
    order: Order, stock: Stock, large: LargeList | None
) -> tuple[Iterator[Puzzle], Faults]:
    random = Random(f"{order.kind} {order.seed}")  # as a number, -1 would seed as 1 does
    if order.kind == CONUNDRUM:
        large = (large or find_large_list(stock.spoken)).beyond(stock)
        checker = ConundrumChecker(order, stock, large)
        return make_conundrums(order, stock, large, random), checker.faults
    if order.kind == PANGRAM:
        return make_pangrams(order, stock, random), PangramChecker(order, stock).faults
    return make_word_searches(order, stock, random), WordSearchChecker(order, stock).faults
