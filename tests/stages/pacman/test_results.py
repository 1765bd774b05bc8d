import pandas as pd
import pytest

from wordkiln.stages.pacman.ghosts.outcome import GhostRoute
from wordkiln.stages.pacman.maze.reader import parse_maze
from wordkiln.stages.pacman.results import (
    read_route,
    read_tours,
    write_graph,
    write_route,
    write_steps,
    write_tours,
)
from wordkiln.stages.pacman.tours.problems import Tour

TEXT = "#######\n P . . \n###.###\n#######\n"


def test_tables(tmp_path):
    maze, tour = parse_maze(TEXT), Tour("pellets", False, "RRDURR", 5)
    paths = [tmp_path / name for name in ("maze", "junctions", "corridors", "steps", "tours")]
    write_graph(maze, *paths[:3])
    write_steps(maze, [tour], paths[3])
    write_tours([tour], paths[4])
    summary, junctions, corridors, steps, tours = map(pd.read_parquet, paths)
    assert summary.iloc[0].tolist() == [4, 7, True, 8, 3, 2, 2]
    assert junctions.values.tolist() == [
        [0, 1, 3, 3, True, True, False],
        [1, 2, 3, 1, True, True, False],
    ]
    assert corridors.values.tolist() == [[0, 0, 0, 7, 1, "LLLLLLL"], [1, 0, 1, 1, 0, "D"]]
    assert steps["pellets_left"].tolist() == [3, 3, 2, 1, 1, 1, 0]
    assert steps.iloc[3].tolist() == ["pellets", False, 3, 2, 3, "D", 1]
    assert tours["optimal"].tolist() == [False]
    assert read_tours(paths[4]) == {("pellets", False): tour}


@pytest.mark.parametrize("route", [GhostRoute(1, "RR", "R" * 12), GhostRoute(6)])
def test_a_route_is_read_back(tmp_path, route):
    write_route(route, tmp_path / "route", tmp_path / "frames")
    assert read_route(tmp_path / "route") == route
