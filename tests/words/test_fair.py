from dataclasses import replace

import pyarrow.parquet as pq
import pytest

from wordkiln.core.bundle import bundled
from wordkiln.core.yaml_text import read_shipped_yaml
from wordkiln.words.blocklist import blocked_words
from wordkiln.words.dictionary import Source, build_dictionary
from wordkiln.words.fair.judge import unfair_reasons
from wordkiln.words.fair.reasons import REASONS
from wordkiln.words.filter import Filter
from wordkiln.words.language import NO_LANGUAGE, built_in_language
from wordkiln.words.queries.why import why_in_dictionary, why_in_list
from wordkiln.words.read.entry import Entry
from wordkiln.words.tables import DICTIONARY

ENGLISH = built_in_language("en")
LABELLED = ("en", "es", "de", "ru", "tr")


def labels_of(code):
    sections = read_shipped_yaml(bundled("resources/fair") / f"{code}.yaml")
    return [(word, verdict) for verdict, words in sections.items() for word in words.split()]


def build(words, **rules):
    entries = [Entry(word, line) for line, word in enumerate(words.split(), 1)]
    return build_dictionary("mine", [Source("w.txt", entries)], Filter(language=ENGLISH, **rules))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (
            "en",
            {"crane": None, "website": None, "cranes": "inflected", "walked": "inflected"}
            | {"jimmy": "name", "london": "name", "aalii": "rare", "penis": "rude", "of": "short"},
        ),
        pytest.param(
            "es",
            {"árbol": None, "hotel": None, "árboles": "inflected", "pedro": "name"}
            | {"software": "foreign", "mierda": "rude"},
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "de",
            {"apfel": None, "straße": None, "dunkelheit": None, "tolle": "inflected"}
            | {"klaus": "name", "mainz": "name", "story": "foreign", "arschloch": "rude"}
            | {"gibts": "unknown"},
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "fr",
            {"maison": None, "maisons": "inflected", "michel": "name", "merde": "rude"},
            marks=pytest.mark.slow,
        ),
    ],
)
def test_the_data_alone_judge_words_that_have_no_label(code, expected):
    assert code not in LABELLED or expected.keys().isdisjoint(dict(labels_of(code)))
    assert unfair_reasons(list(expected), built_in_language(code)) == expected


def test_a_label_overrules_the_data_but_not_a_users_blocklist():
    assert unfair_reasons(["peter"], ENGLISH) == {"peter": "name"}
    own = replace(ENGLISH, blocklist_children=("peter", "crane"))
    assert unfair_reasons(["peter", "crane"], own) == {"peter": "rude", "crane": "rude"}


@pytest.mark.parametrize("code", LABELLED)
def test_each_word_has_one_known_label(code):
    labels = labels_of(code)
    assert len(dict(labels)) == len(labels)
    assert {verdict for _, verdict in labels} <= {*REASONS, "fair"}


def test_a_phrase_is_as_fair_as_its_words_but_may_inflect_them():
    expected = {"fish and chips": None, "x-ray": None, "sex toy": "rude", "london bus": "name"}
    assert unfair_reasons(list(expected), ENGLISH) == expected


def test_words_of_no_language_are_not_called_fair():
    assert unfair_reasons(["crane"], NO_LANGUAGE) == {"crane": "unjudged"}


def test_a_table_that_lacks_the_column_has_no_fair_word(tmp_path):
    build("crane cranes").write(path := tmp_path / "words.parquet")
    assert DICTIONARY.read(path, "unfair")["unfair"] == [None, "inflected"]
    pq.write_table(pq.read_table(path).drop_columns("unfair"), path)
    assert DICTIONARY.read(path, "unfair")["unfair"] == ["unjudged", "unjudged"]


def test_why_tells_the_reason_whether_the_word_was_kept_or_dropped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "results/dictionaries"
    for name, fair in (("all", False), ("answers", True)):
        dictionary = build("crane jimmy", fair=fair)
        (folder / name).mkdir(parents=True)
        dictionary.write(folder / f"{name}.parquet")
        dictionary.write_dropped(folder / name / "dropped.parquet")
    assert dictionary.words == ["crane"]
    kept, dropped = (why_in_dictionary("jimmy", name, NO_LANGUAGE) for name in ("all", "answers"))
    assert (kept.included, kept.unfair) == (True, "name")
    assert (dropped.included, dropped.reason) == (False, "unfair_name")
    for answer in (kept, dropped, why_in_list("jimmy", ["jimmy"], "w.txt", ENGLISH)):
        assert "best known as a name" in answer.explanation


@pytest.mark.parametrize(
    ("code", "obscene", "for_adults", "innocent"),
    [
        ("es", "jodieron cagué putas", "asesinaron mearon", "cómputo follaje pollo año análisis"),
        ("de", "verarschte klugscheißer", "ermordete pornos", "barsch umordnen sextett analyse"),
    ],
)
def test_blocklists_cover_inflections_and_spare_the_innocent(code, obscene, for_adults, innocent):
    usual, children = (blocked_words(built_in_language(code), each) for each in (True, "children"))
    assert all(word in usual for word in obscene.split())
    assert all(word in children and word not in usual for word in for_adults.split())
    assert not any(word in children for word in innocent.split())


@pytest.mark.parametrize(
    ("code", "forms", "words"),
    [
        ("es", "limpiarse asustarse", "limpiar asustar"),
        (
            "de",
            "gebastelt umgedreht skizziert geschulte basierend sitzende herzhafte temporäre",
            "berühmt beliebt markt fahrt gegend herzhaft alternative variante",
        ),
    ],
    ids=["es", "de"],
)
def test_a_form_that_is_listed_as_a_base_is_still_inflected(code, forms, words):
    expected = dict.fromkeys(forms.split(), "inflected") | dict.fromkeys(words.split())
    assert expected.keys().isdisjoint(dict(labels_of(code)))
    assert unfair_reasons(list(expected), built_in_language(code)) == expected
