import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordkiln.core.errors import UserError
from wordkiln.stages.puzzles.make import ShortfallError, fill_order
from wordkiln.stages.puzzles.order import DIRECTIONS, Order
from wordkiln.stages.puzzles.puzzle import Place, Puzzle
from wordkiln.stages.puzzles.word_search.checker import WordSearchChecker
from wordkiln.words.language import Language, built_in_language

ANIMALS = "badger, otter, hedgehog, stoat, heron, rabbit, squirrel, beaver, salmon, lizard"


def searches(stock, count=None, **options):
    return fill_order(Order("word-search", count, **options), stock)


def times(word, grid):
    """By a pattern over the grid's text, in which a step down is a row and its `/`."""
    width = grid.index("/")
    return sum(
        len(re.findall(f"(?={('.' * gap).join(spelling)})", grid))
        for spelling in {word, word[::-1]}
        for gap in (0, width - 1, width, width + 1)
    )


def test_each_grid_has_every_word_once_and_most_words_cross(own):
    puzzles = searches(own(ANIMALS), 5)
    assert len({puzzle.puzzle for puzzle in puzzles}) == 5
    for puzzle in puzzles:
        assert puzzle.answers == sorted(ANIMALS.split(", "))
        assert [times(word, puzzle.puzzle) for word in puzzle.answers] == [1] * 10
        cells = Counter(
            (x.row + n * DIRECTIONS[x.direction][0], x.column + n * DIRECTIONS[x.direction][1])
            for x in puzzle.places
            for n in range(len(x.word))
        )
        assert cells.total() - len(cells) >= 5
    assert searches(own(ANIMALS), 2) == puzzles[:2] != searches(own(ANIMALS), 2, seed=-1)


def test_a_grid_for_younger_players(own):
    (puzzle,) = searches(own(ANIMALS), size="9x12", directions="easy")
    assert [len(row) for row in puzzle.puzzle.split("/")] == [12] * 9
    assert {place.direction for place in puzzle.places} == {"right", "down"}
    assert puzzle.difficulty == 1
    assert searches(own(ANIMALS), size=20)[0].difficulty == 5


@settings(max_examples=20)
@given(st.sets(st.text("abem", min_size=2, max_size=5), min_size=1, max_size=7))
def test_words_that_hold_and_mirror_one_another_are_each_there_once(own, words):
    puzzles = searches(own(", ".join(sorted(words)), Language("xx", "Small", letters="abemxyz")))
    assert sorted(word for puzzle in puzzles for word in puzzle.answers) == sorted(words)
    assert all(times(word, puzzle.puzzle) == 1 for puzzle in puzzles for word in puzzle.answers)


def test_words_share_their_letters_where_that_keeps_them_in_one_grid(own, caplog):
    words = "rain, train, rainbow, sea, seal, level, stop, pots, sea lion, class"
    (puzzle,) = searches(own(words), directions="easy")
    assert len(puzzle.answers) == 10
    assert times("trainbow", puzzle.puzzle) == 1
    assert re.search(r"only be read backward.* (stop in pots|pots in stop)", caplog.text)


def test_words_that_cannot_share_a_grid_get_two_or_an_error(own, caplog):
    stock = own("ant, plant, elephant, bee")
    assert [len(puzzle.answers) for puzzle in searches(stock)] == [2, 2]
    assert "'ant' would be there more than once, inside elephant and plant." in caplog.text
    with pytest.raises(UserError, match=r"'ant' would be .* need 2 grids"):
        searches(stock, 1)


def test_a_list_can_be_shared_among_grids(own, caplog):
    (first,) = searches(own(ANIMALS), 1, per_grid=5)
    assert all((word in caplog.text) != (word in first.answers) for word in ANIMALS.split(", "))

    puzzles = searches(own(ANIMALS), per_grid=4)
    assert sorted(len(puzzle.answers) for puzzle in puzzles) == [3, 3, 4]
    assert {word for puzzle in puzzles for word in puzzle.answers} == set(ANIMALS.split(", "))


def test_no_word_is_dropped_in_silence(own, caplog):
    with pytest.raises(ShortfallError, match=r"not for hedgehog and squirrel\. Raise `size` to 8"):
        searches(own(ANIMALS), size=7)
    with pytest.raises(ShortfallError, match=r"placed 2 of 3 .* room for \w+\. Raise `size` to 3"):
        searches(own("ab, cd, ef"), size=2)
    assert len(searches(own(f"{ANIMALS}, a"), length=6)[0].answers) == 8
    assert "Left out: a." in caplog.text
    assert "left out: hedgehog and squirrel." in caplog.text


def test_a_grid_with_few_layouts_does_not_repeat(own):
    with pytest.raises(ShortfallError, match="Only 2 of 3 puzzles"):
        searches(own("ab, cd"), 3, size=2, directions="right")


def test_accents_phrases_and_long_letters_are_hidden_as_they_play(own, welsh):
    (puzzle,) = searches(own("árbol, año, oso polar, papa, papá", built_in_language("es")))
    assert puzzle.answers == ["año", "árbol", "oso polar", "papa", "papá"]
    assert [times(word, puzzle.puzzle) for word in ("arbol", "año", "osopolar", "papa")] == [1] * 4
    assert set(puzzle.puzzle) <= set("abcdefghijklmnñopqrstuvwxyz/")

    (puzzle,) = searches(own("llaeth, dŵr", welsh), size=4, directions="right")
    assert "[ll]ae[th]" in puzzle.puzzle.split("/")


def test_the_filler_is_in_the_lists_script_and_follows_the_language(own):
    assert set(searches(own("кот, собака"))[0].puzzle) <= set("котсоба/")
    letters = Counter(searches(own("jazz"), size=30)[0].puzzle)
    assert letters["e"] > 3 * letters["k"] > 0
    assert letters["z"] > letters["k"]


def test_a_dictionarys_words_are_fair_clean_and_not_repeated(published):
    stock = published("otter* heron* stoat* lizard* classic* otters badger* rabbit*")
    words = [word for puzzle in searches(stock, 2, per_grid=3) for word in puzzle.answers]
    assert sorted(words) == ["badger", "heron", "lizard", "otter", "rabbit", "stoat"]


CAT, DOG = Place("cat", 0, 0, "right"), Place("dog", 1, 0, "right")
GOOD = Puzzle(puzzle="catq/dogq/qqqq/qqqq", answers=["cat", "dog"], places=[CAT, DOG], difficulty=1)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({}, None),
        ({"puzzle": "catq/dogq/qqqq"}, "wrong shape"),
        ({"puzzle": "catq/dogq/qqqq/qqq"}, "wrong shape"),
        ({"puzzle": "cotq/dogq/qqqq/qqqq"}, "cat is there 0 times"),
        ({"puzzle": "catq/dogq/qqqq/qtac"}, "cat is there 2 times"),
        ({"puzzle": "catq/dogq/qoqq/dqqq"}, "dog is there 2 times"),
        ({"places": [CAT]}, "other words"),
        ({"places": [CAT, replace(DOG, row=2)]}, "dog in the wrong place"),
        ({"puzzle": "catq/godq/qqqq/qqqq", "places": [CAT, Place("dog", 1, 2, "left")]}, "runs"),
        ({"answers": ["cat", "do"], "places": [CAT, replace(DOG, word="do")]}, "not a fair word"),
        ({"puzzle": "catp/doga/qqqr/qqqc"}, "rude crap"),
    ],
)
def test_the_checker_rejects_each_way_of_spoiling(own, changes, fault):
    checker = WordSearchChecker(Order("word-search", size=4, directions="easy"), own("cat, dog"))
    faults = list(checker.faults(replace(GOOD, **changes)))
    assert any(fault in each for each in faults) if fault else not faults


def test_only_a_word_that_was_asked_for_may_hold_a_rude_one(own, published):
    puzzle = Puzzle(
        puzzle="scrap/" + "/".join(["qqqqq"] * 4),
        answers=["scrap"],
        places=[Place("scrap", 0, 0, "right")],
        difficulty=1,
    )
    assert not any(WordSearchChecker(Order("word-search"), own("scrap")).faults(puzzle))
    assert any(WordSearchChecker(Order("word-search"), published("scrap*")).faults(puzzle))


def test_no_palindrome_is_drawn_since_it_would_be_there_in_two_directions(published):
    (puzzle,) = fill_order(Order("word-search"), published("level* radar* otter* moon*"))
    assert puzzle.answers == ["moon", "otter"]
