from dataclasses import replace

import pytest

from wordkiln.stages.puzzles.conundrum.checker import ConundrumChecker
from wordkiln.stages.puzzles.conundrum.large_list import (
    NO_LARGE_LIST,
    LargeList,
    Part,
    read_lexicon,
)
from wordkiln.stages.puzzles.make import ShortfallError, fill_order
from wordkiln.stages.puzzles.order import Order
from wordkiln.stages.puzzles.puzzle import Puzzle
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.words.language import built_in_language

PARTS = "young ages rapid bloc board clip lips cab rod light moon alter gin get rain lair gent"
WORDS = "synagogue* clipboard* moonlight* triangle* passenger* clipboards"
LARGE = LargeList(
    [*WORDS.replace("*", "").split(), "integral", "listen", "silent", "otter"],
    [Part(word, 4.0, word == "ages") for word in PARTS.split()],
)
ORDER = Order("conundrum")


def scrambles(puzzles):
    return {puzzle.answers[0]: puzzle.puzzle for puzzle in puzzles}


def test_a_scramble_is_of_familiar_words_that_are_not_the_answers_own_parts(published):
    made = scrambles(fill_order(ORDER, published(WORDS), LARGE))
    assert made == {"synagogue": "young ages", "clipboard": "rapid bloc"}


def test_familiar_scrambles_come_first_and_grim_answers_last():
    english = built_in_language("en")
    fair = dict.fromkeys(["clipboard", "pneumonia", "synagogue"], 3.5)
    appeals = {"young": 5, "ages": 4, "rapid": 4, "bloc": 3, "menu": 4, "piano": 4}
    large = LargeList([], [Part(word, appeal, False) for word, appeal in appeals.items()])
    for seed in range(5):
        made = fill_order(
            Order("conundrum", 3, seed), Stock(list(fair), english, False, fair), large
        )
        assert list(scrambles(made)) == ["synagogue", "clipboard", "pneumonia"]


def test_a_plain_scramble_is_not_the_word_backward(own):
    for seed in range(5):
        made = fill_order(Order("conundrum", seed=seed), own("london, cafe, yacht"), NO_LARGE_LIST)
        assert all(scramble != word[::-1] for word, scramble in scrambles(made).items())


def test_an_order_that_falls_short_says_how_near_it_came(published):
    with pytest.raises(ShortfallError, match=r"Only 2 of 3 .* 4 possible .* 2 with no good scr"):
        fill_order(Order("conundrum", 3), published(WORDS), LARGE)
    with pytest.raises(ShortfallError, match=r"No puzzle .* 1 with a second answer"):
        fill_order(Order("conundrum", length=8), published(WORDS), LARGE)


def test_every_word_of_a_users_list_is_used_or_named(own, caplog):
    stock = own("listen, otter, sea lion, sealion, synagogue, ox, stop, pots, aaa")
    made = scrambles(fill_order(ORDER, stock, replace(LARGE, words=[*LARGE.words, "ox", "stop"])))
    assert made.pop("synagogue") == "young ages"
    assert sorted(made.pop("otter")) == sorted("otter")
    assert [sorted(scramble) for scramble in made.values()] == [sorted("sealion")]
    for cause in ("listen (silent), pots (stop), stop (pots)", "letters: ox", "scramble: aaa"):
        assert cause in caplog.text
    assert "Left out, typed like another word: sea" in caplog.text


def test_a_list_of_no_stated_language_has_english_rivals_only_if_it_seems_english(own):
    assert len(fill_order(ORDER, own("listen, perro, caballo"), LARGE)) == 3


def test_a_rival_is_found_whatever_its_accents(own):
    stock = own("árbol, cancion", built_in_language("es"))
    (puzzle,) = fill_order(ORDER, stock, LargeList(["labor", "canción"], []))
    assert puzzle.answers == ["cancion"]


def test_a_long_letter_stays_whole(own, welsh):
    for seed in range(10):
        order = Order("conundrum", seed=seed, length=6)
        (puzzle,) = fill_order(order, own("llaeth, diddordeb, dadlau", welsh), NO_LARGE_LIST)
        assert "dd" not in puzzle.puzzle
    (puzzle,) = fill_order(Order("conundrum", length=4), own("llaeth", welsh), NO_LARGE_LIST)
    assert sorted(puzzle.puzzle.replace("ll", "1").replace("th", "2")) == list("12ae")


@pytest.mark.parametrize(
    ("scramble", "answers", "fault"),
    [
        ("young ages", ["synagogue"], None),
        ("young ages", ["synagogue", "clipboard"], "one answer"),
        ("young moon", ["synagogue"], "other letters"),
        ("ages gouny", ["synagogue"], "familiar words"),
        ("gesayngou", ["synagogue"], "familiar words"),
        ("cab rod lips", ["clipboards"], "not a fair word"),
        ("alter gin", ["triangle"], "wrong length"),
        ("alter gin", ["triangle"], "integral is a second answer"),
        ("light moon", ["moonlight"], "run of 5"),
        ("lips cab rod", ["clipboard"], "other letters"),
        ("dorb lip ac", ["clipboard"], "part of the answer"),
        ("lid crap ob", ["clipboard"], "rude crap"),
    ],
)
def test_the_checker_rejects_each_way_of_spoiling(published, scramble, answers, fault):
    checker = ConundrumChecker(Order("conundrum", length=9), published(WORDS), LARGE)
    faults = list(checker.faults(Puzzle(puzzle=scramble, answers=answers, difficulty=1)))
    assert any(fault in each for each in faults) if fault else not faults


def test_a_spoilt_puzzle_is_never_given_out(published, monkeypatch):
    monkeypatch.setattr("wordkiln.stages.puzzles.conundrum.maker._rivals", lambda *_: [])
    with pytest.raises(AssertionError, match="integral is a second answer"):
        fill_order(Order("conundrum", length=8), published(WORDS), LARGE)


def test_a_lexicons_names_are_no_rivals(tmp_path, welsh):
    (path := tmp_path / "entries.txt").write_text("cath\nSiân\nBBC\nl'eau\ncol·legi\n", "utf-8")
    assert read_lexicon(path, welsh).words == ["cath", "col·legi"]
    assert "siân" in read_lexicon(path, replace(welsh, capital_nouns=True)).words
