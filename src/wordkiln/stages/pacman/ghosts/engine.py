"""Play level 21 from Pac-Man's inputs, and keep every frame."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wordkiln.stages.pacman.ghosts.arena import GHOSTS, HEADINGS, Arena
from wordkiln.stages.pacman.ghosts.board import (
    CLEARED,
    GAME,
    GHOST,
    LEFT,
    OUTSIDE,
    PLAYING,
    TILE,
    UP,
    Board,
    Game,
    Ghosts,
    board_of,
    centre_of,
    food_of,
)
from wordkiln.stages.pacman.ghosts.rules import play_frame, set_out

INPUTS = HEADINGS + "."
OUTCOMES = ("playing", "caught", "cleared")


class Pose(NamedTuple):
    actor: str
    x: int
    y: int
    heading: str
    state: str | None  # `house`, `scatter` or `chase`; None for Pac-Man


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
    board, food = board_of(arena), food_of(arena)
    game, ghosts = new_game(arena, board)
    frames, outcome = [_poses(game, ghosts)], PLAYING if food.any() else CLEARED
    for pressed in inputs:
        if outcome != PLAYING:
            break
        outcome = play_frame(board, game, ghosts, food, INPUTS.index(pressed))
        frames.append(_poses(game, ghosts))
    return Replay(frames, OUTCOMES[outcome])


def new_game(arena: Arena, board: Board) -> tuple[Game, Ghosts]:
    """Frame 0."""
    game, ghosts = np.zeros(1, GAME)[0], np.zeros(len(arena.ghosts), GHOST)
    game["x"], game["y"] = centre_of(arena.start)
    game["heading"], game["pellets"] = LEFT, len(arena.pellets + arena.energizers)
    ghosts["heading"] = UP
    for who, ghost in enumerate(arena.ghosts):
        ghosts["x"][who], ghosts["y"][who] = centre_of(ghost.start)
        if ghost.start == ghost.entrance:
            set_out(board, game, ghosts, who)
    return game, ghosts


def _poses(game: Game, ghosts: Ghosts) -> tuple[Pose, ...]:
    mode = "chase" if game["phase"] % 2 else "scatter"
    states = [None, *(mode if place == OUTSIDE else "house" for place in ghosts["place"])]
    return tuple(
        Pose(name, int(actor["x"]), int(actor["y"]), HEADINGS[actor["heading"]], state)
        for name, actor, state in zip(("pacman", *GHOSTS), (game, *ghosts), states, strict=False)
    )
