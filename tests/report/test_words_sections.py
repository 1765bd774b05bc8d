"""The sections on words, drawn from small tables with no run of the pipeline."""

import pytest

from tests.report.measures import phone_faults
from wordkiln.report.section import Results
from wordkiln.stages.dictionaries import section as dictionary_section
from wordkiln.stages.dictionaries.remedies import way_to_have
from wordkiln.stages.dictionaries.settings import recipe
from wordkiln.stages.dictionaries.stage import STAGE
from wordkiln.stages.hangman.section import verdict
from wordkiln.words.dictionary import Source, build_dictionary
from wordkiln.words.filter import Filter
from wordkiln.words.page import data
from wordkiln.words.read.entry import Entry
from wordkiln.words.tables import ENTROPY, LENGTHS, LETTERS


@pytest.mark.parametrize(
    ("misses", "headline", "answer"),
    [
        ([1, 2, 1], "“cat” takes the most wrong guesses", "The hardest word is “cat”"),
        ([2, 1, 2], "2 words tie for the most wrong guesses", "“bat” and “hat” tie"),
        ([0, 0, 0], "No word takes a wrong guess", "set hangman.vocabulary"),
    ],
)
def test_a_tie_is_called_one(misses, headline, answer):
    words = {"word": ["bat", "cat", "hat"], "mean_misses": misses, "win_rate": [1, 1, 1]}
    given = verdict(words, 6, None)
    assert given[0] == headline
    assert answer in given[1]


@pytest.mark.parametrize(
    ("reason", "source", "parts"),
    [
        ("scowl_size", "british-words.80", ["size` to 80", "british among"]),
        ("variant", "variant_1-words.35", ["variants` to 1", "35 or more", "american among"]),
        ("variant", "british_variant_2-words.50", ["variants` to 2", "british among"]),
        ("apostrophe", "english-contractions.10", ["`phrases: true`", "`files`"]),
    ],
)
def test_a_remedy_names_every_setting_that_it_takes(reason, source, parts):
    assert all(part in way_to_have(reason, source) for part in parts)


@pytest.mark.slow
def test_a_list_over_the_limit_keeps_its_commonest_words(tmp_path, monkeypatch, open_section):
    monkeypatch.setattr(data, "MOST_ROWS", 3)
    long = "a" * 40  # these share more of their start than the packing can count
    counts = {f"{long}b": 7, f"{long}c": 8, "rare": 1, "top": 9}
    entries = [Entry(word, 1, occurrences=count) for word, count in counts.items()]
    dictionary = build_dictionary("big", [Source("big.csv", entries)], Filter())
    for folder in ("dictionaries/big", "frequencies/big"):
        (tmp_path / folder).mkdir(parents=True)
    results = Results(tmp_path, "big", frozenset([tmp_path]))
    dictionary.write(tmp_path / "dictionaries/big.parquet")
    dictionary.write_dropped(tmp_path / "dictionaries/big/dropped.parquet")
    for table, row in (
        (LETTERS, {"letter": "a"}),
        (LENGTHS, {"length": 4}),
        (ENTROPY, {"table": "letters", "position": None, "bits": 0}),
    ):
        table.write_rows(tmp_path / results.link(table), [row | {"count": 4, "share": 1}])
    settings = vars(Filter()) | {"files": ["big.csv"], "exclude": []}
    settings |= dict.fromkeys(["language", "scowl", "lexicon"])

    section = dictionary_section.report_section(results, recipe(settings), is_played=False)
    page = open_section(STAGE, section, width=320)
    assert page.locator(".words-table tbody th").all_inner_texts() == sorted(
        counts.keys() - {"rare"}
    )
    assert "at most 3 of these 4 words" in page.inner_text(".words-table")
    page.get_by_label("A word", exact=True).fill("rare")
    assert "too large for this page" in page.inner_text("output span")
    assert not phone_faults(page)
