"""Mazes, tours and routes as rows of the result tables."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from wordkiln.core.tables import Table
from wordkiln.stages.pacman.ghosts.outcome import GhostRoute
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.maze.junctions import corridors_of, junctions_of, odd_junctions
from wordkiln.stages.pacman.tables import (
    CORRIDORS,
    GHOST_FRAMES,
    GHOST_ROUTE,
    JUNCTIONS,
    MAZE,
    STEPS,
    TOURS,
)
from wordkiln.stages.pacman.tours.problems import Tour


def write_graph(maze: Maze, summary: Path, junctions: Path, corridors: Path) -> None:
    nodes, edges = junctions_of(maze), corridors_of(maze)
    numbers = {tile: number for number, tile in enumerate(nodes)}
    odd_for_pellets = odd_junctions(corridor for corridor in edges if corridor.pellets)
    sizes = {
        "rows": maze.height,
        "columns": maze.width,
        "tunnels": maze.tunnels,
        "tiles": len(maze.exits),
        "pellets": len(maze.pellets),
        "junctions": len(nodes),
        "corridors": len(edges),
    }
    MAZE.write_rows(summary, [sizes])
    JUNCTIONS.write(
        junctions,
        {
            "junction": list(numbers.values()),
            "row": [row for row, _ in nodes],
            "column": [column for _, column in nodes],
            "degree": [len(maze.exits[tile]) for tile in nodes],
            "pellet": [tile in maze.pellets for tile in nodes],
            "odd": [len(maze.exits[tile]) % 2 == 1 for tile in nodes],
            "odd_for_pellets": [tile in odd_for_pellets for tile in nodes],
        },
    )
    CORRIDORS.write(
        corridors,
        {
            "corridor": list(range(len(edges))),
            "source": [numbers[corridor.tiles[0]] for corridor in edges],
            "target": [numbers[corridor.tiles[-1]] for corridor in edges],
            "length": [len(corridor.moves) for corridor in edges],
            "pellets": [corridor.pellets for corridor in edges],
            "moves": [corridor.moves for corridor in edges],
        },
    )


def write_tours(tours: Iterable[Tour], path: Path) -> None:
    TOURS.write_rows(path, (_row(TOURS, tour) for tour in tours))


def read_tours(path: Path) -> dict[tuple[str, bool], Tour]:
    """By their problem, and whether they are closed."""
    columns = TOURS.read(path, "problem", "closed", "moves", "lower_bound")
    return {(tour.problem, tour.closed): tour for tour in map(Tour, *columns.values())}


def write_route(route: GhostRoute, summary: Path, frames: Path) -> None:
    GHOST_ROUTE.write_rows(summary, [_row(GHOST_ROUTE, route)])
    numbered = ((frame, pose) for frame, poses in enumerate(route.poses) for pose in poses)
    GHOST_FRAMES.write_rows(frames, ({"frame": frame} | pose._asdict() for frame, pose in numbered))


def read_route(summary: Path) -> GhostRoute:
    """The route without its poses."""
    (row,) = GHOST_ROUTE.read_rows(summary)
    return GhostRoute(row["lower_bound"], row["moves"], row["inputs"])


def write_steps(maze: Maze, tours: Iterable[Tour], path: Path) -> None:
    STEPS.write_rows(path, (row for tour in tours for row in _steps(maze, tour)))


def _steps(maze: Maze, tour: Tour) -> Iterator[dict[str, Any]]:
    left = set(maze.pellets)
    for step, tile in enumerate(maze.walk(tour.moves)):
        left.discard(tile)
        yield {
            "problem": tour.problem,
            "closed": tour.closed,
            "step": step,
            "row": tile[0],
            "column": tile[1],
            "move": tour.moves[step - 1] if step else None,
            "pellets_left": len(left),
        }


def _row(table: Table, answer: Tour | GhostRoute) -> dict[str, Any]:
    return {name: getattr(answer, name) for name in table.schema.names}
