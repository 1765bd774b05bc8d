"""Phrases, whose marks show from the start, and letters of several characters."""

import json
from collections import defaultdict

import pytest
import yaml

from tests.stages.hangman.oracle import (
    greedy_game,
    least_total,
    least_worst,
    miss_odds,
    random_words,
    replay,
)
from wordkiln.cli.main import main
from wordkiln.stages.hangman.difficulty import measure_difficulty
from wordkiln.stages.hangman.play import bound_rows, game_columns, opening_rows, play_dictionary
from wordkiln.stages.hangman.scores import Scorer
from wordkiln.stages.hangman.vocabulary import Vocabulary
from wordkiln.words.language import read_language

TEMPLATES = ("{}{}{}", "{} {}{}", "{}{} {}", "{}-{}{}", "{}'{}·{}", "{}{}.{}")
RIVALS = {
    template.format(*word): (word, words)
    for seed, template in enumerate(TEMPLATES)
    for words in [random_words(seed, "abcdef", 3, 2 + 3 * seed)]
    for word in words
}
"""Each entry, with its letters and those of all that look like it."""
ENTRIES = sorted(RIVALS)
CROATIAN = "alphabet: [a, e, i, j, k, l, lj, n, nj, o, p, u, v]"
PHRASES = ["red fox", "red hen", "sea cow", "redwood", "t-rex", "can't", "cats"]


def tables(vocabulary):
    plays = play_dictionary(vocabulary.candidates, 10_000_000)
    games = game_columns(vocabulary, plays)
    rows = [dict(zip(games, row, strict=True)) for row in zip(*games.values(), strict=True)]
    return rows, list(bound_rows(vocabulary, plays)), list(opening_rows(vocabulary, plays))


@pytest.fixture
def croatian(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "languages").mkdir()
    (tmp_path / "languages/hr.yaml").write_text(CROATIAN)
    return read_language(tmp_path / "languages/hr.yaml")


@pytest.fixture
def hangman(tmp_path, capsys):
    def run(*arguments, words=PHRASES, status=0):
        (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
        assert main(["hangman", "--words", str(tmp_path / "words.txt"), *arguments]) == status
        printed = capsys.readouterr()
        assert "\ue000" not in printed.out + printed.err
        text = printed.err if status else printed.out
        return json.loads(text) if "--json" in arguments else text

    return run


def test_each_layout_is_a_game_of_its_own_on_the_letters():
    games, bounds, _ = tables(Vocabulary(ENTRIES))
    by_tree = defaultdict(list)
    for game in games:
        letters, rivals = RIVALS[game["word"]]
        by_tree[game["strategy"], rivals].append((letters, game["guesses"], game["misses"]))
        if game["strategy"] == "greedy":
            assert game["guesses"] == greedy_game(letters, rivals)
    for played in by_tree.values():
        replay(*zip(*played, strict=True))

    layouts = {rivals for _, rivals in RIVALS.values()}
    _, fewest, minimax = bounds
    assert fewest["lower_bound"] == fewest["total_misses"] == sum(map(least_total, layouts))
    assert minimax["lower_bound"] == minimax["worst_misses"] == max(map(least_worst, layouts))
    assert (fewest["length"], fewest["proven"], minimax["proven"]) == (3, True, True)


@pytest.mark.parametrize(
    ("entries", "first"),
    [(["a bc", "a bd", "xyz"], ("x", 1)), (["ab c", "x yv", "x yw"], ("x", 2))],
)
def test_the_opening_is_that_of_single_words_or_else_the_commonest_layout(entries, first):
    _, _, openings = tables(Vocabulary(entries))
    assert [(row["letter"], row["candidates"]) for row in openings] == [first] * 3


def test_difficulty_follows_the_exact_odds_within_a_layout():
    table = measure_difficulty(Vocabulary(ENTRIES), games=1500)
    for entry, mean in list(zip(ENTRIES, table["mean_misses"], strict=True))[::4]:
        odds = miss_odds(*RIVALS[entry])
        assert mean == pytest.approx(sum(n * chance for n, chance in odds.items()), abs=0.1)


def test_a_phrase_is_rated_as_one_word_only_where_the_vocabulary_has_nothing_like_it():
    def misses(played, others):
        return measure_difficulty(Vocabulary([played], others))["mean_misses"][0]

    words = ["bat", "cat", "hat", "mat"]
    assert misses("r-at", words) == misses("rat", words) > 1
    assert misses("r-at", [*words, "r-ta"]) == misses("r-at", []) == 0


def test_marks_show_in_a_score_and_count_for_nothing():
    phrase = Scorer(PHRASES).score("red fox")
    word = Scorer(["redfox"]).score("redfox")
    assert phrase == word._replace(word="red fox", pattern="_e_ _o_")


def test_a_long_letter_is_one_guess_in_the_tables(croatian):
    words = ["kon", "konj", "pol", "polj"]
    games, bounds, _ = tables(Vocabulary(words, language=croatian))
    assert {row["length"] for row in bounds} == {3}
    assert (games[3]["word"], games[3]["guesses"], games[3]["misses"]) == ("konj", "o k n nj", 1)
    assert tables(Vocabulary(["nju"], ["njo"], croatian))[2][0]["letter"] == "nj"
    assert Scorer(words, "nj", language=croatian).score("konj").pattern == "__nj"


@pytest.mark.parametrize(
    "pattern",
    [["_e_ ___"], ["?E?", "???"], ["_e_  ___"], ["_e_/___"], ["_ e _   _ _ _"], [*"_e_/___"]],
)
def test_a_phrases_pattern_however_typed(hangman, pattern):
    assert hangman(*pattern).splitlines()[0] == "2 candidates: red fox, sea cow"


def test_a_mark_is_neither_hidden_nor_guessed(hangman):
    assert hangman("____", "--json")["candidates"] == ["cats"]
    assert hangman("___’_", "--json")["letters"] == dict.fromkeys("acnt", 1)
    assert hangman("_–___", "--strategy", "fewest", "--json")["guess"] == "e"
    assert "'-' is not a letter" in hangman("____", "--misses", "-", status=1)
    assert "look like '___ ___'" in hangman("______", status=1)


def test_a_quoted_phrase_is_scored_whole_where_the_dictionary_has_phrases(hangman):
    def scored(*given, **list_):
        return [row["word"] for row in hangman(*given, "--json", **list_)]

    assert scored("Red  Fox, t–rex", "cats") == ["red fox", "t-rex", "cats"]
    assert scored("red fox", words=["red", "fox"]) == ["red", "fox"]


def test_a_long_letter_is_one_blank_and_one_miss(hangman, croatian):
    def advice(*arguments, **status):
        return hangman(*arguments, "--language", "hr", words=["konj", "kon", "kolj"], **status)

    assert advice("ko_", "--misses", "n,j", "--json")["letters"] == {"lj": 1, "nj": 1}
    assert advice("ko_", "--misses", "NJ", "--json")["candidates"] == ["kolj", "kon"]
    assert advice("_ _ nj", "--json")["candidates"] == ["konj"]
    assert "__lj shows 'lj'" in advice("__lj", "--misses", "lj", status=1)


def test_a_final_letter_misses_with_its_ordinary_one(hangman):
    assert hangman("___", "--misses", "נ", "--json", words=["שמן", "ילד"])["candidates"] == ["ילד"]


@pytest.mark.slow
def test_following_the_advice_gives_a_dictionary_that_the_command_plays(project):
    def build(**settings):
        project.configure(dictionaries={"mine": {"files": ["w.txt"], **settings}})
        return project.run("results/dictionaries/mine.txt", check=False).stdout

    project.write("w.txt", "konj\nlijep konj\n")
    assert "Move this line to languages/xx.yaml" in build(**yaml.safe_load(CROATIAN))
    project.write("languages/xx.yaml", CROATIAN)
    assert "To keep them, set `phrases: true`." in build(language="xx")
    build(language="xx", phrases=True)
    advice = project.wordkiln("hangman", "--dictionary", "mine", "_____ ko_", "--json").stdout
    assert json.loads(advice)["candidates"] == ["lijep konj"]
