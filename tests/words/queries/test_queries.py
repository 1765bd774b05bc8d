"""Queries agree with brute force, and every word that is left out has a reason."""

import csv
import io
import itertools
import json

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordkiln
from wordkiln.cli.main import main
from wordkiln.words.dictionary import write_anagrams
from wordkiln.words.language import load_language

LETTERS = "abcd"
WORDS = ["".join(word) for n in range(1, 5) for word in itertools.product(LETTERS, repeat=n)]


def found(words=None, **query):
    return [match.word for match in wordkiln.find_words(words, **query)]


def arrangements(rack, sizes):
    racks = itertools.product(*(LETTERS if tile == "?" else tile for tile in rack))
    return {
        "".join(word) for each in racks for n in sizes for word in itertools.permutations(each, n)
    }


def fits(word, pattern):
    if not pattern:
        return not word
    if pattern[0] == "*":
        return any(fits(word[start:], pattern[1:]) for start in range(len(word) + 1))
    return bool(word) and pattern[0] in (word[0], "?") and fits(word[1:], pattern[1:])


@given(st.text(LETTERS + "?", min_size=1, max_size=4))
def test_racks_agree_with_every_arrangement(rack):
    assert found(WORDS, anagram=rack) == sorted(arrangements(rack, [len(rack)]))
    assert found(WORDS, from_letters=rack) == sorted(arrangements(rack, range(1, 5)))


@given(st.text(LETTERS + "?*", min_size=1, max_size=6), st.integers(1, 4))
def test_patterns_agree_with_a_plain_matcher(pattern, length):
    expected = [word for word in WORDS if fits(word, pattern) and len(word) <= length]
    assert found(WORDS, pattern=pattern, max_length=length) == sorted(expected)


def test_letters_are_taken_as_people_type_them():
    assert found(["dormitory"], anagram="Dirty Room") == ["dormitory"]
    assert found(["cat", "cot", "cut"], pattern="C _ T", from_letters="t,o,c,a") == ["cat", "cot"]
    assert found(["a" * 60], pattern="*a" * 30 + "*b") == []


def test_a_language_says_which_letters_are_one():
    assert found(["canción", "cañón", "canon"], anagram="noicnac", language="es") == ["canción"]
    assert set(found(["cañón", "canon"], pattern="ca?ón", language="es")) == {"cañón", "canon"}
    assert found(["cañón", "canon"], pattern="??ñ*", language="es") == ["cañón"]
    assert found(["κοσμος"], anagram="ΣΣΚΟΟΜ") == ["κοσμος"]
    assert found(["IŞIK", "İŞ"], pattern="I*", language="tr") == ["ışık"]


def test_commonness_orders_and_filters():
    words = ["ocelot", "mice", "the", "mouse"]
    assert found(words, language="en") == ["the", "mouse", "mice", "ocelot"]
    assert found(words, language="en", min_zipf=3, base_forms=True) == ["the", "mouse"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"anagram": "ca*"}, "has '\\*', which is not a letter"),
        ({"pattern": "[a-c]at"}, "has '\\['"),
        ({"from_letters": " "}, "No letters"),
        ({"pattern": "*" * 1001}, "over the limit"),
        ({"min_length": 5, "max_length": 4}, "Check the lengths"),
        ({"min_zipf": 3}, "no Zipf values.*language"),
        ({"base_forms": True}, "no base forms.*language"),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(query, message):
    with pytest.raises(wordkiln.UserError, match=message):
        found(["cat"], **query)


def test_anagrams_count_the_words_that_share_their_letters(tmp_path):
    words = ["amor", "mora", "papa", "papá", "ramo", "sol"]
    write_anagrams(words, load_language("es"), tmp_path / "a.parquet")
    table = pd.read_parquet(tmp_path / "a.parquet")
    assert list(table.letters) == ["amor", "amor", "aapp", "aapp", "amor", "los"]
    assert list(table.answers) == [3, 3, 2, 2, 3, 1]


@pytest.fixture
def ask(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def ask(*arguments):
        assert main(["words", *arguments]) == 0
        return capsys.readouterr().out

    return ask


def test_the_command_prints_text_json_and_csv(ask, tmp_path):
    (tmp_path / "w.csv").write_text("word,count\ntea,2\neat,9\nate,5\ntee,99\n")
    question = ("--words", "w.csv", "--anagram", "tae")
    assert ask(*question) == "eat\nate\ntea\n"
    assert [row["word"] for row in json.loads(ask(*question, "--json", "--limit", "1"))] == ["eat"]
    rows = csv.DictReader(io.StringIO(ask(*question, "--csv")))
    assert [row["count"] for row in rows] == ["9", "5", "2"]
    assert ask("--words", "w.csv", "--length", "4", "--json") == "[]\n"
    assert ask("--words", "w.csv", "--why", "Tea") == "tea is in w.csv.\n"


def test_standard_is_searched_by_default(ask):
    answers = ask("--anagram", "listen").split()
    assert answers[:2] == ["listen", "silent"]
    assert "inlets" in answers
    assert "inlets" not in ask("--anagram", "listen", "--base-forms").split()


@pytest.mark.parametrize(
    ("word", "reason", "words"),
    [
        ("Cat", None, "size 10"),
        ("café", None, "spelled cafe"),
        ("colour", "spelling", "Add british to `scowl.spellings`"),
        ("Paris", "capital", "english-upper"),
        ("gypsy", "blocklist", "blocklist: false"),
        ("cat's", "apostrophe", "english-words"),
        ("zyzzyva", "scowl_size", "Raise `scowl.size` to 80"),
        ("qqqzx", "unlisted", "No list"),
    ],
)
def test_why_a_word_is_in_or_out(ask, word, reason, words):
    (answer,) = json.loads(ask("--why", word, "--json"))
    assert (answer["included"], answer["reason"]) == (reason is None, reason)
    assert words in answer["explanation"]


def test_a_built_dictionary_answers_for_itself(project, monkeypatch):
    project.write("w.txt", "stop\npots\nox\nnaïve\n")
    mine = {"files": "w.txt", "min_length": 3}
    project.configure(dictionaries={"mine": mine})
    project.run("results/dictionaries/mine/anagrams.parquet")
    anagrams = pd.read_parquet(project.results / "dictionaries/mine/anagrams.parquet")
    assert anagrams.to_numpy().tolist() == [["pots", "opst", 2], ["stop", "opst", 2]]

    monkeypatch.chdir(project.folder)
    assert found(pattern="s*", dictionary="mine") == ["stop"]
    reasons = {"ox": "too_short", "naive": "outside_alphabet", "cat": "unlisted", "stop": None}
    assert {word: wordkiln.why_word(word, dictionary="mine").reason for word in reasons} == reasons
