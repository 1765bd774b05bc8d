import pandas as pd
import pytest

TEXT = "#######\n P . . \n###.###\n#######\n"


@pytest.mark.slow
def test_a_run_solves_each_maze_and_names_a_faulty_one(project):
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
