"""Pictures of clones, which no network was trained on, and letters that look alike."""

from dataclasses import replace

import cv2
import pytest

from tests.stages.ruzzle.rendered import FONT, HASTIER, RUZZLE, STYLE, shown, verdict
from wordkiln.stages.ruzzle.rules.board import Board, Shape
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.training.clones import CELL, CORNER, KINDS, Theme, clone_screen
from wordkiln.stages.ruzzle.training.render import place
from wordkiln.stages.ruzzle.training.scenes import HEADER
from wordkiln.stages.ruzzle.training.trial import clone_trial
from wordkiln.stages.ruzzle.vision.network import load_model
from wordkiln.stages.ruzzle.vision.reader import read_board

BOGGLE = load_game("boggle")
BOARD = parse_board("[QU]LPA/SZNO/MTDW/IEJH", BOGGLE)
BIG = parse_board("ABCDE/FGHIJ/K[TH]MNO/PRSTU/VWXYZ", BOGGLE)
THEME = Theme("ruled", FONT.with_name("DejaVuSans.ttf"))
DARK = {"page": (40, 44, 52), "face": (40, 44, 52), "ink": (220, 220, 215)}
SERIF = FONT.with_name("STIXGeneral.ttf")  # no specimen is from this font


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_tile(kind):
    assert verdict(clone_screen(BOARD, replace(THEME, kind=kind)), BOGGLE) == BOARD


@pytest.mark.parametrize(
    "changes",
    [
        {"kind": "dotted", "cell_width": 150, "font_size": 0.35, **DARK},
        {"kind": "bare", "lower_case": True, **DARK},
        {"kind": "flat", "font": SERIF, "font_size": 0.6, "pitch": 70},
        {"kind": "square", "shows_values": True},
    ],
)
def test_a_large_board_with_a_tile_of_two_letters(changes):
    assert verdict(clone_screen(BIG, replace(THEME, **changes)), BOGGLE) == BIG


@pytest.mark.parametrize("trail", [(255, 255, 255, 200), (230, 50, 50, 150)])
def test_a_swipe_along_a_whole_side(trail):
    theme = replace(THEME, kind="rounded", font=FONT, trail=trail)
    assert read_board(clone_screen(BOARD, theme, [3, 7, 11, 15, 10]), BOGGLE).board == BOARD


def test_a_clone_is_not_sent_to_another_games_rules():
    board = Board(HASTIER.letters)
    reading = read_board(clone_screen(board, THEME), RUZZLE)
    assert (reading.status, reading.board) == ("unsure", board)
    assert "try --game boggle" in reading.reason


@pytest.mark.parametrize(("kind", "lines"), [("ruled", 4.3), ("round", 4.3), ("bare", 4.5)])
def test_a_cut_clone_does_not_pass_for_a_smaller_one(kind, lines):
    right, bottom = (round(start + lines * CELL) for start in CORNER)
    image = clone_screen(BIG, replace(THEME, kind=kind, pitch=CELL))
    assert verdict(image[:bottom, :right], BOGGLE) in ("unsure", "no_board")


def test_an_e_whose_foot_is_covered_is_not_an_f():
    image = clone_screen(BOARD, replace(THEME, pitch=CELL))
    x, y = CORNER[0] + CELL * 3 // 2, CORNER[1] + CELL * 7 // 2
    cv2.rectangle(image, (x - 30, y + 12), (x + 30, y + 200), (215, 165, 140), cv2.FILLED)
    reading = read_board(image, BOGGLE)
    assert (reading.status, reading.doubtful) == ("unsure", (13,))


def test_a_word_search_is_no_board():
    board = Board("wordsearch" * 10, shape=Shape(10, 10), language=BOGGLE.language)
    assert verdict(clone_screen(board, replace(THEME, kind="bare", pitch=40)), BOGGLE) == "no_board"


def test_a_j_with_no_hook_is_not_an_i():
    board = Board("hastierunlocmdwi")
    image = shown(board)
    x, y = place(15, STYLE.letter_centre)
    stem = image[HEADER + y, x].tolist()
    cv2.rectangle(image, (x - 4, HEADER + y), (x + 3, HEADER + y + 25), stem, cv2.FILLED)
    reading = read_board(image, RUZZLE)
    assert reading.board.letters[15] == "j"


@pytest.mark.slow
def test_random_clones():
    scores = clone_trial(load_model(), [FONT, SERIF], 42)
    assert scores["wrong"] == 0
    assert scores["right"] >= 32
