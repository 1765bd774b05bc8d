"""No made board spells a word that is unfit for children, as a plain search reads it."""

from dataclasses import replace
from functools import cache

import pytest

from tests.stages.ruzzle.plain import adjacent
from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.generate.maker import make_boards
from wordkiln.stages.ruzzle.generate.order import Order
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.words.blocklist import listed_at
from wordkiln.words.language import built_in_language

# Their letters spell rude words at every turn.
WORDS = {
    "en": "pear spare grass east rate star rest ears tears quest quit mist step pest sent nets",
    "es": "cada mano nota puerta cosa lado medio pico tema árbol año",
    "de": "schar rasch kasse sauer straße post kopf torte",
    "tr": "masa kitap sokak okul kuş göl tabak",
}
BOGGLE = load_game("boggle")


@cache
def rude_words(code):
    language = built_in_language(code)
    entries = listed_at(language, True) | listed_at(language, "children")
    words = {language.on_board(entry.rstrip("*")) for entry in entries}
    return words, {word[:end] for word in words for end in range(1, len(word) + 1)}


def spelled(board, code="en"):
    (words, prefixes), near = rude_words(code), adjacent(*board.shape)
    found, paths = set(), [(tile,) for tile in range(board.shape.tiles)]
    while paths:
        path = paths.pop()
        text = "".join(board.letters[tile] or "." for tile in path)
        if text in prefixes:
            found |= {text} & words
            paths += [(*path, tile) for tile in near[path[-1]] if tile not in path]
    return found


def all_spelled(order, game=BOGGLE, code="en"):
    made = make_boards(order, game, WORDS[code].split())
    assert len(made) == order.count
    assert all(each.words >= order.min_words for each in made)
    return set().union(*(spelled(each.board, code) for each in made))


@pytest.mark.parametrize(
    ("game", "code", "wishes"),
    [
        ("boggle", "en", {}),
        ("boggle", "en", {"size": "5x5", "min_words": 6}),
        ("squaredle", "en", {"size": "6x6", "holes": ["1,1", "3,4"]}),
        ("ruzzle", "es", {"min_words": 2}),
        ("word-hunt", "de", {"size": "5x5"}),
        ("ruzzle", "tr", {}),
    ],
)
def test_boards_are_clean_unless_rude_ones_are_allowed(game, code, wishes):
    order, rules = Order(count=20, **wishes), load_game(game, code)
    assert all_spelled(order, rules, code) == set()
    assert all_spelled(replace(order, allow_rude=True), rules, code)


def test_wanted_words_spell_only_what_they_must():
    assert all_spelled(Order(count=20, with_words=["grass", "spare"])) == {"ass"}
    # On four tiles, each touches all the others.
    assert all_spelled(Order(size="2x2", with_words=["pear"])) == {"rape"}


def test_a_language_with_no_blocklist_gets_its_boards():
    game = replace(BOGGLE, language=replace(BOGGLE.language, code="xx"))
    assert all_spelled(Order(count=20), game)


def test_an_order_that_only_rude_boards_meet_names_the_way_out():
    order, words = Order(size="2x2", min_words=2, budget=1), ["pear", "reap"]
    with pytest.raises(UserError, match="--allow-rude"):
        make_boards(order, BOGGLE, words)
    assert make_boards(replace(order, allow_rude=True), BOGGLE, words)
    assert make_boards(replace(order, best=True), BOGGLE, words)
