from wordkiln.words.frequencies import count_frequencies
from wordkiln.words.language import read_language


def test_a_long_letter_counts_once_and_a_mark_not_at_all(tmp_path):
    (path := tmp_path / "cy.yaml").write_text("alphabet: [a, l, ll]")
    tables = count_frequencies(["all", "la-la"], read_language(path))
    assert {row["letter"]: row["count"] for row in tables["letters"]} == {"a": 3, "l": 2, "ll": 1}
    assert {row["bigram"]: row["count"] for row in tables["bigrams"]} == {
        "al": 1,
        "all": 1,
        "la": 2,
    }
    assert [row["length"] for row in tables["lengths"]] == [2, 4]
