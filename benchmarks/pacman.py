"""The arcade tour, proven, against OR-tools' routing solver giving its unproven default answer."""

from collections.abc import Iterator

import networkx as nx
from ortools.constraint_solver import pywrapcp

from benchmarks.harness import Comparison, cpu_seconds
from wordkiln.pacman.maze.grid import Maze
from wordkiln.pacman.maze.reader import read_maze
from wordkiln.pacman.maze.shipped import shipped_mazes
from wordkiln.pacman.tours.solve import shortest_tour


def measure() -> Iterator[Comparison]:
    return (_compare(closed) for closed in (False, True))


def _compare(closed: bool) -> Comparison:
    path = shipped_mazes()["arcade"]
    # A first call also loads the compiled kernels, as importing OR-tools loads its library.
    tour = shortest_tour(read_maze(path), closed=closed)
    if not tour.optimal:
        raise AssertionError("the arcade tour was not proven")
    distances = _distances(read_maze(path), closed)
    return Comparison(
        f"Arcade tour, {'closed' if closed else 'open'}: {tour.verdict}",
        cpu_seconds(lambda: shortest_tour(read_maze(path), closed=closed)),
        cpu_seconds(lambda: _route(distances)),
        f"OR-tools routing, given the distances: {_route(distances)} steps, no proof",
    )


def _distances(maze: Maze, closed: bool) -> list[list[int]]:
    """Between the start and the pellets. An open walk returns to the start for free."""
    graph, stops = nx.Graph(maze.steps), [maze.start, *sorted(maze.pellets)]
    rows = (nx.shortest_path_length(graph, stop) for stop in stops)
    return [[row[stop] if closed or stop != maze.start else 0 for stop in stops] for row in rows]


def _route(distances: list[list[int]]) -> int:
    manager = pywrapcp.RoutingIndexManager(len(distances), 1, 0)
    model = pywrapcp.RoutingModel(manager)
    model.SetArcCostEvaluatorOfAllVehicles(model.RegisterTransitMatrix(distances))
    return int(
        model.SolveWithParameters(pywrapcp.DefaultRoutingSearchParameters()).ObjectiveValue()
    )
