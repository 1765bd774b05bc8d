"""A tour as one still picture.

Colour and numbers give the order. A step that is walked more than once has a lane for each pass.
"""

import colorsys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from wordkiln.core.svg import Element, element
from wordkiln.stages.pacman.draw.canvas import (
    GROUND,
    HEADINGS,
    INK,
    KEY_SIZE,
    MARGIN,
    PAC_YELLOW,
    TILE,
    centre,
    key_entry,
    label,
    legible,
    line,
    pellets,
    picture,
    steps_path,
    xy,
)
from wordkiln.stages.pacman.ghosts.outcome import GhostRoute
from wordkiln.stages.pacman.maze.grid import Maze, Step, Tile, step_between
from wordkiln.stages.pacman.tours.problems import Tour

SHADES = 64
LANE = 5  # how far the outer lanes lie from the middle of a step
DOUBLED = "#4d5573"
STEPS_PER_ARROW = 5
MILESTONE_SIZE, MOST_MILESTONES = 11, 20


def draw_route(maze: Maze, route: GhostRoute) -> str:
    """With no route, the picture shows the maze and says so."""
    if route.tour:
        return draw_tour(maze, route.tour)
    return picture(maze, "No route found past the ghosts", pellets(maze, 4.5), [])


def draw_tour(maze: Maze, tour: Tour) -> str:
    tiles = maze.walk(tour.moves)
    steps = [step_between(a, b) for a, b in pairwise(tiles)]
    passes = Counter(steps)
    headings = [HEADINGS[move] for move in tour.moves]
    offsets = list(_lanes(steps, headings, passes))

    curves, arrows = [""] * SHADES, [""] * SHADES
    for at, tile in enumerate(tiles if steps else []):
        shade = at * SHADES // len(tiles)
        came = (headings[at - 1], offsets[at - 1]) if at else None
        goes = (headings[at], offsets[at]) if at < len(steps) else None
        curves[shade] += _across(centre(tile), came, goes)
        if goes and at % STEPS_PER_ARROW == STEPS_PER_ARROW // 2:
            heading, offset = goes
            tip = centre(tile) + heading * (TILE / 2 + 5) + offset
            wings = (xy(tip - heading * (9 + side)) for side in (5.5j, -5.5j))
            arrows[shade] += f"M{xy(tip)} {' '.join(wings)}z"

    doubled = [step for step, count in passes.items() if count > 1]
    drawing = [line(steps_path(maze, doubled), DOUBLED, TILE)]
    for shade in range(SHADES):
        if curves[shade]:
            drawing.append(line(curves[shade], _colour(shade), 4))
        if arrows[shade]:
            drawing.append(element("path", d=arrows[shade], fill=_colour(shade)))
    drawing += [*pellets(maze, 4.5), legible(maze, MILESTONE_SIZE, partial(_milestones, tiles))]
    repeats = len(steps) - len(passes)
    return picture(maze, title_of(tour), drawing, _key(tour.length, repeats))


def title_of(tour: Tour) -> str:
    return f"{'Round trip: ' if tour.closed else ''}{tour.verdict}"


def _colour(shade: int) -> str:
    """From sky blue through green, yellow and red to violet."""
    channels = colorsys.hls_to_rgb((205 - 280 * shade / (SHADES - 1)) % 360 / 360, 0.58, 0.9)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


def _lanes(steps: list[Step], headings: list[complex], passes: Counter[Step]) -> Iterator[complex]:
    """How far each move lies off centre. The first pass keeps right, and the last goes left."""
    right_of_first: dict[Step, complex] = {}
    made: Counter[Step] = Counter()
    for step, heading in zip(steps, headings, strict=True):
        right = right_of_first.setdefault(step, heading * 1j)
        yield right * LANE * (passes[step] - 1 - 2 * made[step]) / max(1, passes[step] - 1)
        made[step] += 1


def _across(
    middle: complex, came: tuple[complex, complex] | None, goes: tuple[complex, complex] | None
) -> str:
    """The curve over one tile, given the heading and lane of the moves in and out."""
    (heading_in, lane_in), (heading_out, lane_out) = came or (0, 0), goes or (0, 0)
    start = middle - heading_in * TILE / 2 + lane_in
    end = middle + heading_out * TILE / 2 + lane_out
    if heading_in == heading_out and lane_in == lane_out:
        return f"M{xy(start)} {xy(end)}"
    if heading_in == -heading_out:
        reach_in = reach_out = 0.75 * TILE
    elif heading_in == heading_out:
        reach_in = reach_out = 0.5 * TILE
    else:  # as far as the corner where the two lanes cross
        reach_in, reach_out = (
            0.9 * ((end - start) * heading.conjugate()).real
            for heading in (heading_in, heading_out)
        )
    pulls = start + heading_in * reach_in, end - heading_out * reach_out
    return f"M{xy(start)}C{xy(pulls[0])} {xy(pulls[1])} {xy(end)}"


def _milestones(tiles: list[Tile], size: int) -> Iterator[Element]:
    """Step numbers along the way. Each moves on a little if it would hide a lane or a number."""
    length, visits = len(tiles) - 1, Counter(tiles)
    most = MOST_MILESTONES * MILESTONE_SIZE / size
    every = next((gap for gap in (10, 20, 50) if length <= most * gap), 100)
    rows = max(1, (size + 7) // TILE)
    columns = max(1, int(2 * _half_width(str(length), size)) // TILE)
    marks = {tiles[0]: ("P", PAC_YELLOW)}

    def is_clear(tile: Tile) -> bool:
        return all(abs(tile[0] - y) > rows or abs(tile[1] - x) > columns for y, x in marks)

    marks.setdefault(tiles[-1], (str(length), INK))
    for due in range(every, length - every // 2, every):
        if clear := [at for at in range(due, due + every // 2) if is_clear(tiles[at])]:
            at = min(clear, key=lambda at: sum(visits[tile] for tile in tiles[at - 1 : at + 2]))
            marks[tiles[at]] = str(at), _colour(at * SHADES // len(tiles))
    right_edge = max(TILE * (column + 1) for _, column in tiles) + MARGIN
    for tile, (words, colour) in marks.items():
        half_width, half_height, point = _half_width(words, size), (size + 7) / 2, centre(tile)
        x = max(min(point.real, right_edge - half_width), half_width - MARGIN)
        y = max(point.imag, half_height - MARGIN)
        box = {"x": x - half_width, "y": y - half_height, "width": 2 * half_width}
        pen = {"stroke": GROUND, "stroke_width": 1.5}
        yield element("rect", **box, height=size + 7, rx=half_height, fill=colour, **pen)
        yield label(complex(x, y), words, size, GROUND, font_weight="bold")


def _half_width(words: str, size: int) -> float:
    return max((size + 7) / 2, 0.36 * size * len(words) + 3)


def _key(length: int, repeats: int) -> list[list[Element]]:
    ramp = (line(f"M{60 + 3 * shade} 0h3", _colour(shade), 6) for shade in range(SHADES))
    return [
        [label(0, "step 0", KEY_SIZE), *ramp, label(72 + 3 * SHADES, f"{length:,}", KEY_SIZE)],
        key_entry([line("M7 0h10", DOUBLED, 14)], f"walked again: {repeats:,}"),
    ]
