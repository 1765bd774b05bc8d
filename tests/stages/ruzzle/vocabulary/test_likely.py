from contextlib import chdir

import pytest

import wordkiln
from tests.stages.ruzzle.vocabulary.judged import judged, real_boards
from wordkiln.stages.ruzzle.tables import LIKELY
from wordkiln.stages.ruzzle.vocabulary.likely import default_likely, write_likely
from wordkiln.stages.ruzzle.vocabulary.vocabulary import default_vocabulary, read_scowl_sizes
from wordkiln.words.default import default_dictionary
from wordkiln.words.language import built_in_language
from wordkiln.words.scowl import Scowl


@pytest.fixture(autouse=True)
def empty_folder(tmp_path):
    with chdir(tmp_path):
        yield


def test_each_kind_of_sign(tmp_path):
    lists = {
        "english-words.10": "pin café cat's Rome fuck",
        "english-words.50": "meh loon loons",
        "english-words.70": "stoa",
        "english-words.80": "repin repins stoae pinlike sec's secs dearn fucker fucky fuckest rort",
        "english-words.95": "dearns thrangity",
        "british-words.10": "colour",
        "australian-words.35": "rort",
        "english-abbreviations.20": "sec etc",
    }
    scowl = Scowl("made up", {name: text.split() for name, text in lists.items()})
    write_likely(scowl, path := tmp_path / "likely.parquet")
    rows = LIKELY.read_rows(path)
    assert [x["word"] for x in rows if x["sure"]] == ["cafe", "loon", "loons", "pin"]
    unsure = {x["word"] for x in rows if not x["sure"]}
    assert unsure >= {"meh", "stoa", "stoae", "repin", "repins", "pinlike", "sec", "colour"}
    assert unsure.isdisjoint({"dearn", "thrangity", "etc", "rort", "rome", "fucker", "fuckest"})


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["ruzzle", "grids"])
def test_the_floors_hold_on_real_boards(reference, folder):
    judge = set((reference / "words/enable1.txt").read_text().split())
    boards = real_boards(reference / folder / "labels.tsv")
    shares = judged(default_vocabulary(built_in_language("en")), judge, boards)
    assert shares.found >= 0.90
    assert shares.valid >= 0.84
    assert shares.sure_valid >= 0.98
    assert shares.sure >= 0.45


@pytest.mark.slow
def test_the_table_knows_the_built_in_standard_exactly():
    """Or a folder's own `standard` would be taken for a narrowed one, and get no rare words."""
    rows = LIKELY.read_rows(default_likely())
    usual = {x["word"]: x["scowl_size"] for x in rows if x["standard"]}
    assert usual == read_scowl_sizes(default_dictionary())


@pytest.mark.slow
def test_python_marks_the_default_words_and_trusts_a_given_list():
    board = "REPI/...N"
    for finds in (wordkiln.solve_ruzzle(board), wordkiln.RuzzleSolver().solve(board)):
        assert {x.word: x.sure for x in finds}.items() >= {"repin": False, "pin": True}.items()
        word, _score, path = finds[0]
        assert (word, path) == ("repin", (0, 1, 2, 3, 7))
    assert wordkiln.solve_ruzzle(board, ["repin"])[0].sure
