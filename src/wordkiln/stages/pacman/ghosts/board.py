"""An arena and a game in progress, as the arrays and records that the kernels use."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.stages.pacman.ghosts.arena import HEADINGS, Arena, Point

TILE, CENTRE = 8, 4  # in pixels
UP, LEFT, DOWN, RIGHT, NO_INPUT = range(5)
TUNNEL, NO_UP = 16, 32  # flags of a tile, above the four bits of its exits
NO_FOOD, PELLET, ENERGIZER = 0, 1, 3  # also the frames for which Pac-Man then stands still
WAITING, LEAVING, OUTSIDE = range(3)
PLAYING, CAUGHT, CLEARED = range(3)

Bytes = NDArray[np.uint8]
# Kernels read a record's fields as attributes, which mypy cannot follow.
Game = Any  # a record of GAME: Pac-Man, and what is common to all
Ghost = Any  # a record of GHOST
Ghosts = Any  # an array of those, Blinky first

_ACTOR = [("x", np.int16), ("y", np.int16), ("credit", np.int16), ("heading", np.int8)]
GAME = np.dtype(
    [
        *_ACTOR,
        ("pause", np.int8),  # frames for which he has yet to stand still
        ("frame", np.int32),
        ("pellets", np.int16),  # left to eat
        ("phase", np.int16),  # changes of mode so far, so odd in chase
    ],
    align=True,
)
GHOST = np.dtype(
    [*_ACTOR, ("turn", np.int8), ("plan", np.int8), ("must_reverse", np.int8), ("place", np.int8)],
    align=True,
)
GHOST_SETUP = np.dtype(
    [
        (name, np.int16)
        for name in ("entrance_x", "entrance_y", "first_heading", "corner_column", "corner_row")
    ]
)


class Board(NamedTuple):
    """All that stays the same throughout a game."""

    tiles: Bytes  # [row, column]: the exits' bits, TUNNEL and NO_UP
    setups: Any  # [ghost]: a record of GHOST_SETUP
    door_is_level: bool  # whether ghosts go up or down through it


def board_of(arena: Arena) -> Board:
    tiles = np.array(arena.exits, np.uint8)
    for flag, points in ((TUNNEL, arena.tunnel), (NO_UP, arena.no_up)):
        for column, row in points:
            tiles[row, column] |= flag
    setups = [
        (*centre_of(ghost.entrance), HEADINGS.index(ghost.heading), *ghost.corner)
        for ghost in arena.ghosts
    ]
    door_is_level = arena.door is not None and arena.door[0] == arena.ghosts[0].entrance[0]
    return Board(tiles, np.array(setups, GHOST_SETUP), door_is_level)


def food_of(arena: Arena) -> Bytes:
    """What each tile holds, by row and column."""
    food = np.full((arena.height, arena.width), NO_FOOD, np.uint8)
    for kind, points in ((PELLET, arena.pellets), (ENERGIZER, arena.energizers)):
        for column, row in points:
            food[row, column] = kind
    return food


def centre_of(point: Point) -> tuple[int, int]:
    return TILE * point[0] + CENTRE, TILE * point[1] + CENTRE
