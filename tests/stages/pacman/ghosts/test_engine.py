import random
from dataclasses import replace

import pytest

from tests.stages.pacman.ghosts.twin import RULES, Twin
from tests.stages.pacman.shapes import rubble
from wordkiln.stages.pacman.ghosts.arena import arena_of
from wordkiln.stages.pacman.ghosts.engine import replay
from wordkiln.stages.pacman.maze.reader import parse_maze, read_maze

ARCADE = arena_of(read_maze("arcade"))


def corridor(tiles):
    wall = "#" * (len(tiles) + 2)
    return arena_of(parse_maze(f"{wall}\n#{tiles}#\n{wall}"))


def fumbling(seed):
    rng = random.Random(seed)
    return "".join(rng.choice("ULDR.") * rng.choice([1, 1, 2, 5, 20]) for _ in range(300))


def played(arena, inputs):
    game = replay(arena, inputs)
    return game.frames, game.outcome


@pytest.fixture(scope="module")
def games(arcade_route):
    """Between them, these bring every rule into play."""
    head_on = [(corridor("P      G."), "." * wait + "R" * 50) for wait in range(16)]
    fumbled = [(ARCADE, fumbling(seed)) for seed in (*range(6), 99)]  # 99 has Clyde 8 away
    every = [(ARCADE, arcade_route.inputs), *head_on, *fumbled]
    return [(arena, inputs, played(arena, inputs)) for arena, inputs in every]


def test_the_engine_agrees_with_its_twin(games):
    for arena, inputs, expected in games:
        assert Twin(arena).play(inputs) == expected


@pytest.mark.parametrize("rule", RULES)
def test_that_agreement_would_fail_without_a_rule(games, rule):
    assert any(Twin(arena, rule).play(inputs) != expected for arena, inputs, expected in games)


def test_they_agree_in_mazes_of_any_shape():
    for seed in range(80):
        arena = arena_of(parse_maze(rubble(random.Random(seed), most_side=12, most_pellets=70)))
        assert Twin(arena).play(fumbling(seed)) == played(arena, fumbling(seed)), seed


def test_modes_change_on_time():
    ring = arena_of(parse_maze("#######\n#G.P###\n#.#.# #\n#...###\n#######"))
    walled_off = replace(ring, start=(5, 2))
    frames, outcome = played(walled_off, "." * 3400)
    states = [frame[1].state for frame in frames]
    changes = [frame for frame in range(1, len(states)) if states[frame] != states[frame - 1]]
    assert (states[0], changes) == ("scatter", [300, 1500, 1800, 3000, 3300])
    assert Twin(walled_off).play("." * 3400) == (frames, outcome)


def test_speeds_in_pixels():
    """In 80 frames, 90% of 1.25 pixels a frame is 90 pixels."""
    first, *_, last = replay(corridor(f"P{' ' * 30}G{' ' * 60}."), "R" * 80).frames
    assert last[0].x - first[0].x == 90
    assert first[1].x - last[1].x == 105  # Blinky, with only one pellet left


def test_a_corner_is_cut_on_the_diagonal():
    arena = arena_of(
        parse_maze("############\n#P ........#\n## #######G#\n## #########\n############")
    )
    path = [(pose.x, pose.y) for pose, _ in replay(arena, "RRRRDDDDDD").frames]
    assert path[4:] == [(16, 12), (17, 13), (18, 14), (19, 15), (20, 17), (20, 18), (20, 19)]
