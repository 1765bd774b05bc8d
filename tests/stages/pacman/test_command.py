import json

import pytest
from numba import njit

from wordkiln.cli.main import main
from wordkiln.core import progress
from wordkiln.core.jit import announce_compiling
from wordkiln.stages.pacman.maze.reader import shipped_mazes
from wordkiln.stages.pacman.tours.checker import check_route
from wordkiln.stages.pacman.tours.problems import OPERATIONS_PER_UNIT, Budget


@pytest.fixture
def maze(tmp_path):
    (tmp_path / "my maze.txt").write_text("#######\n P   . \n#######\n")
    return str(tmp_path / "my maze.txt")


def test_json(capsys):
    assert main(["tour", "arcade", "--closed", "--json"]) == 0
    tour = json.loads(capsys.readouterr().out)
    assert tour["length"] == tour["lower_bound"] == len(tour["moves"]) == 298
    rows = shipped_mazes()["arcade"].read_text().splitlines()
    check_route(rows, True, "pellets", True, tour["moves"])


def test_text_with_and_without_tunnels(maze, capsys):
    main(["tour", maze])
    assert capsys.readouterr().out == "3 steps, proven shortest\nL3\n"
    main(["tour", maze, "--no-tunnels", "--closed"])
    assert capsys.readouterr().out == "Round trip: 8 steps, proven shortest\nR4 L4\n"


def test_a_gap_is_owned_up_to(capsys):
    assert main(["tour", "arcade", "--budget", "0.000001"]) == 0
    shown = capsys.readouterr()
    assert "not proven shortest" in shown.out
    assert "--budget" in shown.err


def test_progress_waits_for_real_work(caplog, monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    caplog.set_level("INFO", "wordkiln")
    budget = Budget(4, "Tour")
    budget.spend(1)
    budget.spend(OPERATIONS_PER_UNIT)
    assert caplog.messages == ["Tour, work budget used: 25%"]


def test_compiling_is_announced_once_and_only_when_it_happens(caplog):
    caplog.set_level("INFO", "wordkiln")
    double = njit(lambda number: 2 * number)
    for _ in range(2):
        with announce_compiling():
            assert double(1) == double(1.0) == 2
    assert len(caplog.messages) == 1


def test_pictures(maze, tmp_path):
    still, moving = tmp_path / "new/a.svg", tmp_path / "b.svg"
    main(["tour", maze, "--picture", str(still), "--animation", str(moving)])
    assert ["animateMotion" in path.read_text() for path in (still, moving)] == [False, True]


def test_mistakes(maze, capsys):
    assert main(["tour", "absent.txt"]) == 1
    assert "absent.txt: cannot be read" in capsys.readouterr().err
    assert main(["tour", maze, "--picture", f"{maze}/a.svg"]) == 1
    shown = capsys.readouterr()
    assert "cannot be written" in shown.err
    assert "3 steps" in shown.out
    for options in (
        ["--budget", "0"],
        ["--budget", "nan"],
        ["--picture", maze],
        ["--ghosts", "--closed"],
        [maze, "--picture", "a.svg"],
    ):
        with pytest.raises(SystemExit):
            main(["tour", maze, *options])


def test_ghosts(tmp_path, capsys):
    ring, picture = tmp_path / "ring.txt", tmp_path / "route.svg"
    ring.write_text("#######\n#P...G#\n#.###.#\n#.....#\n#######\n")
    assert main(["tour", str(ring), "--ghosts", "--json", "--picture", str(picture)]) == 0
    route = json.loads(capsys.readouterr().out)
    assert (route["length"], route["lower_bound"], route["moves"][0]) == (11, 11, "D")
    assert route["frames"] == len(route["inputs"]) + 1
    assert "11 steps" in picture.read_text()


def test_no_route_past_the_ghosts_is_said(tmp_path, capsys):
    (tmp_path / "blocked.txt").write_text("#######\n#P  G.#\n#######")
    assert main(["tour", str(tmp_path / "blocked.txt"), "--ghosts"]) == 0
    assert "no route was found" in capsys.readouterr().out


def test_berkeleys_actions(tmp_path, capsys):
    (tmp_path / "tiny.lay").write_text("%%%%%\n%  P%\n% %%%\n% %.%\n%   %\n%%%%%\n")
    main(["tour", str(tmp_path / "tiny.lay"), "--actions"])
    actions = ["West", "West", "South", "South", "South", "East", "East", "North"]
    assert capsys.readouterr().out.splitlines()[1] == str(actions)


def test_several_files_and_one_that_is_missing(maze, capsys):
    assert main(["tour", maze, "absent.txt", "--json", "arcade"]) == 1
    shown = capsys.readouterr()
    lengths = [(tour["maze"], tour["length"]) for tour in json.loads(shown.out)]
    assert lengths == [(maze, 3), ("arcade", 291)]
    assert "absent.txt: cannot be read" in shown.err
    assert main(["tour", maze, maze]) == 0
    assert capsys.readouterr().out.count(f"{maze}: 3 steps") == 2


@pytest.mark.parametrize("start", ["7", "1,2"])
def test_own_symbols(tmp_path, capsys, start):
    (tmp_path / "maze.csv").write_text("1,7,0,0,1\n" if start == "7" else "1,0,0,0,1\n")
    main(["tour", str(tmp_path / "maze.csv"), "--wall", "1", "--pellet", "0", "--start", start])
    assert capsys.readouterr().out.endswith("R2\n")
