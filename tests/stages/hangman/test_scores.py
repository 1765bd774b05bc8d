import math

import pytest

from wordkiln.core.errors import UserError
from wordkiln.stages.hangman.scores import Scorer


@pytest.fixture(scope="module")
def scorer(enable):
    return Scorer(enable)


@pytest.mark.parametrize(
    ("word", "score", "matches"),
    [
        ("cat", 5.298, 179),
        ("equality", 1.403, 3),
        ("jazz", 6.067, 408),
        ("wax", 5.916, 179),
        ("quiz", 4.131, 12),
        ("gym", 5.483, 29),
        ("my", 3.176, 5),
    ],
)
def test_published_scores(scorer, word, score, matches):
    assert (round(scorer.score(word).score, 3), scorer.score(word).matches) == (score, matches)


def test_fuzzy_leads(scorer, enable):
    hardest = max(map(scorer.score, enable), key=lambda each: each.score)
    assert (hardest.word, round(hardest.score, 2)) == ("fuzzy", 8.59)


def test_the_parts_of_a_score():
    scorer = Scorer(["gym", "mississippi", "cat", "bat", "oat"])
    assert scorer.entropy == pytest.approx(2.811434, abs=5e-7)
    assert [scorer.score(word).p_hit for word in ("mississippi", "gym")] == [0.17628, 0.06395]
    cat = scorer.score("cat")
    assert (cat.pattern, cat.matches, cat.hidden_letters) == ("_a_", 2, 2)  # a blank is never o
    assert (cat.score, cat.printed_score) == pytest.approx((2 * 0.79995, 0.79995))


def test_a_word_outside_the_dictionary_matches_itself():
    assert [Scorer(["cat"]).score(word).matches for word in ("cat", "zax", "zzz")] == [1, 2, 1]


@pytest.mark.parametrize(
    ("words", "opening", "frequencies"), [("αβ αγ", "Α", "auto"), ("ab ac", "a, e", "dictionary")]
)
def test_a_dictionary_can_use_its_own_frequencies(words, opening, frequencies):
    score = Scorer(words.split(), opening, frequencies).score(words[:2])
    assert (score.p_hit, score.pattern, score.score) == (0.75, words[0] + "_", 0.5)


def test_a_word_with_every_letter_scores_zero():
    score = Scorer(["ñab"]).score("ñab")
    assert [math.copysign(1, each) for each in (score.score, score.printed_score)] == [1, 1]
    assert score.score == 0


def test_english_frequencies_give_other_letters_none():
    assert Scorer(["né"], frequencies="english").score("né").p_hit == 0.06749


def test_a_foreign_letter_is_refused():
    with pytest.raises(UserError, match="'é'"):
        Scorer(["cafe"]).score("café")
