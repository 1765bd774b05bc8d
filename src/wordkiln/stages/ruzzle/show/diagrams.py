"""A board as SVG: alone, or with a swipe as a large green start and an arrow to each next tile."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from wordkiln.core.svg import Element, document, element, text
from wordkiln.stages.ruzzle.rules.board import Board, Bonus, Shape
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.show.wording import how_to_read, marks

PITCH = 48
TITLE = 34
PADDING = 12
LEAST_WIDTH = 4 * PITCH + 2 * PADDING  # which leaves room for a word and its score
SHEET_COLUMNS = 3
INK, FAINT, START, TRAIL = "#1c2430", "#667080", "#12803c", "#c2410c"
GUESS, CARD, UNSURE_CARD = "#ff2d55", "#f3f5f8", "#fdf6dd"

BOARD_PITCH, BOARD_MARGIN = 90, 10
BONUS_COLOURS = {Bonus.DL: "#15803d", Bonus.TL: "#1d4ed8", Bonus.DW: "#b45309", Bonus.TW: "#be123c"}


def picture(width: int, height: int, label: str, parts: Iterable[Element]) -> str:
    """An SVG file in the lettering that all Ruzzle pictures share."""
    font = {"font_family": "Helvetica,Arial,sans-serif", "font_weight": 700}
    return document(width, height, *parts, aria_label=label, **font, text_anchor="middle")


def board_picture(board: Board, label: str, guessed: Sequence[int] = ()) -> str:
    height, width = (side * BOARD_PITCH + 2 * BOARD_MARGIN for side in board.shape)
    parts = [element("rect", width=width, height=height, rx=14, fill="#3b82c4")]
    for tile, (face, bonus) in enumerate(zip(board.faces(guessed), board.bonuses, strict=True)):
        top, left = (
            BOARD_MARGIN + 6 + at * BOARD_PITCH for at in divmod(tile, board.shape.columns)
        )
        if face:
            size = 48 - 6 * len(face)
            parts.append(element("rect", x=left, y=top, width=78, height=78, rx=8, fill="#f4f4f4"))
            parts.append(text(face, x=left + 39, y=top + 42 + size // 3, font_size=size, fill=INK))
        if bonus:
            parts += tag(bonus, left + 15, top + 8, max(16, width // 26), BONUS_COLOURS[bonus])
    return picture(width, height, label, parts)


def tag(words: str, x: int, y: int, size: int, colour: str) -> list[Element]:
    width, height = size * (len(words) + 1) * 3 // 5, size * 5 // 4
    left, top = x - width // 2, y - height // 2
    return [
        element("rect", x=left, y=top, width=width, height=height, rx=size // 4, fill=colour),
        text(words, x=x, y=y + size * 3 // 8, font_size=size, fill="#fff"),
    ]


def swipe_diagram(board: Board, find: Find, guessed: Sequence[int] = ()) -> str:
    label = f"How to swipe {find.word}{'' if find.sure else ', which the game may refuse'}"
    return picture(*_size(board.shape), label, _diagram(board, find, guessed))


def swipe_sheet(board: Board, finds: Sequence[Find], guessed: Sequence[int] = ()) -> str:
    """The diagrams of one word or more, in reading order."""
    columns, (width, height) = min(SHEET_COLUMNS, len(finds)), _size(board.shape)
    cells = (
        element(
            "g",
            *_diagram(board, find, guessed),
            transform=f"translate({at % columns * width} {at // columns * height})",
        )
        for at, find in enumerate(finds)
    )
    label = f"How to swipe {', '.join(find.word for find in finds)}"
    foot = math.ceil(len(finds) / columns) * height
    advice = textwrap.wrap(how_to_read(finds), columns * width // 8)
    lines = (
        text(words, x=columns * width // 2, y=foot + 16 + 18 * at, font_size=13, fill=INK)
        for at, words in enumerate(advice)
    )
    depth = 18 * len(advice) + 6
    strip = element("rect", x=3, y=foot, width=columns * width - 6, height=depth, rx=8, fill=CARD)
    return picture(columns * width, foot + depth + 3, label, [*cells, strip, *lines])


def _size(shape: Shape) -> tuple[int, int]:
    width = max(LEAST_WIDTH, shape.columns * PITCH + 2 * PADDING)
    return width, TITLE + shape.rows * PITCH + 2 * PADDING


def _diagram(board: Board, find: Find, guessed: Sequence[int]) -> Iterator[Element]:
    """A guessed tile gets a dashed ring and a question mark, as does a word that rests on one."""
    word = board.language.upper(find.word) + marks(find, guessed)
    (width, height), size = _size(board.shape), min(21, 190 // len(word))
    left, right = PADDING + 6, width - PADDING - 6
    card, word_ink = (CARD, INK) if find.sure else (UNSURE_CARD, FAINT)
    yield element("rect", x=3, y=3, width=width - 6, height=height - 6, rx=12, fill=card)
    yield text(word, x=left, y=33, font_size=size, text_anchor="start", fill=word_ink)
    yield text(str(find.score), x=right, y=33, font_size=17, text_anchor="end", fill=TRAIL)
    centres = _centres(board.shape)
    yield from (_arrow(centres[start], centres[end]) for start, end in pairwise(find.path))
    for tile, ((x, y), face) in enumerate(zip(centres, board.faces(guessed), strict=True)):
        ink = FAINT
        if tile == find.path[0]:
            yield element("circle", cx=x, cy=y, r=17, fill=START)
            ink = "#fff"
        elif tile in find.path:
            yield element("circle", cx=x, cy=y, r=13, fill="#fff", stroke=TRAIL)
            ink = INK
        if tile in guessed:
            yield element("circle", cx=x, cy=y, r=20, fill="none", stroke=GUESS, stroke_dasharray=4)
        if face:
            font_size = 20 - 3 * len(face)
            yield text(face, x=x, y=y + (font_size + 1) // 3, font_size=font_size, fill=ink)


def _arrow(start: tuple[int, int], end: tuple[int, int]) -> Element:
    (x, y), (to_x, to_y) = start, end
    angle = round(math.degrees(math.atan2(to_y - y, to_x - x)))
    tip = round(math.hypot(to_x - x, to_y - y)) - 13
    outline = f"M0 -2.5H{tip - 12}V-8L{tip} 0L{tip - 12} 8V2.5H0Z"
    return element("path", d=outline, fill=TRAIL, transform=f"translate({x} {y}) rotate({angle})")


def _centres(shape: Shape) -> list[tuple[int, int]]:
    left = (_size(shape)[0] - (shape.columns - 1) * PITCH) // 2
    top = TITLE + PADDING + PITCH // 2
    places = product(range(shape.rows), range(shape.columns))
    return [(left + column * PITCH, top + row * PITCH) for row, column in places]
