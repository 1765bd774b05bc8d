"""The junction graph, drawn over its maze."""

from wordkiln.core.svg import Element
from wordkiln.pacman.draw.canvas import (
    GROUND,
    INK,
    centre,
    disc,
    label,
    line,
    path_through,
    picture,
    stretches,
)
from wordkiln.pacman.maze.grid import Maze
from wordkiln.pacman.maze.junctions import corridors_of, junction_graph, odd_junctions

WITH_PELLETS, EMPTY, ODD, EVEN = "#5cc8ff", "#7d86a8", "#ff7a45", "#aab2cf"
SHORTEST_LABELLED = 2


def draw_graph(maze: Maze) -> str:
    graph = junction_graph(maze)
    corridors = corridors_of(graph)
    odd = odd_junctions(corridors)
    odd_for_pellets = odd_junctions(corridor for corridor in corridors if corridor.pellets)

    paths = {True: "", False: ""}
    lengths = []
    for corridor in corridors:
        tiles = corridor.tiles
        pieces = stretches(maze, tiles[0], maze.moves_along(tiles))
        paths[corridor.pellets > 0] += path_through(pieces)
        if len(corridor.steps) >= SHORTEST_LABELLED:
            before, after = centre(tiles[(len(tiles) - 1) // 2]), centre(tiles[len(tiles) // 2])
            through_tunnel = len(pieces) > 1
            middle = before if through_tunnel else (before + after) / 2
            lengths += [disc(middle, 8, GROUND), label(middle, str(len(corridor.steps)), 12)]
    drawing = [_corridor(path, has_pellets) for has_pellets, path in paths.items()]
    drawing += lengths
    for tile in graph:
        drawing += _junction(centre(tile), tile in odd, tile in odd_for_pellets)

    steps = sum(len(corridor.steps) for corridor in corridors if corridor.pellets)
    key = [
        [
            _corridor("M2 0h20", has_pellets=True),
            label(32, f"with pellets: {steps:,} steps", 15),
            _corridor("M252 0h20", has_pellets=False),
            label(282, f"without: {len(maze.steps) - steps:,} steps", 15),
        ],
        [
            *_junction(12, odd=True, odd_for_pellets=False),
            label(32, f"odd junction: {len(odd):,}", 15),
            *_junction(262, odd=False, odd_for_pellets=True),
            label(282, f"odd for pellet corridors: {len(odd_for_pellets):,}", 15),
        ],
    ]
    return picture(maze, f"Junctions: {len(graph):,}. Corridors: {len(corridors):,}", drawing, key)


def _corridor(path: str, has_pellets: bool) -> Element:
    if has_pellets:
        return line(path, WITH_PELLETS, 3)
    return line(path, EMPTY, 2, stroke_dasharray="3 5")


def _junction(point: complex, odd: bool, odd_for_pellets: bool) -> list[Element]:
    dot = disc(point, 5.5, ODD) if odd_for_pellets else disc(point, 3.5, EVEN)
    return [disc(point, 8, GROUND, stroke=INK, stroke_width=1.5), dot] if odd else [dot]
