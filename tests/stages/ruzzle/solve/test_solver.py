import math
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tests.stages.ruzzle.plain import RULES, PlainSolver
from tests.stages.ruzzle.rendered import CUPOLAS, HASTIER, RUZZLE
from wordkiln import RuzzleSolver, solve_ruzzle
from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.rules.board import Board, Bonus, Shape
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.solve.agreement import agreement
from wordkiln.stages.ruzzle.solve.compiled import CompiledSolver
from wordkiln.stages.ruzzle.solve.solver import Solver
from wordkiln.words.language import MAX_LETTERS, Language


@pytest.fixture(params=[math.inf, 0], ids=["plain", "compiled"])
def steps(request):
    return request.param


@pytest.fixture
def solve(steps):
    return lambda words, board: Solver(words, RUZZLE, steps).solve(board)


def test_scores_are_those_that_the_game_gave(solve):
    finds = solve(["telecast", "hastier", "zebra"], HASTIER)
    assert [(find.word, find.score) for find in finds] == [("hastier", 135), ("telecast", 98)]


def test_a_search_without_end_is_refused():
    with pytest.raises(UserError, match="too many ways"):
        Solver(["a" * 20], RUZZLE, 0).solve(Board(["a"] * 36, shape=Shape(6, 6)))


def test_totals_with_enable(solve, reference):
    words = (reference / "words/enable1.txt").read_text().split()
    scores = [[find.score for find in solve(words, board)] for board in (HASTIER, CUPOLAS)]
    assert [(len(each), sum(each)) for each in scores] == [(275, 6724), (257, 5645)]


@pytest.mark.parametrize("letters", ["abc", "aeinrstå", "aÿжω"])
def test_agrees_with_a_plain_search_on_random_boards(steps, letters):
    rng = Random(letters)
    cyrillic = [chr(code) for code in range(0x430, 0x460)]
    alphabet = list(dict.fromkeys([*letters, *cyrillic, *"bcdfghjklmopquv"]))[:MAX_LETTERS]
    language = Language("xx", "Test", {x: rng.randint(0, 10) for x in sorted(alphabet)})
    words = ["".join(rng.choices(letters, k=rng.randint(1, 7))) for _ in range(400)]
    fast = Solver(words, replace(RUZZLE, language=language), steps)
    plain = PlainSolver(words, language.values)
    found = 0
    for _ in range(25):
        bonuses = rng.choices(list(Bonus), [8, 1, 1, 1, 1], k=16)
        board = Board("".join(rng.choices(letters, k=16)), tuple(bonuses))
        finds = fast.solve(board)
        assert finds == plain.solve(board)
        found += len(finds)
    assert found > 500


@pytest.mark.parametrize("code", RULES)
def test_every_game_agrees_with_a_plain_search_on_every_shape(steps, code):
    rng, game, tiles = Random(code), load_game(code), ["a", "t", "u", "q", "qu", "ing"]
    values = {tile: sum(game.language.values[x] for x in tile) for tile in tiles}
    values |= {"qu": 10} if code == "word-streak" else {}
    words = ["".join(rng.choices(tiles, k=rng.randint(1, 6))) for _ in range(300)]
    fast, plain = Solver(words, game, steps), PlainSolver(words, values, code)
    found = 0
    for shape in map(Shape._make, product(range(2, 7), repeat=2)):
        letters = rng.choices([*tiles, ""], k=shape.tiles)
        board = Board(letters, rng.choices(list(Bonus), [8, 1, 1, 1, 1], k=shape.tiles), shape)
        finds = fast.solve(board)
        assert finds == plain.solve(board)
        found += len(finds)
    assert found > 500


@pytest.mark.parametrize(
    ("board", "score"),
    [("STR/EAE/DLP", 545), ("PERS/LATG/SINE/TERS", 3623)],
)
def test_published_boggle_scores(reference, board, score):
    words = (reference / "words/enable1.txt").read_text().split()
    assert sum(find.score for find in solve_ruzzle(board, words, game="boggle")) == score


def test_word_blitz_scores_are_those_seen_on_a_screen():
    finds = solve_ruzzle("2WSAT/SNI", ["satin", "satins"], game="word-blitz")
    assert [(find.word, find.score) for find in finds] == [("satins", 23), ("satin", 19)]


def test_the_reusable_solver_answers_as_the_function_does():
    words = ["KAPI", "İŞ", "ışık"]
    solver = RuzzleSolver(words, language="tr")
    for board, count in [("KAP/İŞI", 2), ("IŞ/IK", 1), ("../..", 0)]:
        assert solver.solve(board) == solve_ruzzle(board, words, language="tr")
        assert len(solver.solve(board)) == count


def test_a_path_may_cross_the_largest_board(solve):
    snake = [6 * row + (5 - x if row % 2 else x) for row in range(6) for x in range(6)]
    letters = ["abcdefghijklmnopqrstuvwxyzabcdefghij"[snake.index(x)] for x in range(36)]
    word = "".join(letters[tile] for tile in snake)
    assert solve([word], Board(letters, shape=Shape(6, 6)))[0].path == tuple(snake)


def test_a_word_may_use_all_tiles_but_none_twice(solve):
    words = ["abcdhgfeijklponm", "mnoplkjiefghdcba", "aba", "de", "a", "abcdhgfeijklponmi"]
    finds = solve(words, Board("abcdefghijklmnop", (Bonus.TW,) * 16))
    snake = (0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12)
    assert [find.path for find in finds] == [snake, snake[::-1]]
    assert {find.score for find in finds} == {49 * 3**16 + 60}


def test_a_long_search_is_handed_to_the_compiled_one(monkeypatch):
    handed_over, compiled = [], CompiledSolver.solve
    monkeypatch.setattr(
        CompiledSolver, "solve", lambda self, x: handed_over.append(x) or compiled(self, x)
    )
    tiered, alike = Solver(["hat", "a" * 16], RUZZLE), Board("a" * 16)
    assert [find.word for find in tiered.solve(HASTIER)] == ["hat"]
    assert [find.score for find in tiered.solve(alike)] == [16 + 60]
    assert handed_over == [alike]


@pytest.mark.parametrize("words", [[], ["it's", "Hat", "hät"]])
def test_a_list_with_no_playable_word_finds_none(solve, words):
    assert solve(words, HASTIER) == []


def test_agreement_counts_whole_lists_and_boards_apart():
    sizes = {"hat": 10, "zoo": 10, "Hal": 10, "sei": 70, "lech": 70}
    rows = agreement(sizes, ["hat", "zoo", "lech", "tael", "a"], [HASTIER], RUZZLE)
    assert [(x["scope"], x["scowl_size"], x["precision"], x["recall"]) for x in rows] == [
        ("all", 10, 2 / 2, 2 / 4),
        ("all", 70, 3 / 4, 3 / 4),
        ("captures", 10, 1 / 1, 1 / 3),
        ("captures", 70, 2 / 2, 2 / 3),
    ]
