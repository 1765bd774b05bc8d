"""Pictures of Ruzzle's siblings: other shapes, holes, badges and dice."""

import csv
from dataclasses import replace
from random import Random

import cv2
import numpy as np
import pytest

from tests.stages.ruzzle.rendered import FONTS, HASTIER, RUZZLE, shown, verdict, write_video
from wordkiln.stages.ruzzle.captures.read import read_capture
from wordkiln.stages.ruzzle.rules.board import Board, Shape
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.training.looks import random_style
from wordkiln.stages.ruzzle.training.render import MARGIN, PITCH, place
from wordkiln.stages.ruzzle.training.scenes import HEADER
from wordkiln.stages.ruzzle.training.trial import trial
from wordkiln.stages.ruzzle.vision.classes import Look
from wordkiln.stages.ruzzle.vision.evidence import Examiner
from wordkiln.stages.ruzzle.vision.images import load_image
from wordkiln.stages.ruzzle.vision.network import load_model
from wordkiln.stages.ruzzle.vision.reader import read_board
from wordkiln.stages.ruzzle.vision.reading import Reading, Status
from wordkiln.stages.ruzzle.vision.voting import Ballot

BOARDS = {
    "ruzzle": "3LRECH/2LU3LLAT/A2WEI3WS/2WRTLV",
    "word-blitz": "3WT2LI3LAR/S2WSP2LT/RI3LQI/EIT3WD",
    "word-streak": "3LTN[QU]Y/A2WTO3LS/2LEHAE/3LSR3WEU",
    "word-hunt": ".ALS./TLIRB/HM.RE/SPEKG/.FDY.",
    "squaredle": "CRAB./EYNUL/RDOKF/AMUGY/.PITA",
    "boggle": "NLBZ/SAWE/[QU]DVM/TCUP",
}
HUNT = load_game("word-hunt")
FULL = Board("abcdefghjklmnprstuvwyeart", shape=Shape(5, 5))


def picture(board, code, **changes):
    """In one of the game's usual themes. The slow tests range over the rest."""
    return shown(board, style=replace(random_style(Random(0), FONTS, Look(code)), **changes))


def example(code):
    game = load_game(code)
    board = parse_board(BOARDS[code], game)
    return game, board, picture(board, code)


def real_pictures(reference):
    with (reference / "grids/labels.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            yield row, load_image(reference / "grids" / row["file"])


@pytest.mark.slow
def test_real_pictures(reference):
    right = 0
    for row, image in real_pictures(reference):
        game = load_game(row["game"] if row["game"] in BOARDS else "ruzzle", row["language"])
        outcome = verdict(image, game)
        if row["expect"] == "refuse":
            assert outcome == "no_board", row["file"]
        elif isinstance(outcome, Board):
            assert outcome == parse_board(row["board"], game), row["file"]
            right += row["expect"] == "read"
    assert right >= 27


@pytest.mark.slow
@pytest.mark.parametrize("code", [*BOARDS][1:])
def test_random_styles_and_cameras(code):
    scores = trial(load_model(), FONTS, 15, Look(code))
    assert sum(kind["wrong"] for kind in scores.values()) == 0
    assert scores["screenshots"]["right"] >= 10


@pytest.mark.parametrize("code", BOARDS)
def test_each_game_is_read_under_its_own_name(code):
    game, board, image = example(code)
    assert verdict(image, game) == board


@pytest.mark.parametrize("code", BOARDS)
def test_under_another_name_the_reason_says_which_game_to_try(code):
    reading = read_board(example(code)[2], HUNT if code == "ruzzle" else RUZZLE)
    assert reading.status != "ok"
    assert f"Try --game {code}." in reading.reason


@pytest.mark.parametrize("shape", ["2x2", "2x5", "3x3", "4x3", "5x6", "6x6"])
def test_any_shape_is_ok_only_in_a_game_that_has_it(shape):
    shape = Shape.parse(shape)
    board = Board(("regfkpbjlaty" * 3)[: shape.tiles], shape=shape)
    image = np.rot90(picture(board, "word-hunt"))
    assert verdict(image, replace(HUNT, sizes=[shape])) == board
    assert verdict(image, HUNT) in ("unsure", "no_board")


def test_seven_rows_are_too_many():
    image = picture(Board("abcdefg" * 7, shape=Shape(7, 7)), "word-hunt")
    assert "larger than 6 by 6" in read_board(image, HUNT).reason


def test_tiles_that_the_lattice_missed_are_found_by_their_letters():
    image = picture(FULL, "word-hunt")
    face = image[HEADER + MARGIN + PITCH // 5, MARGIN + PITCH // 2].tolist()
    for step in range(4):  # join the last column and the last row into one shape
        for tile, gap in ((5 * step + 4, (0.5, 1)), (20 + step, (1, 0.5))):
            x, y = place(tile, gap, FULL.shape)
            cv2.circle(image, (x, y + HEADER), 14, face, cv2.FILLED)
    assert read_board(image, HUNT).board == FULL


@pytest.mark.parametrize("lines", [4.3, 4.5, 4.7])
def test_a_cut_board_does_not_pass_for_a_smaller_one(lines):
    side = MARGIN + round(lines * PITCH)
    assert verdict(picture(FULL, "word-hunt")[: HEADER + side, :side], HUNT) == "no_board"


def test_a_covered_tile_is_not_a_hole():
    image, (x, y) = picture(FULL, "word-hunt"), place(7, shape=FULL.shape)
    cv2.circle(image, (x, y + HEADER), 52, (215, 165, 140), cv2.FILLED)
    reading = read_board(image, HUNT)
    assert (reading.status, reading.doubtful) == ("unsure", (7,))


def test_a_missing_die_is_named():
    game, board, _ = example("boggle")
    image = picture(replace(board, letters=["r", "", *board.letters[2:]]), "boggle")
    reading = read_board(image, game)
    assert reading.status != "ok"
    assert "ow 1, column 2" in reading.reason


@pytest.mark.parametrize("corner", [(0.21, 0.22), (0.22, 0.79), (0.78, 0.79)])
def test_digits_in_another_corner_do_not_turn_the_board(corner):
    board = Board(HASTIER.letters)
    assert read_board(picture(board, "other", value_centre=corner), RUZZLE).board == board


def test_flat_tiles_on_their_side_do_not_pass_for_dice():
    image = np.rot90(picture(Board(HASTIER.letters), "word-hunt"))
    assert "Try --game word-hunt." in read_board(image.copy(), load_game("boggle")).reason


@pytest.mark.slow
def test_no_shipped_game_is_ok_under_another_game(reference, monkeypatch):
    games, seen, examine = [load_game(code) for code in BOARDS], {}, Examiner.examine

    def examine_once(self, grid):
        """Games of the same sizes see the same in a picture, and only judge it differently."""
        key = (*self.sizes, self.dice, grid.corners.tobytes(), grid.shape, grid.is_outlined)
        if key not in seen:
            seen[key] = examine(self, grid)
        return seen[key]

    monkeypatch.setattr(Examiner, "examine", examine_once)
    for row, image in real_pictures(reference):
        seen.clear()
        for game in (game for game in games if game.code != row["game"]):
            if isinstance(outcome := verdict(image, game), Board):  # then it counts as a clone
                assert row["game"] not in BOARDS, (row["file"], game.code)
                assert not game.bonuses
                assert outcome == parse_board(row["board"], game)


def test_a_game_of_ones_own_takes_the_badges_that_it_shows():
    game, board, image = example("word-blitz")
    assert verdict(image, replace(game, code="mine")) == board


def test_a_video_of_a_board_with_holes(tmp_path):
    game, board, image = example("word-hunt")
    (sighting,) = read_capture(write_video(tmp_path / "x.avi", [image] * 3), game)
    assert (sighting.reading.status, sighting.reading.board) == ("ok", board)


def test_a_board_of_another_shape_is_a_new_round():
    ballot = Ballot()
    answers = [ballot.add(Reading(Status.OK, board)) for board in [HASTIER] * 3 + [FULL] * 3]
    assert [answer.board for answer in answers if answer] == [HASTIER, FULL]
