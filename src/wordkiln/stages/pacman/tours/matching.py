"""The Chinese postman's shortest walk, by Edmonds and Johnson's matching.

If the steps that must be walked are connected to the start, all that is left to choose is which
steps to add so that each tile is met an even number of times, save for the walk's two ends. The
fewest such steps are the shortest paths between a best pairing of the odd tiles.
"""

from itertools import chain, combinations

import networkx as nx

from wordkiln.stages.pacman.maze.grid import Maze, Step, Tile
from wordkiln.stages.pacman.tours.blossoms import Edge, cheapest_matching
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
    """The fewest steps that join these tiles in pairs. If one is left over, the walk ends there.

    This is a T-join, solved as a matching in a graph as sparse as the maze. Step `i` has the ends
    `2 * i` and `2 * i + 1`, and is taken if they are matched. The ends at a tile may pair up among
    themselves for free, and a spare vertex makes their number odd just if the tile is.
    """
    ends: dict[Tile, list[int]] = {tile: [] for tile in maze.exits}
    for end, tile in enumerate(chain.from_iterable(maze.steps)):
        ends[tile].append(end)
    count = 2 * len(maze.steps)
    weights = {(end, end + 1): 1 for end in range(0, count, 2)}
    pairs: list[Edge] = []
    for tile, here in ends.items():
        if len(here) % 2 != (tile in odd):
            here.append(count)
            count += 1
        weights |= dict.fromkeys(combinations(here, 2), 0)
        pairs += zip(here[::2], here[1::2], strict=False)
    mates = cheapest_matching(count, weights, pairs)
    return [step for i, step in enumerate(maze.steps) if mates[2 * i] == 2 * i + 1]
