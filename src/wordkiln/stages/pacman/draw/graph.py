"""The junction graph, drawn over its maze."""

from collections.abc import Iterator
from functools import partial

from wordkiln.core.svg import Element
from wordkiln.core.wording import counted
from wordkiln.stages.pacman.draw.canvas import (
    GROUND,
    INK,
    TILE,
    centre,
    disc,
    key_entry,
    label,
    legible,
    line,
    path_through,
    picture,
    stretches,
)
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.maze.junctions import corridors_of, junctions_of, odd_junctions

WITH_PELLETS, EMPTY, ODD, EVEN = "#5cc8ff", "#7d86a8", "#ff7a45", "#aab2cf"
SHORTEST_LABELLED = 2
LENGTH_SIZE = 12


def draw_graph(maze: Maze) -> str:
    junctions, corridors = junctions_of(maze), corridors_of(maze)
    odd = odd_junctions(corridors)
    odd_for_pellets = odd_junctions(corridor for corridor in corridors if corridor.pellets)

    paths = {True: "", False: ""}
    lengths = {}
    for corridor in corridors:
        tiles = corridor.tiles
        pieces = stretches(maze, tiles[0], corridor.moves)
        paths[corridor.pellets > 0] += path_through(pieces)
        if len(corridor.moves) >= SHORTEST_LABELLED:
            before, after = centre(tiles[(len(tiles) - 1) // 2]), centre(tiles[len(tiles) // 2])
            through_tunnel = len(pieces) > 1
            middle = before if through_tunnel else (before + after) / 2
            lengths[middle] = len(corridor.moves)
    drawing = [_corridor(path, has_pellets) for has_pellets, path in paths.items()]
    drawing.append(legible(maze, LENGTH_SIZE, partial(_lengths, lengths)))
    for tile in junctions:
        drawing += _junction(centre(tile), tile in odd, tile in odd_for_pellets)

    steps = sum(len(corridor.moves) for corridor in corridors if corridor.pellets)
    key = [
        key_entry(
            [_corridor("M2 0h20", has_pellets=True)], f"with pellets: {counted(steps, 'step')}"
        ),
        key_entry(
            [_corridor("M2 0h20", has_pellets=False)],
            f"without: {counted(len(maze.steps) - steps, 'step')}",
        ),
        key_entry(_junction(12, odd=True, odd_for_pellets=False), f"odd junction: {len(odd):,}"),
        key_entry(
            _junction(12, odd=False, odd_for_pellets=True),
            f"odd for pellet corridors: {len(odd_for_pellets):,}",
        ),
    ]
    title = f"Junctions: {len(junctions):,}. Corridors: {len(corridors):,}"
    return picture(maze, title, drawing, key)


def _lengths(lengths: dict[complex, int], size: int) -> Iterator[Element]:
    """Each corridor's steps, at its middle, where that leaves its ends and other numbers clear."""
    radius = size * 2 / 3
    taken: list[complex] = []
    for middle, steps in sorted(lengths.items(), key=lambda corridor: -corridor[1]):
        fits = steps * TILE >= 3 * size
        if fits and all(abs(middle - other) >= 2 * radius for other in taken):
            taken.append(middle)
            yield from (disc(middle, radius, GROUND), label(middle, str(steps), size))


def _corridor(path: str, has_pellets: bool) -> Element:
    if has_pellets:
        return line(path, WITH_PELLETS, 3)
    return line(path, EMPTY, 2, stroke_dasharray="3 5")


def _junction(point: complex, odd: bool, odd_for_pellets: bool) -> list[Element]:
    dot = disc(point, 5.5, ODD) if odd_for_pellets else disc(point, 3.5, EVEN)
    ring = disc(point, 8, GROUND, stroke=INK, stroke_width=1.5)
    return [ring, dot] if odd else [dot]
