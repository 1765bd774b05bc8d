from dataclasses import replace

import pytest

from wordkiln.stages.puzzles.make import ShortfallError, fill_order
from wordkiln.stages.puzzles.order import Order
from wordkiln.stages.puzzles.pangram.checker import PangramChecker
from wordkiln.stages.puzzles.puzzle import Puzzle
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.words.language import built_in_language

# Besides blanket's words, it has a pangram that is not fair and one whose letters spell crap.
WORDS = "blanket* bank blank able ankle kennel talk ban nettle banker plumbed"
WORDS += " picture* carpets* carpet crap"
GOOD = Puzzle(
    puzzle="kblntea",
    answers=["ankle", "bank", "blank", "blanket", "kennel", "talk"],
    pangrams=["blanket"],
    difficulty=1,
)


def test_the_answers_are_those_that_brute_force_finds(published):
    stock = published(WORDS)
    puzzles = fill_order(Order("pangram", min_answers=1), stock)
    sevens = sorted(sorted(puzzle.puzzle) for puzzle in puzzles)
    assert sevens == sorted(map(sorted, ["blanket", "picture", "carpets"]))
    for puzzle in puzzles:
        usable = [x for x in stock.words if set(x) <= set(puzzle.puzzle) and len(x) >= 4]
        assert puzzle.answers == [word for word in usable if puzzle.puzzle[0] in word]
        assert "crap" not in puzzle.answers


def test_letters_come_again_only_for_a_count_and_with_mostly_other_answers(published, caplog):
    stock, order = published("blanket* abba baba keen knee"), Order("pangram", min_answers=3)
    assert len(fill_order(order, stock)) == 1
    one, other = (set(puzzle.answers) for puzzle in fill_order(replace(order, count=2), stock))
    assert one & other == {"blanket"}
    assert "after number 1 take one again" in caplog.text
    with pytest.raises(ShortfallError, match=r"Only 2 of 3 .* used again only if"):
        fill_order(replace(order, count=3), stock)


def test_a_dictionarys_obscure_answers_are_a_bonus_and_a_users_never(own):
    words = ["jube", "jumble", "jumbled"]
    stock = Stock(words, built_in_language("en"), False, {"jumbled": 3.0})
    order = Order("pangram", 1, min_answers=3)
    assert fill_order(order, stock)[0].rare == ["jube"]
    assert fill_order(order, own(", ".join(words)))[0].rare == []


def test_an_order_that_falls_short_names_the_bound_and_the_nearest_miss(published, own):
    with pytest.raises(ShortfallError, match=r"Lower `min_answers` from 10 .* nearest has 6 ans"):
        fill_order(Order("pangram"), published(WORDS))
    with pytest.raises(ShortfallError, match=r"Raise `max_answers` from 1 .* nearest has 3 answ"):
        fill_order(Order("pangram", 99, max_answers=1), published(WORDS))
    with pytest.raises(ShortfallError, match="exactly seven different letters"):
        fill_order(Order("pangram"), own("cat, otter"))
    with pytest.raises(ShortfallError, match=r"at least 8 in all\. Lower `length`"):
        fill_order(Order("pangram", length=8), own("blanket"))


def test_phrases_accents_and_long_letters_count_as_they_play(own, welsh):
    stock = own("llaeth dŵr, llaw, dŵr, ardal, dall, llaeth", welsh)
    (puzzle,) = fill_order(Order("pangram", length=3, min_answers=4), stock)
    assert {"[ll]", "[th]"} <= {puzzle.puzzle[at : at + 4] for at in range(13)}
    assert puzzle.answers == ["dall", "llaeth", "llaeth dŵr", "llaw"]


def test_a_users_own_pangram_gets_a_clean_centre_if_it_has_one(own, welsh, caplog):
    (puzzle,) = fill_order(Order("pangram", length=3), own("twpabcd, twpa, atwp", welsh))
    assert puzzle.puzzle[0] == "a"
    assert not caplog.text

    rude = replace(welsh, blocklist_children=("twpa", "abcd"))
    assert fill_order(Order("pangram"), own("dacbwtp", rude))
    assert "dacbwtp can also spell a rude word" in caplog.text


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({}, None),
        ({"puzzle": "kblnte"}, "seven different"),
        ({"puzzle": "kblntee"}, "seven different"),
        ({"answers": GOOD.answers[1:]}, "wrong in ['ankle']"),
        ({"answers": [*GOOD.answers, "able"]}, "wrong in ['able']"),
        ({"answers": [*GOOD.answers, "banker"]}, "wrong in ['banker']"),
        ({"answers": [*GOOD.answers, "bleak"]}, "wrong in ['bleak']"),
        ({"answers": [*GOOD.answers, "talk"]}, "answers are wrong"),
        ({"puzzle": "bklntea", "answers": ["ban"]}, "'ban'"),
        ({"pangrams": []}, "list of pangrams"),
        ({"puzzle": "plumbed"}, "no fair word"),
        ({"puzzle": "plumbed"}, "out of bounds"),
        ({"puzzle": "cstreap"}, "answer crap is rude"),
        ({"puzzle": "nblktea"}, "can spell the rude anal"),
        ({"puzzle": "tcrapse"}, "show the rude crap"),
        ({"puzzle": "pcretsa"}, "show the rude crap"),
        ({"puzzle": "trcsepa"}, "show the rude crap"),
    ],
)
def test_the_checker_rejects_each_way_of_spoiling(published, changes, fault):
    checker = PangramChecker(Order("pangram", min_answers=2, max_answers=6), published(WORDS))
    faults = list(checker.faults(replace(GOOD, **changes)))
    assert any(fault in each for each in faults) if fault else not faults
