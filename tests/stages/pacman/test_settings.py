import pytest

from wordkiln.stages.pacman.settings import configured_mazes, maze_path


def test_names():
    entries = ["arcade", "a/b c.txt.gz", {"file": "arcade", "name": "walled", "tunnels": False}]
    mazes = configured_mazes(entries)
    assert list(mazes) == ["arcade", "b c", "walled"]
    assert [maze.reading["tunnels"] for maze in mazes.values()] == [True, True, False]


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
