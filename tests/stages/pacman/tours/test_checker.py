import pytest

from wordkiln.stages.pacman.maze.reader import parse_maze
from wordkiln.stages.pacman.tours import solve
from wordkiln.stages.pacman.tours.checker import BadRouteError, check_route

ROWS = (
    "#####",
    " P . ",
    "#-# #",
    "#####",
)


@pytest.mark.parametrize(
    ("problem", "closed", "moves"),
    [
        ("pellets", False, "RR"),
        ("pellets", True, "LLLLL"),
        ("pellet_corridors", False, ""),  # the one pellet is on a junction
        ("all_corridors", True, "RRDURRR"),
    ],
)
def test_good_routes_pass(problem, closed, moves):
    assert check_route(ROWS, True, problem, closed, moves) is None


@pytest.mark.parametrize(
    ("tunnels", "problem", "closed", "moves", "complaint"),
    [
        (True, "pellets", False, "U", "move 1, 'U'"),
        (True, "pellets", False, "D", "move 1, 'D'"),
        (True, "pellets", False, "Rx", "move 2, 'x'"),
        (False, "pellets", False, "LLL", "move 2, 'L'"),
        (True, "pellets", False, "R", r"pellet at \(1, 3\)"),
        (True, "pellets", True, "RR", "not at the start"),
        (True, "all_corridors", True, "RRRRR", "is not taken"),
        (True, "all_corridors", False, "RRDURR", "is not taken"),  # every tile, but not every step
    ],
)
def test_bad_routes_fail(tunnels, problem, closed, moves, complaint):
    with pytest.raises(BadRouteError, match=complaint):
        check_route(ROWS, tunnels, problem, closed, moves)


def test_a_pellet_corridor_is_walked_to_its_end():
    rows = ("#######", "#P.   #", "#######")
    check_route(rows, True, "pellet_corridors", False, "RRRR")
    with pytest.raises(BadRouteError):
        check_route(rows, True, "pellet_corridors", False, "RRR")


def test_the_solver_does_not_return_a_bad_route(monkeypatch):
    monkeypatch.setattr(solve, "_take_turns", lambda _, incumbent, __: incumbent.walk.pop())
    with pytest.raises(BadRouteError):
        solve.shortest_tour(parse_maze("\n".join(ROWS)))
