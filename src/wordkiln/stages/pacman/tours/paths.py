"""Shortest paths between tiles, and the nearest-neighbour walk that the search starts from."""

from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.pacman.maze.grid import Maze, Tile, step_between
from wordkiln.stages.pacman.tours.problems import Budget, Demand

Distances = NDArray[np.uint16]


def nearest_first(maze: Maze, demand: Demand) -> list[Tile]:
    """The tiles of a walk that always makes for the nearest thing left to do."""
    walk = [maze.start]
    tiles, steps = set(demand.tiles - {maze.start}), set(demand.steps)
    while tiles or steps:
        for tile in _path(maze, walk[-1], lambda a, b: b in tiles or step_between(a, b) in steps):
            tiles.discard(tile)
            steps.discard(step_between(walk[-1], tile))
            walk.append(tile)
    return walk + (shortest_path(maze, walk[-1], maze.start) if demand.closed else [])


def shortest_path(maze: Maze, origin: Tile, goal: Tile) -> list[Tile]:
    """The tiles after `origin`, up to and including `goal`."""
    return [] if origin == goal else _path(maze, origin, lambda _, tile: tile == goal)


def _path(maze: Maze, origin: Tile, is_last_step: Callable[[Tile, Tile], bool]) -> list[Tile]:
    came_from = {origin: origin}
    queue = deque([origin])
    while True:
        tile = queue.popleft()
        for neighbour in maze.exits[tile]:
            if is_last_step(tile, neighbour):
                path = [neighbour]
                while tile != origin:
                    path.append(tile)
                    tile = came_from[tile]
                return path[::-1]
            if neighbour not in came_from:
                came_from[neighbour] = tile
                queue.append(neighbour)


def distance_table(maze: Maze, places: list[Tile], budget: Budget) -> Distances:
    """Steps between the places, with a last row and column of zeros."""
    budget.spend(5 * len(places) * len(maze.exits))
    numbers = {tile: number for number, tile in enumerate(dict.fromkeys([*places, *maze.exits]))}
    exits = [[numbers[t] for t in [*maze.exits[tile], *[tile] * 4][:4]] for tile in numbers]
    table = np.zeros((len(places) + 1, len(places) + 1), np.uint16)
    fill_distances(table, np.array(exits), origins=len(places), goals=len(places))
    return table


def fill_distances(table: Distances, exits: Ints, origins: int, goals: int) -> None:
    """The steps from each tile numbered below `origins` to each numbered below `goals`.

    `exits[tile]` lists the tile's neighbours, padded to four with the tile itself.
    """
    steps, queue = np.empty((2, len(exits)), np.int64)
    _search_from_each(table, exits, origins, goals, steps, queue)


@kernel(allocates=False)
def _search_from_each(
    table: Distances, exits: Ints, origins: int, goals: int, steps: Ints, queue: Ints
) -> None:
    for origin in range(origins):
        for tile in range(len(exits)):
            steps[tile] = -1
        steps[origin], queue[0], queued = 0, origin, 1
        for done in range(len(exits)):
            tile = queue[done]
            if tile < goals:
                table[origin, tile] = steps[tile]
            for side in range(4):
                if steps[exits[tile, side]] < 0:
                    steps[exits[tile, side]], queue[queued] = steps[tile] + 1, exits[tile, side]
                    queued += 1
