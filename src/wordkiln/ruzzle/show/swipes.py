"""Swipe diagrams as SVG: a green start, and an arrow to each next tile."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from wordkiln.core.svg import Element, document, element, text
from wordkiln.ruzzle.rules.board import SIDE, Board, capital
from wordkiln.ruzzle.rules.game import Find

PITCH = 48
TITLE = 34
PADDING = 12
WIDTH = SIDE * PITCH + 2 * PADDING
HEIGHT = WIDTH + TITLE
SHEET_COLUMNS = 3
INK, FAINT, START, TRAIL = "#1c2430", "#8a94a3", "#12803c", "#c2410c"


def picture(width: int, height: int, label: str, parts: Iterable[Element]) -> str:
    """An SVG file in the lettering that all Ruzzle pictures share."""
    font = {"font_family": "Helvetica,Arial,sans-serif", "font_weight": 700}
    return document(width, height, *parts, aria_label=label, **font, text_anchor="middle")


def swipe_diagram(board: Board, find: Find) -> str:
    return picture(WIDTH, HEIGHT, f"How to swipe {find.word}", _diagram(board, find))


def swipe_sheet(board: Board, finds: Sequence[Find]) -> str:
    """The diagrams of one word or more, in reading order."""
    columns = min(SHEET_COLUMNS, len(finds))
    cells = (
        element(
            "g",
            *_diagram(board, find),
            transform=f"translate({at % columns * WIDTH} {at // columns * HEIGHT})",
        )
        for at, find in enumerate(finds)
    )
    label = f"How to swipe {', '.join(find.word for find in finds)}"
    return picture(columns * WIDTH, math.ceil(len(finds) / columns) * HEIGHT, label, cells)


def _diagram(board: Board, find: Find) -> Iterator[Element]:
    word, size = "".join(map(capital, find.word)), min(21, 190 // len(find.word))
    left, right = PADDING + 6, WIDTH - PADDING - 6
    yield element("rect", x=3, y=3, width=WIDTH - 6, height=HEIGHT - 6, rx=12, fill="#f3f5f8")
    yield text(word, x=left, y=33, font_size=size, text_anchor="start", fill=INK)
    yield text(str(find.score), x=right, y=33, font_size=17, text_anchor="end", fill=TRAIL)
    yield from (_arrow(start, end) for start, end in pairwise(find.path))
    for tile, letter in enumerate(board.letters):
        x, y = _centre(tile)
        ink = FAINT
        if tile == find.path[0]:
            yield element("circle", cx=x, cy=y, r=17, fill=START)
            ink = "#fff"
        elif tile in find.path:
            yield element("circle", cx=x, cy=y, r=13, fill="#fff", stroke=TRAIL)
            ink = INK
        yield text(capital(letter), x=x, y=y + 6, font_size=17, fill=ink)


def _arrow(start: int, end: int) -> Element:
    (x, y), (to_x, to_y) = _centre(start), _centre(end)
    angle = round(math.degrees(math.atan2(to_y - y, to_x - x)))
    tip = round(math.hypot(to_x - x, to_y - y)) - 13
    outline = f"M0 -2.5H{tip - 12}V-8L{tip} 0L{tip - 12} 8V2.5H0Z"
    return element("path", d=outline, fill=TRAIL, transform=f"translate({x} {y}) rotate({angle})")


def _centre(tile: int) -> tuple[int, int]:
    row, column = divmod(tile, SIDE)
    return PADDING + column * PITCH + PITCH // 2, TITLE + PADDING + row * PITCH + PITCH // 2
