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
from wordkiln.words.dictionary import Source, build_dictionary, write_anagrams
from wordkiln.words.filter import Filter
from wordkiln.words.language import load_language, read_language
from wordkiln.words.queries.search import Query, search_list, search_table
from wordkiln.words.read.entry import Entry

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


def test_a_set_of_letters_may_be_used_again_and_again():
    assert found(WORDS, using="b, a") == sorted(word for word in WORDS if set(word) <= set("ab"))


def test_other_ways_to_write_a_letter_are_that_letter():
    assert found(["tĳd"], anagram="dijt", language="nl") == ["tijd"]
    assert found(["מלך"], anagram="כלמ") == ["מלך"]
    assert found(["col·legi"], pattern="???????", language="ca") == ["col·legi"]


@pytest.fixture(scope="module")
def welsh(tmp_path_factory):
    """A language with a long letter and an accent, its words, and their table."""
    folder = tmp_path_factory.mktemp("welsh")
    (folder / "cy.yaml").write_text(
        "alphabet: [a, l, ll, w]\nsame_letter: {w: ŵ}", encoding="utf-8"
    )
    language = read_language(folder / "cy.yaml")
    letters = [word for n in (1, 2, 3, 4) for word in itertools.product("alŵ- ", repeat=n)]
    entries = [Entry("".join(word), line) for line, word in enumerate(letters)]
    rules = Filter(language.alphabet, min_length=1, language=language, phrases=True)
    dictionary = build_dictionary("mine", [Source("mine", entries)], rules)
    dictionary.write(folder / "words.parquet")
    return language, dictionary.words, folder / "words.parquet"


def test_a_long_letter_counts_once_and_marks_not_at_all(welsh):
    language, words, _ = welsh

    def ask(**query):
        return {match.word for match in search_list(dict.fromkeys(words), Query(**query), language)}

    assert {"ll", "l", "ŵ"} <= ask(max_length=1)
    assert ask(anagram="all") >= {"all", "lla", "a ll", "ll-a"}
    assert "lal" in ask(anagram="a l l") - ask(anagram="all")
    assert {"a-ŵ", "a ŵ", "aŵ"} <= ask(pattern="?w")
    assert {"a-ŵ", "ll-ŵ"} <= ask(pattern="?-w") - {"aŵ", "a ŵ"} == ask(pattern="?-w")


@given(
    st.fixed_dictionaries(
        {},
        optional={
            "anagram": st.text("alw?", min_size=1, max_size=4),
            "from_letters": st.text("alŵ?", min_size=1, max_size=4),
            "using": st.text("alw", min_size=1, max_size=3),
            "pattern": st.from_regex(r"[alw?*][alw?*-]{0,3}", fullmatch=True),
            "max_length": st.integers(1, 4),
        },
    )
)
def test_a_table_is_sieved_without_losing_a_word(welsh, conditions):
    language, words, table = welsh
    query = Query(**conditions)
    assert search_table(table, query, language) == search_list(
        dict.fromkeys(words), query, language
    )


def test_plain_words_come_once_each_before_the_limit():
    words = ["papá", "papa", "árbol", "ñandú"]
    matches = wordkiln.find_words(words, language="es", plain=True, limit=3)
    assert sorted(match.plain for match in matches) == ["arbol", "papa", "ñandu"]


@given(st.sets(st.sampled_from(WORDS[:40])), st.integers(0, 9))
def test_a_change_to_the_list_moves_no_word_past_another(left_out, seed):
    order = found(WORDS[:40], shuffle=seed)
    assert sorted(order) == sorted(WORDS[:40]) != order != found(WORDS[:40], shuffle=seed + 1)
    rest = [word for word in order if word not in left_out]
    assert found(sorted(rest), shuffle=seed) == rest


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
        ({"fair": True}, "Judging.*language"),
        ({"using": "ab?"}, "Give only letters"),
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


def test_a_daily_games_answers_are_among_its_guesses(ask):
    guesses = ask("--length", "5", "--plain").split()
    answers = ask("--length", "5", "--plain", "--fair", "--limit", "50", "--shuffle", "7").split()
    assert sorted(answers) == sorted(ask("--length", "5", "--fair").split()[:50])
    assert {"about", "years"} <= set(guesses) >= set(answers)
    assert "about" in answers
    assert "years" not in answers
    assert json.loads(ask("--anagram", "kiln", "--json"))[0]["plain"] == "link"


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


def test_a_word_is_found_as_a_player_types_it(ask, tmp_path):
    spanish = load_language("es")
    sources = [Source("mine", [Entry("árbol", 1), Entry("año", 2)])]
    built = build_dictionary("mine", sources, Filter(spanish.alphabet, language=spanish))
    (folder := tmp_path / "results/dictionaries/mine").mkdir(parents=True)
    built.write(folder.with_suffix(".parquet"))
    built.write_dropped(folder / "dropped.parquet")
    question = ("--dictionary", "mine", "--language", "es", "--why")
    assert ask(*question, "arbol").startswith("árbol is in mine.")
    assert ask(*question, "ano").startswith("ano is not in mine.")
    assert ask(*question, "a\udcf1o").startswith("a?o is not in mine.")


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
