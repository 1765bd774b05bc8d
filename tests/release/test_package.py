"""The package as a program meets it: its version and its errors."""

import importlib.metadata

import pandas as pd
import pytest

import wordkiln
from wordkiln.cli.main import main


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"wordkiln {importlib.metadata.version('wordkiln')}\n"


def test_a_bad_file_is_a_user_error(tmp_path):
    (file := tmp_path / "file.txt").write_text("Yo-yo\n")
    with pytest.raises(wordkiln.UserError):
        wordkiln.read_maze(file)


@pytest.mark.parametrize(
    ("function", "arguments", "remedy"),
    [
        ("solve_ruzzle", ("a" * 16, "words.txt"), "load_words"),
        ("solve_ruzzle", (None, ["cat"]), "was not read"),
        ("embed_words", (pd.DataFrame({"word": ["cat"]}),), "its column"),
        ("shortest_tour", ("arcade",), "read_maze"),
    ],
)
def test_a_likely_mix_up_is_a_user_error(function, arguments, remedy):
    with pytest.raises(wordkiln.UserError, match=remedy):
        getattr(wordkiln, function)(*arguments)
