import pandas as pd
import pytest

from wordkiln.core.errors import UserError
from wordkiln.pipeline.settings import load_settings

OTHERS_OFF = dict.fromkeys(["compression", "firmware"])


def orders(**settings):
    return load_settings(OTHERS_OFF | settings)["puzzles"]


def test_the_built_in_order_goes_with_its_dictionary():
    assert orders(puzzles=True) == orders()
    assert orders()["conundrum"]["count"] == 30
    assert orders(dictionaries={"conundrum": None}) is None
    mine = orders(dictionaries={"conundrum": None}, puzzles={"mine": {"kind": "pangram"}})
    assert [name for name in mine if mine[name]] == ["mine"]


OWN = {"scowl": None, "files": "w.txt"}


@pytest.mark.parametrize(
    ("dictionaries", "is_made"),
    [
        ({"conundrum": OWN}, True),
        ({"conundrum": OWN, "standard": OWN}, False),
        ({"conundrum": OWN, "standard": {"on_demand": True}}, False),
        ({"conundrum": {"on_demand": True}, "standard": OWN}, False),
        ({"conundrum": OWN | {"language": "es"}}, False),
        ({"conundrum": OWN | {"language": "es", "lexicon": True}}, True),
    ],
)
def test_only_an_order_that_was_asked_for_has_a_word_list_fetched(dictionaries, is_made):
    assert bool(orders(dictionaries=dictionaries)) == is_made
    for asked in (True, {"conundrum": {"count": 5}}):
        assert orders(dictionaries=dictionaries, puzzles=asked)["conundrum"]


@pytest.mark.parametrize(
    ("puzzles", "message"),
    [
        ({"a": {"dictionary": "standrd"}}, r"puzzles\.a\.dictionary: .* Did you mean 'standard'"),
        ({"a": {"kind": "pangram", "size": 9}}, r"puzzles\.a: `size` is for a word-search"),
        ({"dictionary": {"kind": "pangram"}}, "needs a name of its own"),
    ],
)
def test_a_bad_order_is_refused_before_any_job(puzzles, message):
    with pytest.raises(UserError, match=message):
        orders(puzzles=puzzles)


@pytest.mark.slow
def test_a_list_too_short_for_the_built_in_order_does_not_stop_a_run(project):
    project.write("w.txt", "cath\ndraenog\nceffyl\n")
    project.write("languages/cy.yaml", "alphabet: [a, c, d, e, f, ff, g, h, l, n, o, r, t, th, y]")
    mine = {"scowl": None, "files": "w.txt", "language": "cy", "min_length": 3}
    project.configure(
        dictionaries={"standard": None, "conundrum": mine},
        puzzles={"grid": {"kind": "word-search", "dictionary": "conundrum", "size": 7}},
    )
    assert "puzzles.conundrum: Only 3 of 30 puzzles" in project.run("puzzles").stdout
    table = pd.read_parquet(project.results / "puzzles/conundrum.parquet")
    assert list(table.number) == [1, 2, 3]
    (answers,) = pd.read_parquet(project.results / "puzzles/grid.parquet").answers
    assert list(answers) == sorted(word for (word,) in table.answers)

    project.configure(puzzles={"conundrum": {"count": 4}})
    failed = project.run("puzzles", check=False)
    assert failed.returncode
    assert "lower `count` to 3" in failed.stdout


@pytest.mark.slow
def test_the_report_leads_to_the_sheet(built_sample):
    assert len(pd.read_parquet(built_sample.results / "puzzles/conundrum.parquet")) == 30
    assert 'href="puzzles/conundrum.html"' in (built_sample.results / "index.html").read_text()
    assert (built_sample.results / "puzzles/conundrum.html").is_file()
