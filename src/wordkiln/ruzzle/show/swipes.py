"""Swipe diagrams as SVG: a green start, and an arrow to each next tile."""

import math
from collections.abc import Sequence
from html import escape
from itertools import pairwise

from wordkiln.ruzzle.rules.board import SIDE, Board, capital
from wordkiln.ruzzle.rules.game import Find

PITCH = 48
TITLE = 34
PADDING = 12
WIDTH = SIDE * PITCH + 2 * PADDING
HEIGHT = WIDTH + TITLE
SHEET_COLUMNS = 3
INK, FAINT, START, TRAIL = "#1c2430", "#8a94a3", "#12803c", "#c2410c"


def svg(width: int, height: int, label: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" role="img" aria-label="{escape(label)}" '
        f'font-family="Helvetica,Arial,sans-serif" font-weight="700" text-anchor="middle">'
        f"{body}</svg>\n"
    )


def swipe_diagram(board: Board, find: Find) -> str:
    return svg(WIDTH, HEIGHT, f"How to swipe {find.word}", _diagram(board, find))


def swipe_sheet(board: Board, finds: Sequence[Find]) -> str:
    """The diagrams of one word or more, in reading order."""
    columns = min(SHEET_COLUMNS, len(finds))
    cells = (
        f'<g transform="translate({at % columns * WIDTH} {at // columns * HEIGHT})">'
        f"{_diagram(board, find)}</g>"
        for at, find in enumerate(finds)
    )
    label = f"How to swipe {', '.join(find.word for find in finds)}"
    return svg(columns * WIDTH, math.ceil(len(finds) / columns) * HEIGHT, label, "".join(cells))


def _diagram(board: Board, find: Find) -> str:
    word = escape("".join(map(capital, find.word)))
    size = min(21, 190 // len(find.word))
    parts = [
        f'<rect x="3" y="3" width="{WIDTH - 6}" height="{HEIGHT - 6}" rx="12" fill="#f3f5f8"/>',
        f'<text x="{PADDING + 6}" y="33" font-size="{size}" text-anchor="start" fill="{INK}">'
        f"{word}</text>",
        f'<text x="{WIDTH - PADDING - 6}" y="33" font-size="17" text-anchor="end" fill="{TRAIL}">'
        f"{find.score}</text>",
        *(_arrow(start, end) for start, end in pairwise(find.path)),
    ]
    for tile, letter in enumerate(board.letters):
        x, y = _centre(tile)
        ink = FAINT
        if tile == find.path[0]:
            parts.append(f'<circle cx="{x}" cy="{y}" r="17" fill="{START}"/>')
            ink = "#fff"
        elif tile in find.path:
            parts.append(f'<circle cx="{x}" cy="{y}" r="13" fill="#fff" stroke="{TRAIL}"/>')
            ink = INK
        parts.append(
            f'<text x="{x}" y="{y + 6}" font-size="17" fill="{ink}">'
            f"{escape(capital(letter))}</text>"
        )
    return "".join(parts)


def _arrow(start: int, end: int) -> str:
    (x, y), (to_x, to_y) = _centre(start), _centre(end)
    angle = round(math.degrees(math.atan2(to_y - y, to_x - x)))
    tip = round(math.hypot(to_x - x, to_y - y)) - 13
    return (
        f'<path d="M0 -2.5H{tip - 12}V-8L{tip} 0L{tip - 12} 8V2.5H0Z" fill="{TRAIL}" '
        f'transform="translate({x} {y}) rotate({angle})"/>'
    )


def _centre(tile: int) -> tuple[int, int]:
    row, column = divmod(tile, SIDE)
    return PADDING + column * PITCH + PITCH // 2, TITLE + PADDING + row * PITCH + PITCH // 2
