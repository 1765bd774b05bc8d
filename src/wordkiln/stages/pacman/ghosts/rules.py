"""A game on level 21 and one frame of it, by the rules that docs/internals/ghosts.md gives.

That level has no fright, so nothing is random, and its ghosts wait in the house for no pellets.
The figures are from Jamey Pittman's The Pac-Man Dossier.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple, Protocol

import numpy as np

from wordkiln.core.arrays import Bytes, Int8, Int16, Int32
from wordkiln.core.jit import kernel

TILE, CENTRE = 8, 4  # in pixels
UP, LEFT, DOWN, RIGHT, NO_INPUT = range(5)
TUNNEL, NO_UP = 16, 32  # flags of a tile, above the four bits of its exits
NO_FOOD, PELLET, ENERGIZER = 0, 1, 3  # also the frames for which Pac-Man then stands still
WAITING, LEAVING, OUTSIDE = range(3)
PLAYING, CAUGHT, CLEARED = range(3)
BLINKY, PINKY, INKY, CLYDE = range(4)

PACMAN_SPEED, GHOST_SPEED, TUNNEL_SPEED = 90, 95, 50  # percentages, gained as credit in each frame
CREDIT_PER_PIXEL = 80
# With so few pellets left, Blinky becomes "Cruise Elroy": he is faster, and stops scattering.
ELROY_PELLETS, ELROY_GAIN = 120, 5
MODE_FRAMES = (300, 1200, 300, 1200, 300, 62_220, 1)  # scatter, chase and so on
PHASE_ENDS = (*accumulate(MODE_FRAMES), -1)  # the last phase is a chase with no end
SHY_DISTANCE = 8  # nearer than this, in tiles, Clyde makes for his corner


class Actor(Protocol):
    x: Int16
    y: Int16
    credit: Int16
    heading: Int8


class GameState(Actor, Protocol):
    """Pac-Man, and what is common to all."""

    pause: Int8  # frames for which he has yet to stand still
    frame: Int32
    pellets: Int16  # left to eat
    phase: Int16  # changes of mode so far, so odd in chase


class GhostState(Actor, Protocol):
    turn: Int8  # how it will leave this tile
    plan: Int8  # and the next
    must_reverse: Int8
    place: Int8  # WAITING, LEAVING or OUTSIDE


class Playfield(NamedTuple):
    """All that stays the same throughout a game."""

    tiles: Bytes  # [row, column]: the exits' bits, TUNNEL and NO_UP
    setups: Any  # [ghost]: a record of `engine.GHOST_SETUP`
    door_is_level: bool  # whether ghosts go up or down through it


Ghosts = Sequence[GhostState]  # Blinky first
small_kernel = kernel(inner=True, allocates=False)


@kernel(allocates=False)
def play_frame(field: Playfield, game: GameState, ghosts: Ghosts, food: Bytes, pressed: int) -> int:
    """Advance the game, the ghosts and the food. Returns PLAYING, CAUGHT or CLEARED."""
    game.frame += 1
    if game.frame == PHASE_ENDS[game.phase]:
        game.phase += 1
        _order_reversal(ghosts)
    _move_pacman(field, game, pressed)
    column, row = tile_of(game)
    if food[row, column] != NO_FOOD:
        game.pellets -= 1
        game.pause = food[row, column]
        if food[row, column] == ENERGIZER:
            _order_reversal(ghosts)
        food[row, column] = NO_FOOD
    _release_a_ghost(ghosts)
    caught = False
    for who in range(len(ghosts)):
        caught |= tile_of(ghosts[who]) == (column, row)
        _move_ghost(field, game, ghosts, who)
        caught |= tile_of(ghosts[who]) == (column, row)
    return CAUGHT if caught else PLAYING if game.pellets else CLEARED


@kernel(allocates=False)
def set_out(field: Playfield, game: GameState, ghosts: Ghosts, who: int) -> None:
    ghost = ghosts[who]
    ghost.place = OUTSIDE
    ghost.heading = ghost.turn = field.setups[who].first_heading
    ghost.plan = _plan(field, game, ghosts, who)


@small_kernel
def tile_of(actor: Actor) -> tuple[int, int]:
    """Its column and row."""
    return actor.x // TILE, actor.y // TILE


@small_kernel
def offset_of(heading: int) -> tuple[int, int]:
    return (heading == RIGHT) - (heading == LEFT), (heading == DOWN) - (heading == UP)


@small_kernel
def reverse_of(heading: int) -> int:
    return heading ^ 2


@small_kernel
def is_open(field: Playfield, actor: Actor, heading: int) -> bool:
    column, row = tile_of(actor)
    return bool(field.tiles[row, column] >> heading & 1)


@small_kernel
def _wrapped(position: int, size: int) -> int:
    """The same as `position % size` for one that is just outside, without the slow division."""
    return size - 1 if position < 0 else 0 if position == size else position


@small_kernel
def _beside(field: Playfield, column: int, row: int, heading: int) -> tuple[int, int]:
    right, down = offset_of(heading)
    height, width = field.tiles.shape
    return _wrapped(column + right, width), _wrapped(row + down, height)


@small_kernel
def _shift(field: Playfield, actor: Actor, right: int, down: int) -> None:
    height, width = field.tiles.shape
    actor.x = _wrapped(actor.x + right, width * TILE)
    actor.y = _wrapped(actor.y + down, height * TILE)


@small_kernel
def _move_pacman(field: Playfield, game: GameState, pressed: int) -> None:
    if pressed != NO_INPUT and (
        pressed == reverse_of(game.heading) or is_open(field, game, pressed)
    ):
        game.heading = pressed
    if game.pause:
        game.pause -= 1
        return
    game.credit += PACMAN_SPEED
    while game.credit >= CREDIT_PER_PIXEL:
        game.credit -= CREDIT_PER_PIXEL
        right, down = offset_of(game.heading)
        off_x, off_y = game.x % TILE - CENTRE, game.y % TILE - CENTRE
        ahead = is_open(field, game, game.heading) or (off_x if right else off_y) != 0
        if right:
            _shift(field, game, right * ahead, -np.sign(off_y))
        else:
            _shift(field, game, -np.sign(off_x), down * ahead)


@small_kernel
def _order_reversal(ghosts: Ghosts) -> None:
    for who in range(len(ghosts)):
        ghosts[who].must_reverse = ghosts[who].place == OUTSIDE


@small_kernel
def _release_a_ghost(ghosts: Ghosts) -> None:
    """The first ghost in the house is the one on its way out."""
    for who in range(len(ghosts)):
        if ghosts[who].place != OUTSIDE:
            ghosts[who].place = LEAVING
            return


@small_kernel
def _move_ghost(field: Playfield, game: GameState, ghosts: Ghosts, who: int) -> None:
    ghost = ghosts[who]
    if ghost.place == WAITING:
        return
    ghost.credit += _speed(field, game, ghost, who)
    while ghost.credit >= CREDIT_PER_PIXEL:
        ghost.credit -= CREDIT_PER_PIXEL
        if ghost.place == LEAVING:
            _leave_house(field, game, ghosts, who)
            continue
        before = tile_of(ghost)
        right, down = offset_of(ghost.heading)
        _shift(field, ghost, right, down)
        if tile_of(ghost) != before:
            ghost.turn = reverse_of(ghost.heading) if ghost.must_reverse else ghost.plan
            ghost.must_reverse = False
            ghost.plan = _plan(field, game, ghosts, who)
        elif ghost.x % TILE == CENTRE and ghost.y % TILE == CENTRE:
            ghost.heading = ghost.turn


@small_kernel
def _speed(field: Playfield, game: GameState, ghost: GhostState, who: int) -> int:
    column, row = tile_of(ghost)
    if ghost.place == OUTSIDE and field.tiles[row, column] & TUNNEL:
        return TUNNEL_SPEED
    if who != BLINKY or game.pellets > ELROY_PELLETS:
        return GHOST_SPEED
    return GHOST_SPEED + ELROY_GAIN * (2 if game.pellets <= ELROY_PELLETS // 2 else 1)


@small_kernel
def _leave_house(field: Playfield, game: GameState, ghosts: Ghosts, who: int) -> None:
    """One pixel of the way to the entrance."""
    ghost, setup = ghosts[who], field.setups[who]
    right, down = np.sign(setup.entrance_x - ghost.x), np.sign(setup.entrance_y - ghost.y)
    if right and (field.door_is_level or not down):
        ghost.heading = RIGHT if right > 0 else LEFT
        ghost.x += right
    else:
        ghost.heading = DOWN if down > 0 else UP
        ghost.y += down
    if ghost.x == setup.entrance_x and ghost.y == setup.entrance_y:
        set_out(field, game, ghosts, who)


@small_kernel
def _plan(field: Playfield, game: GameState, ghosts: Ghosts, who: int) -> int:
    """How the ghost will leave the tile that its turn leads to."""
    ghost = ghosts[who]
    column, row = tile_of(ghost)
    column, row = _beside(field, column, row, ghost.turn)
    target_column, target_row = _target(field, game, ghosts, who)
    flags, back = field.tiles[row, column], reverse_of(ghost.turn)
    best, nearest = back, 1 << 30
    for way in range(4):
        if flags >> way & 1 and way != back and not (way == UP and flags & NO_UP):
            exit_column, exit_row = _beside(field, column, row, way)
            distance = (exit_column - target_column) ** 2 + (exit_row - target_row) ** 2
            if distance < nearest:
                best, nearest = way, distance
    return best


@small_kernel
def _target(field: Playfield, game: GameState, ghosts: Ghosts, who: int) -> tuple[int, int]:
    corner = field.setups[who].corner_column, field.setups[who].corner_row
    column, row = tile_of(game)
    chasing = game.phase % 2 == 1
    if who == BLINKY:
        return (column, row) if chasing or game.pellets <= ELROY_PELLETS else corner
    if not chasing:
        return corner
    right, down = (-1, -1) if game.heading == UP else offset_of(game.heading)
    if who == PINKY:
        return column + 4 * right, row + 4 * down
    if who == INKY:
        blinky_column, blinky_row = tile_of(ghosts[BLINKY])
        return 2 * (column + 2 * right) - blinky_column, 2 * (row + 2 * down) - blinky_row
    own_column, own_row = tile_of(ghosts[CLYDE])
    is_far = (own_column - column) ** 2 + (own_row - row) ** 2 >= SHY_DISTANCE**2
    return (column, row) if is_far else corner
