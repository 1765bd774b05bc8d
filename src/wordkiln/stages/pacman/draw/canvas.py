"""What the SVG pictures share: the maze itself, its pellets, and a key beneath.

A point is a complex number, `x + y * 1j`, so that multiplying a heading by `1j` turns it right. The
pictures have no ids or scripts, so several can be pasted into one page.
"""

import math
import textwrap
from collections.abc import Callable, Iterable

from wordkiln.core.svg import Element, document, element, text
from wordkiln.stages.pacman.maze.grid import DOOR, ENERGIZER, MOVES, PELLET, Maze, Tile

TILE = 20
MARGIN = TILE // 2
KEY_WIDTH = 360  # the key is drawn this wide, then scaled to the maze
KEY_LINE = 21
KEY_SIZE = 15
TITLE_LETTERS = 36  # to a line
PHONE_WIDTH, LEGIBLE_SIZE = 290, 11  # in pixels on a screen

PAPER, WALL, WALL_EDGE, GROUND = "#0b1020", "#18224f", "#3b55d9", "#05070f"
DOT, DOOR_PINK, INK, PAC_YELLOW = "#ffe9d6", "#ffb8de", "#e8ecf8", "#ffe135"

HEADINGS = {move: complex(right, down) for move, (down, right) in MOVES.items()}


def centre(tile: Tile) -> complex:
    return complex(tile[1] + 0.5, tile[0] + 0.5) * TILE


def xy(point: complex) -> str:
    return f"{point.real:g} {point.imag:g}"


def line(path: str, colour: str, width: float, *children: Element, **attributes: object) -> Element:
    return element("path", *children, d=path, stroke=colour, stroke_width=width, **attributes)


def dots(points: Iterable[complex], colour: str, width: float) -> Element:
    return line("".join(f"M{xy(point)}h0" for point in points), colour, width)


def disc(point: complex, radius: float, fill: str, **attributes: object) -> Element:
    return element("circle", cx=point.real, cy=point.imag, r=radius, fill=fill, **attributes)


def label(
    point: complex, words: str, size: float, fill: str = INK, **attributes: object
) -> Element:
    """Text at the height of the point: centred on it in the maze, and starting at it in the key."""
    x, y = point.real, point.imag + 0.36 * size
    return text(words, x=x, y=y, font_size=size, fill=fill, **attributes)


def stretches(maze: Maze, origin: Tile, moves: str) -> list[list[complex]]:
    """The points of a walk, broken at the edge of the maze wherever it takes a tunnel."""
    pieces = [[centre(origin)]]
    for move, tile in zip(moves, maze.walk(moves, origin)[1:], strict=True):
        step = HEADINGS[move] * TILE
        if pieces[-1][-1] + step != centre(tile):
            pieces[-1].append(pieces[-1][-1] + step / 2)
            pieces.append([centre(tile) - step / 2])
        pieces[-1].append(centre(tile))
    return pieces


def path_through(pieces: Iterable[list[complex]]) -> str:
    return "".join("M" + " ".join(map(xy, piece)) for piece in pieces)


def steps_path(maze: Maze, steps: Iterable[tuple[Tile, Tile]]) -> str:
    return path_through(piece for a, b in steps for piece in stretches(maze, a, maze.exits[a][b]))


def pellets(maze: Maze, width: float) -> list[Element]:
    small, big = (map(centre, maze.find(symbol)) for symbol in (PELLET, ENERGIZER))
    return [dots(small, DOT, width), dots(big, DOT, 2.4 * width)]


def either(usual: Iterable[Element], other: Iterable[Element], name: str, when: str) -> Element:
    """Shows `other` instead while the media query `when` holds. `name` is its CSS class."""
    rules = f"@media ({when}) {{ .{name} {{ display: inline }} .not-{name} {{ display: none }} }}"
    return element(
        "g",
        text(rules, "style"),
        element("g", *usual, **{"class": f"not-{name}"}),
        element("g", *other, display="none", **{"class": name}),
    )


def legible(maze: Maze, size: int, draw_labels: Callable[[int], Iterable[Element]]) -> Element:
    """Labels of that size, and larger ones for when the picture is shown too small to read them."""
    width = _page_width(maze) + 2 * MARGIN
    larger = max(size, math.ceil(width * LEGIBLE_SIZE / PHONE_WIDTH))
    limit = math.ceil(width * LEGIBLE_SIZE / size)
    return either(draw_labels(size), draw_labels(larger), f"under-{limit}", f"width < {limit}px")


def key_entry(symbol: Iterable[Element], words: str) -> list[Element]:
    return [*symbol, label(32, words, KEY_SIZE)]


def _page_width(maze: Maze) -> int:
    return max(maze.width * TILE, KEY_WIDTH)


def picture(maze: Maze, title: str, drawing: Iterable[Element], key: list[list[Element]]) -> str:
    """The maze with a drawing on it. Each line of the key is drawn about its own y = 0."""
    width, height = maze.width * TILE, maze.height * TILE
    page_width = _page_width(maze)
    scale = page_width / KEY_WIDTH
    heading = textwrap.wrap(title, TITLE_LETTERS)
    lines = [*([label(0, words, KEY_SIZE, font_weight="bold")] for words in heading), *key]
    page_height = height + round((len(lines) + 0.3) * KEY_LINE * scale)
    floor = steps_path(maze, maze.steps) + f"M{xy(centre(maze.start))}h0"
    doors = "".join(f"M{xy(centre(tile) - TILE / 2)}h{TILE}" for tile in maze.find(DOOR))
    walls = element(
        "svg",  # nested, so that it clips the tunnels' mouths
        element("rect", width=width, height=height, rx=8, fill=WALL),
        line(floor, WALL_EDGE, 1.38 * TILE),
        line(floor, GROUND, 1.24 * TILE),
        line(doors, DOOR_PINK, 3),
        width=width,
        height=height,
    )
    legend = (
        element("g", *each, transform=f"translate(0 {(number + 0.9) * KEY_LINE:g})")
        for number, each in enumerate(lines)
    )
    full_width, full_height = page_width + 2 * MARGIN, page_height + 2 * MARGIN
    return document(
        full_width,
        full_height,
        text(title, "title"),
        element("rect", width=full_width, height=full_height, rx=12, fill=PAPER),
        element(
            "g",
            walls,
            *drawing,
            transform=f"translate({MARGIN + (page_width - width) // 2} {MARGIN})",
            text_anchor="middle",
        ),
        element("g", *legend, transform=f"translate({MARGIN} {MARGIN + height}) scale({scale:g})"),
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
        font_family="system-ui, sans-serif",
    )
