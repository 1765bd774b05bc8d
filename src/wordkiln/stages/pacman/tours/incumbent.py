"""The incumbent, or best walk so far, and the best bound. Every method shares them."""

import networkx as nx

from wordkiln.stages.pacman.maze.grid import Maze, Tile
from wordkiln.stages.pacman.tours.paths import nearest_first
from wordkiln.stages.pacman.tours.problems import Demand
from wordkiln.stages.pacman.tours.reduction import Way


class Incumbent:
    def __init__(self, maze: Maze, demand: Demand) -> None:
        self.walk = nearest_first(maze, demand)
        # Colour the tiles as a chessboard. If every step changes colour, which one through a
        # tunnel may not, then every round trip has an even length.
        chequered = all((sum(a) + sum(b)) % 2 for a, b in maze.steps)
        self._stride = 2 if demand.closed and chequered else 1
        self._bound = max(len(demand.steps), len(demand.tiles - {maze.start}))

    @property
    def length(self) -> int:
        return len(self.walk) - 1

    @property
    def target(self) -> int:
        """The greatest length that would beat the incumbent."""
        return self.length - self._stride

    @property
    def lower_bound(self) -> int:
        return min(self.length, self._bound + -self._bound % self._stride)

    @property
    def proven(self) -> bool:
        return self.lower_bound == self.length

    def raise_bound(self, bound: int) -> None:
        """Note that any walk which beats the incumbent has at least this many steps."""
        self._bound = max(self._bound, bound)

    def offer(self, walk: list[Tile]) -> None:
        # A tie is taken, so that local search can move on among walks of the same length.
        if len(walk) <= len(self.walk):
            self.walk = walk

    def offer_steps(self, way: Way) -> None:
        if way.cost < self.length:
            start, graph = self.walk[0], nx.MultiGraph(sorted(way.steps()))
            self.walk = [start, *(tile for _, tile in nx.eulerian_path(graph, start))]
