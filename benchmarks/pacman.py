"""The arcade's tours and its route past the ghosts, and every corridor of an open room."""

import random
from collections.abc import Iterator
from itertools import product

import networkx as nx
from ortools.constraint_solver import pywrapcp

from benchmarks.harness import Comparison, cpu_seconds
from wordkiln.stages.pacman.ghosts.route import ghost_route
from wordkiln.stages.pacman.maze.grid import Maze, Tile
from wordkiln.stages.pacman.maze.reader import read_maze, shipped_mazes
from wordkiln.stages.pacman.tours.solve import shortest_tour


def measure() -> Iterator[Comparison]:
    yield from (_compare(closed) for closed in (False, True))
    yield _compare_with_ghosts()
    yield _compare_matching()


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


def _compare_with_ghosts() -> Comparison:
    maze = read_maze("arcade")
    route = ghost_route(maze)
    return Comparison(
        f"Arcade route past the ghosts: {route.verdict}",
        cpu_seconds(lambda: ghost_route(maze)),
        cpu_seconds(lambda: shortest_tour(maze)),
        "The tour with no ghosts, which it starts from",
    )


def _compare_matching() -> Comparison:
    rng, pillars = random.Random(0), range(2, 30, 2)
    grid = [["#"] * 32, *(["#", *"." * 30, "#"] for _ in range(30)), ["#"] * 32]
    for row, column in rng.sample(list(product(pillars, pillars)), 60):
        grid[row][column] = "#"
    grid[1][1] = "P"
    maze = Maze(tuple(map("".join, grid)))
    tour = shortest_tour(maze, "all_corridors", closed=True)
    return Comparison(
        f"Every corridor of a room with pillars, closed: {tour.verdict}",
        cpu_seconds(lambda: shortest_tour(maze, "all_corridors", closed=True)),
        cpu_seconds(lambda: _match_odd_tiles(maze), repeats=1),
        "NetworkX's matching of the odd tiles",
    )


def _match_odd_tiles(maze: Maze) -> set[tuple[Tile, Tile]]:
    graph, pairs = nx.Graph(maze.steps), nx.Graph()
    odd = [tile for tile, degree in graph.degree if degree % 2]
    for tile in odd:
        steps = nx.shortest_path_length(graph, tile)
        pairs.add_weighted_edges_from((tile, other, steps[other]) for other in odd if other < tile)
    return set(nx.min_weight_matching(pairs))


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
