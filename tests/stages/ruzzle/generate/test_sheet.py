"""The answers of `wordkiln boards`, in its JSON and on its sheet."""

import json
import re
from collections import Counter

import pytest

from tests.stages.ruzzle.plain import PlainSolver
from wordkiln.cli.main import main
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board

COMMON, RARE = "eat tea sea set seat east quest quit", "tae sae ates etas"
BOARDS = ["boards", "--game", "boggle", "--size", "2x4", "--words", "words.txt", "--with", "quest"]


@pytest.fixture(autouse=True)
def folder(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    project.write("words.txt", f"{COMMON} {RARE}".replace(" ", "\n"))
    return project.folder


def test_the_answers_are_the_words_that_count(folder, capsys):
    order = ["--hole", "1,1", "--count", "2", "--min-words", "6", "--min-zipf", "3.9"]
    assert main([*BOARDS, *order, "--json", "--sheet", "boards.html"]) == 0
    page = (folder / "boards.html").read_text(encoding="utf-8")
    puzzles = json.loads(re.search(r'id="game">(.*?)</script>', page)[1])["puzzles"]
    game = load_game("boggle")
    for made, puzzle in zip(json.loads(capsys.readouterr().out), puzzles, strict=True):
        board = parse_board(made["board"], game)
        common, rare = (
            {find[0] for find in PlainSolver(words.split(), Counter(), "boggle").solve(board)}
            for words in (COMMON, RARE)
        )
        assert (set(made["answers"]), len(made["answers"])) == (common, made["words"])
        assert {x["word"]: "isExtra" in x for x in puzzle["answers"]} == {
            word: word in rare for word in common | rare
        }
        for answer in puzzle["answers"]:
            assert "".join(puzzle["tiles"][tile][0] for tile in answer["tiles"]) == answer["word"]


def test_a_file_of_the_users_is_refused_before_any_board_is_made(folder, capsys):
    (folder / "lesson.html").write_text("mine")
    assert main([*BOARDS, "--sheet", "lesson.html"]) == 1
    assert (capsys.readouterr().out, (folder / "lesson.html").read_text()) == ("", "mine")
    with pytest.raises(SystemExit):
        main([*BOARDS, "--sheet", "words.txt"])
    assert "should end in .html" in capsys.readouterr().err
