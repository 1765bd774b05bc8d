"""The Chinese postman's shortest walk, by Edmonds and Johnson's matching.

If the steps that must be walked are connected to the start, all that is left to choose is which
steps to add so that each tile is met an even number of times, save for the walk's two ends. The
fewest such steps are the shortest paths between a best pairing of the odd tiles.
"""

import networkx as nx
import numpy as np

from wordkiln.stages.pacman.maze.grid import Maze, Step, Tile
from wordkiln.stages.pacman.tours.problems import Demand


def postman_walk(maze: Maze, demand: Demand) -> list[Tile] | None:
    """The tiles of a shortest walk, or None where matching would not be exact."""
    graph = nx.MultiGraph(sorted(demand.steps))
    if maze.start not in graph or not nx.is_connected(graph):
        return None
    odd = {tile for tile, degree in graph.degree if degree % 2}
    if not demand.closed:
        odd ^= {maze.start}
    if len(odd) > 1:
        graph.add_edges_from(sorted(_joining_steps(maze, odd)))
    return [maze.start, *(tile for _, tile in nx.eulerian_path(graph, maze.start))]


def _joining_steps(maze: Maze, odd: set[Tile]) -> list[Step]:
    """The fewest steps that join these tiles in pairs. If one is left over, the walk ends there."""
    # Imported late, because it is slow to load, and a tour of the pellets does without it.
    from pymatching import Matching

    tiles = list(maze.exits)
    numbers = {tile: number for number, tile in enumerate(tiles)}
    graph = Matching()
    for a, b in maze.steps:
        graph.add_edge(numbers[a], numbers[b], weight=1)
    if len(odd) % 2:
        # Leaving a tile over is dearer than any path, so only one is left.
        for tile in sorted(odd):
            graph.add_boundary_edge(numbers[tile], weight=len(tiles))
    edges = graph.decode_to_edges_array(np.array([tile in odd for tile in tiles], np.uint8))
    return [(tiles[a], tiles[b]) for a, b in np.sort(edges).tolist() if a >= 0]
