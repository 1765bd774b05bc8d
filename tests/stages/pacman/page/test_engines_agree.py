"""The browser's engine, given only Pac-Man's inputs, against the search's."""

import json
import random

import pytest

from tests.stages.pacman.page.headless import MAZES, arena_data, node
from wordkiln.stages.pacman.ghosts.arena import arena_of
from wordkiln.stages.pacman.ghosts.engine import replay
from wordkiln.stages.pacman.ghosts.route import ghost_route
from wordkiln.stages.pacman.maze.reader import read_maze


def agreed_replays(maze, plays):
    replays = [replay(arena_of(maze), inputs) for inputs in plays]
    in_browser = json.loads(node("replay.js", arena=arena_data(maze), plays=plays))
    for ours, theirs in zip(replays, in_browser, strict=True):
        for number, (poses, seen) in enumerate(zip(ours.frames, theirs["frames"], strict=True)):
            assert list(map(list, poses)) == seen, f"frame {number}"
        assert (ours.outcome, len(ours.moves)) == (theirs["outcome"], theirs["steps"])
    return replays


def random_inputs(seed):
    """Keys held for a frame or for a corridor, so that there is dithering as well as travel."""
    rng = random.Random(seed)
    longest = rng.choice([2, 8, 40])
    return "".join(rng.choice("ULDR.") * rng.randint(1, longest) for _ in range(1500))[:3000]


@pytest.mark.parametrize("name", MAZES)
def test_on_random_play(name):
    replays = agreed_replays(MAZES[name], [random_inputs(seed) for seed in range(20)])
    assert {replay.outcome for replay in replays} & {"caught", "cleared"}


def check_route(maze):
    """Random play dies young, so it also branches off the route, to meet the later rules."""
    route = ghost_route(maze, budget=3)
    forks = range(0, len(route.inputs), len(route.inputs) // 12)
    plays = [route.inputs, *(route.inputs[:fork] + random_inputs(fork) for fork in forks)]
    whole, *_ = agreed_replays(maze, plays)
    assert (whole.outcome, len(whole.moves)) == ("cleared", route.length)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["arcade", "crossroads"])
def test_on_the_route(name):
    check_route(MAZES[name])


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_on_the_routes_of_ms_pacman(reference, number):
    check_route(read_maze(reference / f"mazes/mspacman{number}.txt"))
