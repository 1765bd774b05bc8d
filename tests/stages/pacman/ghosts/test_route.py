import random
from itertools import pairwise

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from tests.stages.pacman.ghosts.twin import Twin
from tests.stages.pacman.oracles import tile_graph
from tests.stages.pacman.shapes import corridors, room, rubble, with_pellets
from wordkiln.stages.pacman.ghosts.arena import arena_of
from wordkiln.stages.pacman.ghosts.outcome import GhostRoute
from wordkiln.stages.pacman.ghosts.plans import branch, first_plan
from wordkiln.stages.pacman.ghosts.route import ghost_route
from wordkiln.stages.pacman.maze.reader import parse_maze, read_maze
from wordkiln.stages.pacman.results import write_route
from wordkiln.stages.pacman.tours.solve import shortest_tour

ARCADE = read_maze("arcade")


def assert_survives(maze, route):
    frames, outcome = Twin(arena_of(maze)).play(route.inputs)
    assert (outcome, len(frames)) == ("cleared", route.frames)
    tiles = [(y // 8, x // 8) for (_, x, y, *_), *_ in frames]
    assert [b for a, b in pairwise(tiles) if a != b] == maze.walk(route.moves)[1:]
    assert route.length >= route.lower_bound


def test_the_ghosts_cost_no_step_in_the_arcade(arcade_route):
    assert (arcade_route.length, arcade_route.optimal) == (291, True)
    assert_survives(ARCADE, arcade_route)


@pytest.mark.slow
@pytest.mark.parametrize(("number", "shortest"), [(1, 248), (2, 279), (3, 281), (4, 303)])
def test_nor_in_the_ms_pacman_mazes(reference, number, shortest):
    maze = read_maze(reference / f"mazes/mspacman{number}.txt")
    route = ghost_route(maze)
    assert (route.length, route.optimal) == (shortest, True)
    assert_survives(maze, route)


def test_mazes_of_any_shape():
    mazes = [parse_maze(rubble(random.Random(seed), 9, 12)) for seed in range(25)]
    routes = [(maze, ghost_route(maze, budget=2)) for maze in mazes]
    found = [(maze, route) for maze, route in routes if route.tour]
    assert len(found) >= 15
    for maze, route in found:
        assert_survives(maze, route)


def test_a_detour_is_not_called_optimal():
    """The ghost comes down the short way to the pellet, so he must go round."""
    maze = parse_maze("########\n#P  G. #\n# #### #\n#      #\n########")
    route = ghost_route(maze)
    assert_survives(maze, route)
    assert route.length > route.lower_bound == 4
    assert not route.optimal
    assert "not proven" in route.verdict


def test_no_route():
    blocked = ghost_route(parse_maze("#######\n#P  G.#\n#######"))
    assert (blocked.length, blocked.optimal, blocked.lower_bound) == (None, False, 4)
    assert ghost_route(ARCADE, budget=0.001) == GhostRoute(291)


def test_a_repaired_plan_is_a_walk_through_the_pellets_that_are_left():
    rng = random.Random(0)
    for grid in (corridors(rng, 5, 0.3, tunnels=1), room(5, 6)):
        maze = parse_maze(with_pellets(rng, grid, "scattered", 0.7))
        steps = dict(nx.shortest_path_length(tile_graph(maze)))
        graph, plan = first_plan(maze, shortest_tour(maze).moves)
        left, saved = set(maze.pellets), 0
        for _ in range(100):
            children, *_ = branch(graph, plan)
            parent, plan = plan, children.only(np.array([rng.randrange(len(children.tile))]))
            numbers = [plan.tile[0], *plan.order[0, : plan.left[0]]]
            here, *stops = map(tuple, graph.places[numbers].tolist())
            left.discard(here)
            assert sorted(stops) == sorted(left)
            assert plan.cost[0] == sum(steps[a][b] for a, b in pairwise([here, *stops]))
            old = map(tuple, graph.places[parent.order[0, : parent.left[0]]].tolist())
            unrepaired = [here, *(stop for stop in old if stop != here)]
            saved += sum(steps[a][b] for a, b in pairwise(unrepaired)) - plan.cost[0]
        assert saved > 0


def test_tables(tmp_path, arcade_route):
    paths = tmp_path / "route", tmp_path / "frames"
    write_route(arcade_route, *paths)
    route, frames = map(pd.read_parquet, paths)
    assert route.iloc[0].tolist()[:5] == [21, 291, 291, True, len(frames) // 5]
    assert frames.head(3).fillna("").values.tolist() == [
        [0, "pacman", 108, 188, "L", ""],
        [0, "blinky", 108, 92, "L", "scatter"],
        [0, "pinky", 108, 116, "U", "house"],
    ]
    write_route(GhostRoute(291), *paths)
    route, frames = map(pd.read_parquet, paths)
    assert route["length"].isna().tolist() == [True]
    assert frames.empty
