"""Take Pac-Man from one tile into the next, frame by frame.

A *stride* is a way to go and a delay: the frames that he lets pass before he steers that way. With
none he cuts a corner, and with three he turns at its centre. With more he stands at a wall, or
paces to and fro inside his tile.
"""

from typing import Any, NamedTuple

import numpy as np

from wordkiln.core.arrays import Bytes, Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.ghosts.arena import HEADINGS, Arena
from wordkiln.stages.pacman.ghosts.engine import food_of, new_game, playfield_of
from wordkiln.stages.pacman.ghosts.plans import Plans, TileGraph
from wordkiln.stages.pacman.ghosts.rules import (
    CAUGHT,
    CREDIT_PER_PIXEL,
    NO_FOOD,
    PACMAN_SPEED,
    PLAYING,
    TILE,
    GameState,
    Ghosts,
    Playfield,
    is_open,
    offset_of,
    play_frame,
    reverse_of,
    tile_of,
)

Strides = list[tuple[int, int]]  # for each step, its way and its delay

HASH_FACTOR = 0x2545F4914F6CDD1D


class States(NamedTuple):
    """Games in which Pac-Man has just entered a tile. Their plans say which pellets are left."""

    games: Any  # [state]: a GameState
    ghosts: Any  # [state, ghost]: a GhostState
    plan: Ints  # [state]
    parent: Ints  # [state]: the state of one step before
    way: Ints  # [state]: the stride that leads from there
    delay: Ints  # [state]

    def only(self, chosen: Ints) -> "States":
        # Unlike indexing, `take` copies records whole, and not field by field.
        return States(*(array.take(chosen, axis=0) for array in self))


@kernel(allocates=False)
def play_strides(
    field: Playfield,
    graph: TileGraph,
    plans: Plans,
    states: States,
    food: Bytes,
    meal: Bytes,
    keys: Ints,
) -> int:
    """Advance each state by its stride, to its plan's tile. Returns how many frames that took.

    `food` is the untouched maze's, and `meal` is all NO_FOOD, for this function to use. A state's
    key becomes 0 if he is caught. Otherwise it is a hash that states with like futures share.
    """
    frames = 0
    for state in range(len(keys)):
        game, ghosts, plan = states.games[state], states.ghosts[state], states.plan[state]
        row, column = graph.places[plans.tile[plan], 0], graph.places[plans.tile[plan], 1]
        if plans.left[plan] < game.pellets:
            meal[row, column] = food[row, column]
        outcome, delay = PLAYING, states.delay[state]
        while outcome == PLAYING and tile_of(game) != (column, row):
            pressed = _input(field, game, states.way[state], delay)
            outcome = play_frame(field, game, ghosts, meal, pressed)
            delay, frames = delay - 1, frames + 1
        meal[row, column] = NO_FOOD
        keys[state] = 0 if outcome == CAUGHT else _key(plan, game, ghosts)
    return frames


def inputs_of(arena: Arena, strides: Strides) -> str:
    """The input for each frame of a game that takes these ways, after these delays."""
    field, food = playfield_of(arena), food_of(arena)
    game, ghosts = new_game(arena, field)
    inputs: list[int] = []
    for way, delay in strides:
        origin, steer_at = (game["x"] // TILE, game["y"] // TILE), len(inputs) + delay
        while (game["x"] // TILE, game["y"] // TILE) == origin:
            inputs.append(_input(field, game, way, steer_at - len(inputs)))
            play_frame(field, game, ghosts, food, inputs[-1])
    return "".join(HEADINGS[pressed] for pressed in inputs)


@kernel(allocates=False)
def _input(field: Playfield, game: GameState, way: int, delay: int) -> int:
    """While the delay lasts, he keeps going, but turns back rather than leave the tile."""
    if delay <= 0:
        return way
    right, down = offset_of(game.heading)
    reach = 0 if game.pause else (game.credit + PACMAN_SPEED) // CREDIT_PER_PIXEL
    stays = ((game.x + reach * right) // TILE, (game.y + reach * down) // TILE) == tile_of(game)
    heading = int(game.heading)
    return heading if stays or not is_open(field, game, heading) else reverse_of(heading)


@kernel(inner=True, allocates=False)
def _key(plan: int, game: GameState, ghosts: Ghosts) -> int:
    """Tells states apart by tiles and intentions, but not by pixels or time. It is never 0."""
    key = plan << 2 | game.heading
    for who in range(len(ghosts)):
        ghost = ghosts[who]
        column, row = tile_of(ghost)
        intent = ghost.turn << 3 | ghost.plan << 1 | ghost.must_reverse
        key = (key + (column << 16 | row << 5 | intent)) * HASH_FACTOR
    return int(np.int64(key << 1 | 1))
