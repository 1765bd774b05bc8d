"""What the ghosts need to know of a maze, worked out from its drawing."""

from dataclasses import dataclass
from itertools import takewhile

import networkx as nx

from wordkiln.stages.pacman.maze.grid import DOOR, ENERGIZER, MOVES, PELLET, WALL, Maze, Tile
from wordkiln.stages.pacman.maze.reader import read_maze

Point = tuple[int, int]  # a tile's column and row, in the order of a pixel's x and y

GHOSTS = ("blinky", "pinky", "inky", "clyde")
HEADINGS = "ULDR"  # in the order that breaks a ghost's ties
ARCADE_NO_UP = ((12, 11), (15, 11), (12, 23), (15, 23))


@dataclass(frozen=True)
class Ghost:
    name: str
    start: Point  # differs from `entrance` if it begins in the house
    home: Point  # where it comes back to life once eaten
    entrance: Point  # the open tile from which it sets out
    heading: str  # the way it sets out
    corner: Point  # its target in scatter


@dataclass(frozen=True)
class Arena:
    """Plain data throughout, so that `dataclasses.asdict` makes it ready for JSON."""

    width: int
    height: int
    exits: tuple[tuple[int, ...], ...]  # by row and column: a bit for each open way of HEADINGS
    start: Point
    pellets: tuple[Point, ...]  # without the energizers
    energizers: tuple[Point, ...]
    door: Point | None
    ghosts: tuple[Ghost, ...]
    tunnel: tuple[Point, ...]
    no_up: tuple[Point, ...]


def arena_of(maze: Maze) -> Arena:
    door = _door(maze)
    if door:
        entrance, middle, *sides = _house(maze, *door)
        places = [(entrance, middle, entrance)]
        places += [(seat, seat, entrance) for seat in (middle, *sides)]
    else:
        marks = [tile for tile in maze.ghost_marks if tile in maze.exits]
        places = [(tile, tile, tile) for tile in marks or _farthest_first(maze)]
    corners = [(maze.width - 3, -3), (2, -3), (maze.width - 1, maze.height), (0, maze.height)]
    ghosts = [
        Ghost(name, _point(start), _point(home), _point(way_in), _first_way(maze, way_in), corner)
        for name, (start, home, way_in), corner in zip(GHOSTS, places, corners, strict=False)
    ]
    return Arena(
        width=maze.width,
        height=maze.height,
        exits=tuple(
            tuple(_exit_bits(maze, (row, column)) for column in range(maze.width))
            for row in range(maze.height)
        ),
        start=_point(maze.start),
        pellets=tuple(map(_point, maze.find(PELLET))),
        energizers=tuple(map(_point, maze.find(ENERGIZER))),
        door=_point(door[0]) if door else None,
        ghosts=tuple(ghosts),
        tunnel=tuple(map(_point, sorted(_tunnel(maze)))),
        no_up=ARCADE_NO_UP if maze.exits.keys() == read_maze("arcade").exits.keys() else (),
    )


def _point(tile: Tile) -> Point:
    return tile[1], tile[0]


def _moved(tile: Tile, move: str, steps: int = 1) -> Tile:
    """The tile that many steps away. It does not wrap, so it may lie outside the maze."""
    return tile[0] + steps * MOVES[move][0], tile[1] + steps * MOVES[move][1]


def _exit_bits(maze: Maze, tile: Tile) -> int:
    return sum(1 << HEADINGS.index(move) for move in maze.exits.get(tile, {}).values())


def _first_way(maze: Maze, tile: Tile) -> str:
    return min(maze.exits[tile].values(), key="LUDR".index)


def _door(maze: Maze) -> tuple[Tile, str] | None:
    """A door tile and the way out through it. One with no corridor behind it comes first."""
    doors = [
        (tile, move)
        for move in HEADINGS
        for tile in maze.find(DOOR)
        if maze.exits.get(_moved(tile, move))
    ]
    return min(doors, key=lambda door: _moved(door[0], door[1], -1) in maze.exits, default=None)


def _house(maze: Maze, door: Tile, way_out: str) -> list[Tile]:
    """The tile outside the door, then the seats of Pinky, Inky and Clyde.

    Pinky sits up to two tiles behind the door, and the others up to two tiles to either side. The
    house may be drawn hollow or solid.
    """
    is_solid = _moved(door, way_out, -1) in (walls := set(maze.find(WALL)))

    def is_inside(tile: Tile) -> bool:
        on_the_grid = 0 <= tile[0] < maze.height and 0 <= tile[1] < maze.width
        return on_the_grid and tile not in maze.exits and (tile in walls) == is_solid

    def seat(origin: Tile, move: str, sign: int) -> Tile:
        line = (_moved(origin, move, sign * steps) for steps in (1, 2))
        return [origin, *takewhile(is_inside, line)][-1]

    middle = seat(door, way_out, -1)
    across = "R" if way_out in "UD" else "D"
    return [_moved(door, way_out), middle, seat(middle, across, -1), seat(middle, across, 1)]


def _farthest_first(maze: Maze) -> list[Tile]:
    steps = nx.single_source_shortest_path_length(nx.from_dict_of_lists(maze.exits), maze.start)
    return sorted(maze.exits.keys() - {maze.start}, key=lambda tile: (-steps[tile], tile))


def _tunnel(maze: Maze) -> set[Tile]:
    """The straight passages, with no side opening, that lead off an edge."""
    tiles: set[Tile] = set()
    for edge, exits in maze.exits.items():
        for neighbour, move in exits.items():
            if neighbour == _moved(edge, move):
                continue
            along = set("UD" if move in "UD" else "LR")
            tile = edge
            while set(maze.exits.get(tile, {}).values()) == along:
                tiles.add(tile)
                tile = _moved(tile, move, -1)
    return tiles
