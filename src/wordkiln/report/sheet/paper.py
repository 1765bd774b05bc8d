"""Which puzzles share a page, and how large they are. Lengths are in millimetres.

The room is what A4 and Letter both have, so a sheet has the same pages on either. The sizes
mirror web/sheet/style/print.css, which shrinks grids and lines if a heading leaves less.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wordkiln.report.sheet.cards import Card

HEIGHT = 214  # below a page's heading

WIDTH = 170  # beside a conundrum's number
SMALLEST_BOX, LARGEST_BOX = 7.2, 10
LETTER, GAP = 0.7, 0.5  # a scramble's letter and the space between two words, in boxes
MOST_CONUNDRUMS = 15
STACKED = 24  # the height of a line of letters with its boxes below

LIST_ROOM = 46_000  # for a word search's words: their widths in ems, times their points squared
SMALLEST_TYPE, SMALLEST_IN_COLUMNS, LARGEST_TYPE = 6, 9.5, 13

LINE, HEADING = 8.5, 13
LINES_ACROSS, ROWS_OF_TILES, LINES_UNDER_TILES = 5, 7, 14
WHOLE_PAGE, HALF_A_PAGE = 101, 41  # lines to write on


@dataclass(frozen=True)
class Paper:
    pages: Sequence[Sequence[Card]]
    layout: str = ""
    """A class of print.css."""
    sizes: dict[str, str] = field(default_factory=dict)
    """Variables of print.css."""
    lines: int = 0
    """The most that a puzzle has to write on."""


def paper_for(cards: Sequence[Card]) -> Paper:
    match cards[0].kind:
        case "conundrum":
            return _boxed(cards)
        case "word_search":
            return _listed(cards)
        case "board" if len(cards) > 1:  # nobody writes down all the words of a board
            return Paper(_evenly(cards, 2), lines=HALF_A_PAGE)
    return Paper(_packed(cards, _ruled_height), lines=WHOLE_PAGE)


def _evenly(cards: Sequence[Card], most: int) -> list[Sequence[Card]]:
    each = math.ceil(len(cards) / math.ceil(len(cards) / most))
    return [cards[start : start + each] for start in range(0, len(cards), each)]


def _packed(cards: Sequence[Card], height: Callable[[Card], float]) -> list[list[Card]]:
    pages: list[list[Card]] = []
    for card in cards:
        if not pages or sum(map(height, [*pages[-1], card])) > HEIGHT:
            pages.append([])
        pages[-1].append(card)
    return pages


def _boxed(cards: Sequence[Card]) -> Paper:
    """The boxes for an answer stand beside its scramble if both fit, and otherwise below it."""
    boxes = max(map(_boxes, cards))
    if (box := min(WIDTH / (1 + LETTER) / boxes, LARGEST_BOX)) >= SMALLEST_BOX:
        sizes = {"box": f"{box:.2f}mm", "boxes": f"{box * boxes:.2f}mm"}
        return Paper(_evenly(cards, MOST_CONUNDRUMS), "beside", sizes)
    box = max(SMALLEST_BOX, min(WIDTH / boxes, LARGEST_BOX))

    def height(card: Card) -> int:
        lines = math.ceil(round(_boxes(card) * box) / WIDTH)
        return STACKED * (1 if lines == 1 else lines + 1)  # a line may end before a word

    return Paper(_packed(cards, height), sizes={"box": f"{box:.2f}mm"})


def _boxes(card: Card) -> float:
    marks = sum(not character.isalpha() for character in card.answers[0].word)
    return len(card.tiles) + GAP * max(len(card.rows), marks + 1)


def _listed(cards: Sequence[Card]) -> Paper:
    """A long list runs on in small type, to leave most of the page to the grid."""
    column = max(card.column_width for card in cards)
    points = math.sqrt(LIST_ROOM / (column * max(len(card.answers) for card in cards)))
    if runs_on := points < SMALLEST_IN_COLUMNS:
        widths = (sum(answer.width for answer in card.answers) for card in cards)
        points = math.sqrt(LIST_ROOM / max(widths))
    points = max(SMALLEST_TYPE, min(points, LARGEST_TYPE))
    return Paper(_evenly(cards, 1), "run-on" if runs_on else "", {"list-type": f"{points:.1f}pt"})


def _ruled_height(card: Card) -> float:
    """With a line for each answer."""
    rows = math.ceil((len(card.wanted) + LINES_UNDER_TILES) / LINES_ACROSS)
    return HEADING + LINE * max(rows, ROWS_OF_TILES)
