"""Each method alone. Together, local search could hide a bound that is too high."""

import random
from itertools import product

import networkx as nx
import numpy as np
import pytest
from scipy.optimize import linprog

from tests.stages.pacman.oracles import brute_force, required_steps, tile_graph
from tests.stages.pacman.shapes import corridors, rubble, with_pellets
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.tours.checker import check_route
from wordkiln.stages.pacman.tours.incumbent import Incumbent
from wordkiln.stages.pacman.tours.local_search import reorder_stops
from wordkiln.stages.pacman.tours.paths import distance_table
from wordkiln.stages.pacman.tours.problems import Budget, demand_of
from wordkiln.stages.pacman.tours.proof.close_gap import close_gap
from wordkiln.stages.pacman.tours.proof.cuts import _arcs, _gomory_hu_tree
from wordkiln.stages.pacman.tours.proof.integer_program import build_program
from wordkiln.stages.pacman.tours.proof.relaxation import SCALE, Relaxation
from wordkiln.stages.pacman.tours.proof.sweep import sweep
from wordkiln.stages.pacman.tours.proof.sweep_plan import plan_sweep, sweep_order
from wordkiln.stages.pacman.tours.reduction import reduce_maze, with_shortcuts


def plenty():
    return Budget(1000, "test")


def small_cases(seeds):
    """Mazes with a demand, its problem and its true optimum."""
    for seed in seeds:
        rng = random.Random(seed)
        if seed % 2:
            text = with_pellets(rng, corridors(rng, 4, 0.4, tunnels=1), "few", rng.randint(2, 8))
        else:
            text = rubble(rng, most_side=7, most_pellets=8)
        maze = Maze(tuple(text.split("\n")), tunnels=rng.random() < 0.5)
        for problem, closed in product(["pellets", "pellet_corridors"], [False, True]):
            if problem == "pellets" or len(required_steps(maze, problem)) <= 11:
                optimum = brute_force(maze, problem, closed)
                yield maze, demand_of(maze, problem, closed), problem, optimum


def check(maze, demand, problem, incumbent):
    check_route(maze.rows, maze.tunnels, problem, demand.closed, maze.moves_along(incumbent.walk))


@pytest.fixture(
    scope="module", params=[range(30), pytest.param(range(30, 230), marks=pytest.mark.slow)]
)
def cases(request):
    return list(small_cases(request.param))


def test_each_form_alone_proves_the_optimum(cases):
    for maze, demand, problem, optimum in cases:
        graph = reduce_maze(maze, demand)
        for form in filter(None, [graph, with_shortcuts(graph, plenty())]):
            incumbent = Incumbent(maze, demand)
            proof = close_gap(form, incumbent, plenty())
            while not incumbent.proven:
                next(proof, None)
                assert incumbent.lower_bound <= optimum
            assert incumbent.length == optimum
            check(maze, demand, problem, incumbent)


@pytest.mark.parametrize("rounds", [0, 1, 4])
def test_a_sweep_is_honest_at_any_width_and_with_any_duals(cases, rounds):
    for maze, demand, _, optimum in cases[rounds % 3 :: 3]:
        program = build_program(reduce_maze(maze, demand))
        if not program.ways or len(program.required) > 25:
            continue
        relaxation = Relaxation(program, plenty())
        for _ in range(rounds):
            relaxation.tighten()
        duals = relaxation.duals()
        order = sweep_order(program, list(range(len(program.first) - 1)), plenty())
        plan = plan_sweep(program, duals, order, plenty())
        for width in (1, 5, 10**6):
            columns, bound = sweep(plan, longest=optimum, width=width, budget=plenty())
            assert bound <= optimum if columns is None else program.way(columns).cost >= optimum
        assert program.way(columns).cost == optimum


def test_local_search_alone_finds_legal_short_walks(cases):
    misses = 0
    for maze, demand, problem, optimum in cases:
        incumbent = Incumbent(maze, demand)
        next(reorder_stops(maze, demand, incumbent, Budget(0.0005, "test")))
        check(maze, demand, problem, incumbent)
        misses += incumbent.length > optimum
    assert misses <= len(cases) // 50


@pytest.mark.parametrize("closed", [False, True])
def test_duals_reach_the_bound_that_the_simplex_method_finds(closed):
    rng = random.Random(3)
    maze = Maze(tuple(with_pellets(rng, corridors(rng, 8, 0.3), "scattered", 0.4).split("\n")))
    program = build_program(reduce_maze(maze, demand_of(maze, "pellets", closed)))
    relaxation = Relaxation(program, plenty())
    for _ in range(15):
        relaxation.tighten()
    one_each = program.link == np.unique(program.link)[:, None]
    exact = linprog(
        program.cost, -relaxation._weights, -relaxation._need, one_each, np.ones(len(one_each))
    )
    assert -1e-6 <= program.fixed.cost + exact.fun - relaxation.duals().bound / SCALE < 0.05


@pytest.mark.parametrize("seed", range(5))
def test_the_tree_holds_minimum_cuts(seed):
    graph = nx.gnm_random_graph(12, 25, seed=seed)
    u, v = np.array(graph.edges).T.copy()
    capacity = np.random.default_rng(seed).integers(1, 9, len(u))
    nx.set_edge_attributes(
        graph, dict(zip(graph.edges, capacity.tolist(), strict=True)), "capacity"
    )
    parent = _gomory_hu_tree(_arcs(12, (u, v, capacity), (v, u, capacity)), plenty()).tolist()
    tree = nx.DiGraph((parent[node], node) for node in range(1, 12))
    for above, node in tree.edges:
        cut = nx.cut_size(graph, {node, *nx.descendants(tree, node)}, weight="capacity")
        assert cut == nx.minimum_cut_value(graph, above, node)


def test_distances_are_those_of_networkx():
    rng = random.Random(0)
    maze = Maze(tuple(with_pellets(rng, corridors(rng, 6, 0.2, tunnels=2), "few", 9).split("\n")))
    places, graph = sorted(maze.pellets), tile_graph(maze)
    expected = [[nx.shortest_path_length(graph, a, b) for b in places] for a in places]
    assert distance_table(maze, places, plenty())[:-1, :-1].tolist() == expected
