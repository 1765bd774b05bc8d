import json

import openpyxl
import pytest

import wordkiln
from wordkiln.core.errors import UserError
from wordkiln.stages.puzzles.command import main

WORDS = ["badger", "otter", "sea lion", "x-ray"]


@pytest.fixture(autouse=True)
def spreadsheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    workbook = openpyxl.Workbook()
    for row in [("Word", "Week"), *((word.title(), 1) for word in [*WORDS, "otter"])]:
        workbook.active.append(row)
    workbook.save("class.xlsx")


def test_a_spreadsheet_gives_a_sheet_and_the_same_puzzle_as_python(tmp_path, capsys):
    assert main(["wordsearch", "--words", "class.xlsx", "--sheet", "out.html", "--json"]) == 0
    (printed,) = json.loads(capsys.readouterr().out)
    puzzles = wordkiln.make_puzzles("word-search", ["Sea  Lion", "x‑ray", "otter", "BADGER"])
    assert printed["answers"] == puzzles[0].answers == WORDS
    assert printed["puzzle"] == puzzles[0].puzzle
    assert (tmp_path / "out.html").read_text(encoding="utf-8") == wordkiln.puzzle_sheet(puzzles)


def test_the_printed_key_leads_to_each_word(capsys):
    main(["word-search", "--words", "class.xlsx", "--directions", "right"])
    _, grid, key = capsys.readouterr().out.split("\n\n")
    row, column = (int(x.split()[-1]) for x in key.splitlines()[1].split(",")[:2])
    assert "".join(grid.splitlines()[row - 1].split())[column - 1 :].startswith("OTTER")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("conundrun", "Did you mean 'conundrum'"),
        ("pangram --size 9", "--size is for a word-search only"),
        ("pangram --count 0", "--count should be a whole number from 1"),
        ("pangram --min-answers 9 --max-answers 8", "--min-answers is more than --max-answers"),
        ("word-search --size 41", "from 2 to 40"),
        ("word-search --size big", "such as 10x12"),
        ("word-search --directions right,sideways", "cannot be 'sideways'"),
        ("word-search --words class.xlsx --size 6", "Raise --size to 7"),
    ],
)
def test_a_bad_order_gets_a_remedy_and_no_sheet(arguments, message, tmp_path):
    with pytest.raises(UserError, match=message):
        main([*arguments.split(), "--sheet", "out.html"])
    assert not (tmp_path / "out.html").exists()


@pytest.mark.parametrize("words", ["otter", [], ["otter", 7], ["r2d2"]])
def test_python_refuses_what_is_not_a_list_of_words(words):
    with pytest.raises(wordkiln.UserError):
        wordkiln.make_puzzles("word-search", words)
