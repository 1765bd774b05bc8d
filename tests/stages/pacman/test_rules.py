import pandas as pd
import pytest

from wordkiln.stages.pacman.maze.reader import parse_maze
from wordkiln.stages.pacman.results import read_tours, write_graph, write_steps, write_tours
from wordkiln.stages.pacman.settings import configured_mazes, maze_path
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


def test_names():
    entries = ["arcade", "a/b c.txt.gz", {"file": "arcade", "name": "walled", "tunnels": False}]
    mazes = configured_mazes(entries)
    assert list(mazes) == ["arcade", "b c", "walled"]
    assert [maze.tunnels for maze in mazes.values()] == [True, True, False]


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        (["a/one.txt", "b/One.lay"], "two mazes are named 'One'"),
        ([{"file": "arcade", "name": "../up"}], "cannot name a folder"),
        (["{x}.txt"], "cannot name a folder"),
        (["arcad"], r"nor a built-in maze \(arcade, crossroads\)"),
        (["absent.txt"], "absent.txt does not exist"),
    ],
)
def test_bad_settings(entries, message):
    with pytest.raises(SystemExit, match=message):
        list(map(maze_path, configured_mazes(entries).values()))


@pytest.mark.slow
def test_the_rules(project):
    project.write("my maze.txt", TEXT)
    walled = {"file": "my maze.txt", "name": "walled", "tunnels": False}
    project.write("ring.txt", "1111111\n10000G1\n1011101\n1000001\n1111111\n")
    ring = {"file": "ring.txt", "symbols": {"wall": 1, "pellet": 0}, "start": [2, 2]}
    project.write("words.txt", "cat\n")
    project.configure(
        pacman={"mazes": ["my maze.txt", walled, ring]},
        dictionaries={"standard": {"scowl": None, "files": "words.txt"}, "conundrum": None},
    )
    said = project.run().stdout
    lengths = [
        pd.read_parquet(project.results / f"pacman/{name}/tours.parquet")["length"].tolist()
        for name in ("my maze", "walled")
    ]
    assert lengths == [[9, 9, 7, 7, 6, 9], [9, 14, 5, 10, 6, 10]]
    assert "Nothing to be done" in project.run().stdout

    found, none = (
        pd.read_parquet(project.results / f"pacman/{name}/ghost-route.parquet").iloc[0]
        for name in ("ring", "walled")
    )
    assert (found["length"], found["optimal"]) == (11, True)
    assert pd.isna(none["length"])
    assert none["lower_bound"] == 6
    assert "walled, with ghosts: no route was found" in said
    page = (project.results / "index.html").read_text()
    assert "alive in 11 steps" in page
    assert "No route was found" in page
    assert 'href="pacman/ring/play.html#watch"' in page
    assert "<b>11 steps</b>" in (project.results / "pacman/ring/play.html").read_text("utf-8")
    assert "no route to watch" in (project.results / "pacman/walled/play.html").read_text("utf-8")

    project.write("my maze.txt", TEXT.replace("P", "?"))
    failed = project.run("results/pacman/walled/junctions.svg", check=False)
    assert failed.returncode != 0
    assert "my maze.txt: row 2, column 2: unknown character" in failed.stdout
    assert "Traceback" not in failed.stdout
