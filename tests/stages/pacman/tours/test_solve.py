import csv
import os
import random
import subprocess
import sys
from itertools import product

import pytest

from tests.stages.pacman.oracles import brute_force, chinese_postman, required_steps
from tests.stages.pacman.shapes import corridors, room, rubble, with_pellets
from wordkiln.core.errors import UserError
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.maze.reader import parse_maze, read_maze, shipped_mazes
from wordkiln.stages.pacman.tours import local_search
from wordkiln.stages.pacman.tours.problems import PROBLEMS, Tour
from wordkiln.stages.pacman.tours.solve import shortest_tour

ARCADE = read_maze(shipped_mazes()["arcade"])


def proven(maze, problem="pellets"):
    """The open and the closed length."""
    tours = [shortest_tour(maze, problem, closed=closed) for closed in (False, True)]
    assert [tour.lower_bound for tour in tours] == [tour.length for tour in tours]
    return tuple(tour.length for tour in tours)


@pytest.mark.parametrize(
    ("problem", "lengths"),
    [("all_corridors", (387, 392)), ("pellet_corridors", (314, 322)), ("pellets", (291, 298))],
)
def test_arcade(problem, lengths):
    assert proven(ARCADE, problem) == lengths


def test_the_built_in_mazes_are_proven_without_compiling_local_search(monkeypatch):
    monkeypatch.delattr(local_search, "improve")
    lengths = [proven(read_maze(name), problem) for name in shipped_mazes() for problem in PROBLEMS]
    assert (616, 620) in lengths


def test_reference_optima(reference):
    with (reference / "mazes/optima.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["open"]]
    assert len(rows) >= 9
    for row in rows:
        opened, closed = proven(read_maze(reference / "mazes" / row["file"]))
        assert opened == int(row["open"])
        assert not row["closed"] or closed == int(row["closed"])
    assert proven(read_maze(reference / "mazes/mspacman2.txt", tunnels=False)) == (281, 288)
    assert proven(read_maze(reference / "mazes/mspacman4.txt", tunnels=False)) == (304, 320)


@pytest.mark.slow
def test_the_hard_maze_is_closed(reference):
    assert proven(read_maze(reference / "mazes/hard.txt")) == (2297, 2308)


@pytest.mark.parametrize("tunnels", [False, True])
@pytest.mark.parametrize("problem", PROBLEMS)
def test_agrees_with_brute_force(problem, tunnels):
    tried = 0
    for seed in range(50):
        text = rubble(
            random.Random(seed), most_side=7 if problem == "pellets" else 5, most_pellets=8
        )
        maze = Maze(tuple(text.split("\n")), tunnels)
        if problem == "pellets" or len(required_steps(maze, problem)) <= 13:
            expected = tuple(brute_force(maze, problem, closed) for closed in (False, True))
            assert proven(maze, problem) == expected, text
            tried += 1
    assert tried >= 20


@pytest.mark.parametrize("seed", range(3))
def test_all_corridors_agrees_with_matching(seed):
    rng = random.Random(seed)
    maze = parse_maze(with_pellets(rng, corridors(rng, 8, 0.3, tunnels=seed), "full"))
    expected = tuple(chinese_postman(maze, closed) for closed in (False, True))
    assert proven(maze, "all_corridors") == expected


@pytest.mark.parametrize(
    ("text", "problem", "lengths"),
    [
        ("P", "all_corridors", (0, 0)),
        ("#####\n#P  #\n#####", "pellets", (0, 0)),
        ("P...", "pellets", (3, 4)),  # a ring through the tunnel
        ("P\n.", "all_corridors", (1, 2)),  # the tunnel repeats the one step
        ("#####\n#P. #\n# # #\n#   #\n#####", "pellets", (1, 2)),
        ("#####\n#P. #\n# # #\n#   #\n#####", "pellet_corridors", (8, 8)),
        ("########\n#. P  .#\n########", "pellets", (7, 10)),  # the nearer end first
        ("#######\n#P.#  #\n#######", "all_corridors", (1, 2)),  # a pocket is not a corridor
        ("#####\n#P .#\n#####", "pellet_corridors", (0, 0)),  # a dead end is a junction
    ],
)
def test_small_shapes(text, problem, lengths):
    assert proven(parse_maze(text), problem) == lengths


def test_every_corridor_of_a_room_with_pillars_needs_no_budget():
    rng, grid = random.Random(0), room(9, 9)
    for row, column in rng.sample(list(product((2, 4, 6, 8), repeat=2)), 7):
        grid[row][column] = "#"
    maze = parse_maze(with_pellets(rng, grid, "full"))
    for closed in (False, True):
        tour = shortest_tour(maze, "all_corridors", closed=closed, budget=1e-9)
        assert tour.length == tour.lower_bound == chinese_postman(maze, closed)


def test_pellet_corridors_that_do_not_touch():
    maze = parse_maze("###########\n#. ##### .#\n#    P    #\n###########")
    assert proven(maze, "pellet_corridors") == (3 + 4 + 6 + 4, 20)


@pytest.mark.parametrize(("height", "width", "closed"), [(5, 18, 90), (7, 7, 50), (12, 12, 144)])
def test_full_rooms(height, width, closed):
    maze = parse_maze(with_pellets(random.Random(0), room(height, width), "full"))
    # A room with an odd number of tiles has one colour too many for a perfect round trip.
    wrong_colour = height * width % 2 and sum(maze.start) % 2
    assert proven(maze) == (height * width - 1 + wrong_colour, closed)


@pytest.mark.slow
@pytest.mark.parametrize(("cells", "loops"), [(21, 0.05), (20, 0.2), (18, 0.5)])
@pytest.mark.parametrize(
    "pellets", [("few", 12), ("scattered", 0.1), ("scattered", 0.5), ("clustered", 6)]
)
def test_mazes_of_900_tiles_are_proven(cells, loops, pellets):
    rng = random.Random(cells)
    opened, closed = proven(parse_maze(with_pellets(rng, corridors(rng, cells, loops), *pellets)))
    assert opened < closed <= 2 * opened


def test_a_spent_budget_leaves_a_route_and_a_true_bound():
    tours = [shortest_tour(ARCADE, budget=budget) for budget in (1e-9, 0.005, 0.02, 1)]
    assert not tours[0].optimal
    assert "not proven" in tours[0].verdict
    assert all(tour.lower_bound <= 291 <= tour.length for tour in tours)
    assert tours[-1].optimal


def test_an_unknown_problem():
    with pytest.raises(UserError, match="Did you mean 'pellets'"):
        shortest_tour(ARCADE, "pelets")


@pytest.mark.slow
def test_another_processor_finds_the_same_route(tmp_path):
    rng = random.Random(1)
    path = tmp_path / "maze.txt"
    path.write_text(with_pellets(rng, corridors(rng, 20, 0.2), "scattered", 0.6))
    plain = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path), "PYTHONHASHSEED": "7"}
    script = (
        "import sys, pathlib; from wordkiln.stages.pacman.maze import reader\n"
        "from wordkiln.stages.pacman.tours import solve\n"
        "maze = reader.read_maze(pathlib.Path(sys.argv[1]))\n"
        "print([solve.shortest_tour(maze, budget=budget) for budget in (0.3, 60)])\n"
        "print(solve.shortest_tour(maze, 'all_corridors'))\n"
        "from wordkiln.stages.pacman.ghosts import route\n"
        "print([route.ghost_route(each, budget=1) for each in (maze, reader.read_maze('arcade'))])"
    )
    here, there = (
        subprocess.check_output([sys.executable, "-c", script, path], env=os.environ | extra)
        for extra in ({}, plain)
    )
    assert here == there


def test_a_tiny_gap_is_not_shown_as_none():
    assert "0.01% over" in Tour("pellets", False, "R" * 40_000, 39_999).verdict
