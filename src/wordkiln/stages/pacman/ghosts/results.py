"""A route past the ghosts as rows of the result tables."""

from pathlib import Path

from wordkiln.stages.pacman.ghosts.arena import arena_of
from wordkiln.stages.pacman.ghosts.engine import replay
from wordkiln.stages.pacman.ghosts.outcome import GhostRoute
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.tables import GHOST_FRAMES, GHOST_ROUTE


def write_route(maze: Maze, route: GhostRoute, summary: Path, frames: Path) -> None:
    row = {name: getattr(route, name) for name in GHOST_ROUTE.schema.names}
    GHOST_ROUTE.write_rows(summary, [row])
    played = [] if route.inputs is None else replay(arena_of(maze), route.inputs).frames
    GHOST_FRAMES.write_rows(
        frames,
        ({"frame": frame} | pose._asdict() for frame, poses in enumerate(played) for pose in poses),
    )
