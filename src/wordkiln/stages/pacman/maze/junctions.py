"""The junction graph: the tiles where corridors meet or end, and the corridors between them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import networkx as nx

from wordkiln.stages.pacman.maze.grid import Maze, Step, Tile, step_between


@dataclass(frozen=True)
class Corridor:
    tiles: tuple[Tile, ...]  # from junction to junction, both included
    pellets: int  # inside it, so not those on its junctions

    @property
    def steps(self) -> list[Step]:
        return [step_between(a, b) for a, b in pairwise(self.tiles)]


def junction_graph(maze: Maze) -> nx.MultiGraph:
    """A node for each tile without exactly two neighbours, and an edge for each `corridor`.

    A maze that is one ring has no such tile, so its start stands in.
    """
    graph = nx.MultiGraph()
    junctions = [tile for tile, neighbours in maze.exits.items() if len(neighbours) != 2]
    graph.add_nodes_from(junctions or [maze.start])
    walked: set[Step] = set()
    for junction in list(graph):
        for neighbour in sorted(maze.exits[junction]):
            if step_between(junction, neighbour) in walked:
                continue
            tiles = [junction, neighbour]
            while tiles[-1] not in graph:
                tiles.append(next(tile for tile in maze.exits[tiles[-1]] if tile != tiles[-2]))
            corridor = Corridor(tuple(tiles), len(maze.pellets.intersection(tiles[1:-1])))
            walked.update(corridor.steps)
            graph.add_edge(junction, tiles[-1], corridor=corridor, length=len(tiles) - 1)
    return graph


def corridors_of(graph: nx.MultiGraph) -> list[Corridor]:
    return sorted(
        (corridor for *_, corridor in graph.edges(data="corridor")), key=lambda c: c.tiles
    )


def odd_junctions(corridors: Iterable[Corridor]) -> set[Tile]:
    """Where an odd number of these corridors meet: a round trip must add a way in or out."""
    degrees = Counter(corridor.tiles[end] for corridor in corridors for end in (0, -1))
    return {tile for tile, degree in degrees.items() if degree % 2}
