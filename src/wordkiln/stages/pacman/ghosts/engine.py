"""Play level 21 from Pac-Man's inputs, and keep every frame."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from wordkiln.core.arrays import Bytes, record_dtype
from wordkiln.stages.pacman.ghosts import rules
from wordkiln.stages.pacman.ghosts.arena import GHOSTS, HEADINGS, Arena, Point
from wordkiln.stages.pacman.ghosts.outcome import Pose
from wordkiln.stages.pacman.ghosts.rules import CENTRE, TILE, GameState, GhostState, Playfield

INPUTS = HEADINGS + "."
OUTCOMES = ("playing", "caught", "cleared")
GAME, GHOST = record_dtype(GameState), record_dtype(GhostState)
SETUP_FIELDS = ("entrance_x", "entrance_y", "first_heading", "corner_column", "corner_row")
GHOST_SETUP = np.dtype([(name, np.int16) for name in SETUP_FIELDS])


@dataclass(frozen=True)
class Replay:
    frames: list[tuple[Pose, ...]]  # from frame 0, each with Pac-Man first
    outcome: str  # one of OUTCOMES

    @property
    def moves(self) -> str:
        """A letter for each change of tile."""
        poses = [frame[0] for frame in self.frames]
        return "".join(
            after.heading
            for before, after in pairwise(poses)
            if (before.x // TILE, before.y // TILE) != (after.x // TILE, after.y // TILE)
        )


def replay(arena: Arena, inputs: Iterable[str]) -> Replay:
    """Play one of `ULDR.` in each frame, until they run out or the game ends."""
    field, food = playfield_of(arena), food_of(arena)
    game, ghosts = new_game(arena, field)
    frames, outcome = [_poses(game, ghosts)], rules.PLAYING if food.any() else rules.CLEARED
    for pressed in inputs:
        if outcome != rules.PLAYING:
            break
        outcome = rules.play_frame(field, game, ghosts, food, INPUTS.index(pressed))
        frames.append(_poses(game, ghosts))
    return Replay(frames, OUTCOMES[outcome])


def playfield_of(arena: Arena) -> Playfield:
    tiles = np.array(arena.exits, np.uint8)
    for flag, points in ((rules.TUNNEL, arena.tunnel), (rules.NO_UP, arena.no_up)):
        for column, row in points:
            tiles[row, column] |= flag
    setups = [
        (*_centre_of(ghost.entrance), HEADINGS.index(ghost.heading), *ghost.corner)
        for ghost in arena.ghosts
    ]
    door_is_level = arena.door is not None and arena.door[0] == arena.ghosts[0].entrance[0]
    return Playfield(tiles, np.array(setups, GHOST_SETUP), door_is_level)


def food_of(arena: Arena) -> Bytes:
    """What each tile holds, by row and column."""
    food = np.full((arena.height, arena.width), rules.NO_FOOD, np.uint8)
    for kind, points in ((rules.PELLET, arena.pellets), (rules.ENERGIZER, arena.energizers)):
        for column, row in points:
            food[row, column] = kind
    return food


def _centre_of(point: Point) -> tuple[int, int]:
    return TILE * point[0] + CENTRE, TILE * point[1] + CENTRE


def new_game(arena: Arena, field: Playfield) -> tuple[Any, Any]:
    """Frame 0: a record of GAME, and an array of GHOST."""
    game: Any = np.zeros(1, GAME)[0]
    ghosts: Any = np.zeros(len(arena.ghosts), GHOST)
    game["x"], game["y"] = _centre_of(arena.start)
    game["heading"], game["pellets"] = rules.LEFT, len(arena.pellets + arena.energizers)
    ghosts["heading"] = rules.UP
    for who, ghost in enumerate(arena.ghosts):
        ghosts["x"][who], ghosts["y"][who] = _centre_of(ghost.start)
        if ghost.start == ghost.entrance:
            rules.set_out(field, game, ghosts, who)
    return game, ghosts


def _poses(game: Any, ghosts: Any) -> tuple[Pose, ...]:
    mode = "chase" if game["phase"] % 2 else "scatter"
    states = [None, *(mode if place == rules.OUTSIDE else "house" for place in ghosts["place"])]
    return tuple(
        Pose(name, int(actor["x"]), int(actor["y"]), HEADINGS[actor["heading"]], state)
        for name, actor, state in zip(("pacman", *GHOSTS), (game, *ghosts), states, strict=False)
    )
