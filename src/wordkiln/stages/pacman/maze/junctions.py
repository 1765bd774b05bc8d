"""The junction graph: the tiles where corridors meet or end, and the corridors between them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wordkiln.stages.pacman.maze.grid import Maze, Tile


class Corridor(NamedTuple):
    tiles: tuple[Tile, ...]  # from junction to junction, both included
    moves: str
    pellets: int  # inside it, so not those on its junctions


def junctions_of(maze: Maze) -> list[Tile]:
    """The tiles without exactly two neighbours. A ring has none, so its start stands in."""
    return [tile for tile, neighbours in maze.exits.items() if len(neighbours) != 2] or [maze.start]


def corridors_of(maze: Maze) -> list[Corridor]:
    """Each corridor once, from the end that comes first in reading order."""
    junctions, corridors = set(junctions_of(maze)), []
    for junction in junctions:
        for neighbour in maze.exits[junction]:
            tiles = [junction, neighbour]
            while tiles[-1] not in junctions:
                tiles.append(next(tile for tile in maze.exits[tiles[-1]] if tile != tiles[-2]))
            if tiles < tiles[::-1]:
                pellets = len(maze.pellets.intersection(tiles[1:-1]))
                corridors.append(Corridor(tuple(tiles), maze.moves_along(tiles), pellets))
    return sorted(corridors)


def odd_junctions(corridors: Iterable[Corridor]) -> set[Tile]:
    """Where an odd number of these corridors meet: a round trip must add a way in or out."""
    degrees = Counter(corridor.tiles[end] for corridor in corridors for end in (0, -1))
    return {tile for tile, degree in degrees.items() if degree % 2}
