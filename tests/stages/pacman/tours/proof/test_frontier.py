"""The sweep's kernels against a twin that keeps each state as sets, in a dictionary."""

import random
from typing import NamedTuple

import numpy as np
import pytest

from tests.stages.pacman.shapes import corridors, with_pellets
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.tours.problems import Budget, demand_of
from wordkiln.stages.pacman.tours.proof.frontier import (
    CHOICE_BITS,
    blank_walks,
    branch,
    inherit_needs,
)
from wordkiln.stages.pacman.tours.proof.integer_program import build_program
from wordkiln.stages.pacman.tours.proof.relaxation import SCALE, Relaxation
from wordkiln.stages.pacman.tours.proof.sweep_plan import plan_sweep, sweep_order
from wordkiln.stages.pacman.tours.reduction import JOINS, ODD_U, ODD_V, reduce_maze


class State(NamedTuple):
    has_ended: bool
    odd: frozenset
    pieces: frozenset


def decoded(row):
    touched = [slot for slot in range(1, len(row)) if row[slot]]
    pieces = {frozenset(x for x in touched if row[x] // 2 == row[slot] // 2) for slot in touched}
    return State(bool(row[0]), frozenset(x for x in touched if row[x] % 2), frozenset(pieces))


def plain_step(state, mode, u, v, leaving):
    """The state after a link, or None if no whole walk can follow."""
    ends = bool(mode & ODD_U) != bool(mode & ODD_V)
    odd = state.odd ^ ({u} if mode & ODD_U else set()) ^ ({v} if mode & ODD_V else set())
    pieces = state.pieces
    if mode & JOINS:
        met = {piece for piece in pieces if piece & {u, v}}
        pieces = pieces - met | {frozenset({u, v}).union(*met)}
    pieces = frozenset(piece - leaving for piece in pieces)
    if (ends and state.has_ended) or odd & leaving or frozenset() in pieces:
        return None
    return State(state.has_ended or ends, odd, pieces)


def plain_branch(parents, needs, choices, ceiling):
    """For each new state: its cost, bound, parent, choice and needs."""
    children, leaving = {}, set(choices.leaving.tolist())
    for parent, row in enumerate(parents.states):
        for choice, mode in enumerate(choices.modes):
            weights, left = choices.weights[choice], needs[parent].copy()
            excess = np.maximum(weights - left[choices.cut_slots], 0)
            bound = parents.bounds[parent] + min(
                choices.reduced_cost[choice] + excess @ choices.dual
            )
            left[choices.cut_slots] = np.maximum(left[choices.cut_slots] - weights.min(axis=0), 0)
            state = plain_step(decoded(row), mode, choices.u_slot, choices.v_slot, leaving)
            if state and bound <= ceiling:
                cost = parents.costs[parent] + choices.costs[choice]
                children.setdefault(state, []).append((cost, bound, parent, choice, left.tolist()))
    return {state: min(ways, key=lambda x: (x[0], -x[1])) for state, ways in children.items()}


def plan_with_duals(seed, problem, closed):
    rng, budget = random.Random(seed), Budget(1000, "test")
    text = with_pellets(rng, corridors(rng, 7, 0.5, tunnels=1), "scattered", 0.4)
    maze = Maze(tuple(text.split("\n")))
    program = build_program(reduce_maze(maze, demand_of(maze, problem, closed)))
    relaxation = Relaxation(program, budget)
    for _ in range(seed):
        relaxation.tighten()
    order = sweep_order(program, list(range(len(program.first) - 1)), budget)
    return plan_sweep(program, relaxation.duals(), order, budget)


@pytest.mark.slow
@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("problem", ["pellets", "pellet_corridors"])
@pytest.mark.parametrize("seed", range(4))
def test_each_turn_leaves_the_walks_that_the_plain_sweep_does(seed, problem, closed):
    plan = plan_with_duals(seed, problem, closed)
    walks, needs = blank_walks(1, plan.node_slots), np.zeros((1, plan.cut_slots), np.int8)
    walks.states[0] = walks.costs[0] = walks.bounds[0] = compared = 0
    for turn in plan.turns:
        for slot, odd in turn.new_nodes:
            walks.states[:, slot] = 2 * slot + odd
        needs[:, turn.new_cuts] = turn.new_needs
        choices, ceiling = turn.choices, int(walks.bounds.min()) + 6 * SCALE
        expected = plain_branch(walks, needs, choices, ceiling)

        walks = branch(walks, needs, choices, ceiling)
        needs = inherit_needs(needs, walks.origins, choices.cut_slots, choices.weights.min(axis=1))
        parents, chosen = np.divmod(walks.origins, 1 << CHOICE_BITS)
        assert list(map(decoded, walks.states)) == list(expected)
        found = zip(walks.costs, walks.bounds, parents, chosen, needs.tolist(), strict=True)
        assert list(found) == list(expected.values())
        assert walks.pieces.tolist() == [len(state.pieces) for state in expected]
        compared += len(expected)
        if not expected:
            break
    assert compared > 100
