import json

import pytest

from wordkiln.cli.main import main

WORDS = "bat cat hat mat oat tat cot dog equality equaling equating"


@pytest.fixture
def hangman(tmp_path, capsys):
    def run(*arguments, words=WORDS, status=0):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(words.split()), encoding="utf-8")
        assert main(["hangman", "--words", str(path), *arguments]) == status
        printed = capsys.readouterr()
        text = printed.err if status else printed.out
        return json.loads(text) if "--json" in arguments else text

    return run


def test_scores(hangman):
    _, cat, zat = hangman("CAT", "zat").splitlines()
    assert cat.split() == ["cat", "2.657", "20.005%", "_a_", "5"]
    assert zat.endswith("6  (not in the dictionary)")
    assert hangman("cat", "--opening", "t", "--json")[0]["pattern"] == "__t"


@pytest.mark.parametrize("pattern", [["_at"], ["?AT"], [".at"], ["_ a t"], ["_", "a", "t"]])
def test_a_pattern_however_typed(hangman, pattern):
    assert hangman(*pattern, "--misses", "B, o").splitlines() == [
        "3 candidates: cat hat mat",
        "Letters: c 1, h 1, m 1",
        "Best guess: c, in 1 of 3",
    ]


def test_the_opening_counts_as_guessed_in_a_pattern(hangman):
    assert hangman("_at", "--json")["candidates"] == ["bat", "cat", "hat", "mat", "oat"]
    after_vowels = hangman("_at", "--opening", "AEIOU", "--misses", "b", "--json")
    assert after_vowels["candidates"] == ["cat", "hat", "mat"]


def test_the_published_position(hangman, enable):
    eight = " ".join(word for word in enable if len(word) == 8)
    advice = hangman("e_ua_i__", "--misses", "o", "--json", words=eight)
    assert advice["candidates"] == ["equaling", "equality", "equating"]
    assert advice["guess"] == "q"


@pytest.mark.parametrize("strategy", ["fewest", "minimax"])
def test_a_search_can_beat_the_commonest_letter(hangman, strategy):
    words = "ape bee eat tab tot"
    assert hangman("___", "--json", words=words)["guess"] == "a"
    assert hangman("___", "--strategy", strategy, words=words).splitlines()[-2:] == [
        "Best guess: e, in 3 of 5",
        f"Misses to come: 0.40 on average, 1 at worst (proven best for {strategy})",
    ]


def test_a_finished_word(hangman):
    assert hangman("cat", "--misses", "x") == "The word is cat.\n"


def test_another_alphabet(hangman):
    assert hangman("Ι__", "--json", words="ιδε ιδα οδε")["letters"] == {"δ": 2, "α": 1, "ε": 1}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["_a_", "--misses", "aeiou"], "shows 'a', which the misses name too. Give only"),
        (["_____"], "has 5 letters, and no word"),
        (["c-_"], "'-', which no word of the dictionary has"),
        (["do_", "--misses", "g"], "as 'dog' has 'g'"),
        (["da_"], "no word of 3 letters starts like da"),
        (["ta_"], "'tat' has another 't' under a blank"),
        (["_a_", "--misses", "x1"], "'1' is not a letter"),
        (["_a_", "xyz"], "after --misses"),
        (["c-t"], "write _ for a blank"),
        (["cät"], "own alphabet"),
        (["cat", "--opening", "a1"], "--opening: '1' is not a letter"),
        ([" "], "nothing to score"),
    ],
)
def test_mistakes_are_explained(hangman, arguments, reason):
    assert reason in hangman(*arguments, status=1)


def test_spanish_accents_play_alike_but_n_is_not_enye(hangman):
    def fitting(*arguments):
        words = "papa papá cañón canon"
        return hangman(*arguments, "--language", "es", "--json", words=words)["candidates"]

    assert fitting("_a_a") == fitting("_A_Á", "--strategy", "fewest") == ["papa", "papá"]
    assert fitting("___on") == ["cañón"]
    assert fitting("__non", "--misses", "ñ") == ["canon"]


def test_final_sigma_needs_no_setting(hangman):
    words = "ΣΕΙΣΜΟΣ ΘΑΛΑΜΟΣ"
    assert hangman("Σ__Σ__Σ", "--json", words=words)["candidates"] == ["σεισμος"]
    assert "has a letter that missed" in hangman("_" * 7, "--misses", "Σ", words=words, status=1)


def test_turkish_capitals(hangman):
    advice = hangman("_I_", "--misses", "İ", "--language", "tr", "--json", words="KIZ DİZ SIR")
    assert advice["candidates"] == ["kız", "sır"]


def test_a_zero_width_joiner_is_no_blank(hangman):
    assert hangman("______", "--json", words="نامه\u200cها")["candidates"] == ["نامه\u200cها"]
