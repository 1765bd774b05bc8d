import csv
from dataclasses import replace
from random import Random
from zipfile import ZipFile

import cv2
import numpy as np
import pytest

from tests.stages.ruzzle.rendered import (
    CUPOLAS,
    ENGLISH,
    FONTS,
    HASTIER,
    RUZZLE,
    STYLE,
    shown,
    verdict,
)
from wordkiln.stages.ruzzle.rules.board import Board, Bonus
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.training.camera import photograph
from wordkiln.stages.ruzzle.training.render import CORNERS, MARGIN, PITCH, Tile, place, render_board
from wordkiln.stages.ruzzle.training.scenes import HEADER, on_desk
from wordkiln.stages.ruzzle.training.trial import trial
from wordkiln.stages.ruzzle.vision.crops import bonus_crops, straighten
from wordkiln.stages.ruzzle.vision.finding.grid import _is_convex
from wordkiln.stages.ruzzle.vision.images import load_image
from wordkiln.stages.ruzzle.vision.network import (
    GEOMETRY,
    SHIPPED_WEIGHTS,
    load_model,
    logits,
    save_model,
)
from wordkiln.stages.ruzzle.vision.reader import read_board
from wordkiln.words.language import Language


def real_pictures(reference):
    with (reference / "ruzzle/labels.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            image = load_image(reference / "ruzzle" / row["file"])
            yield image, load_game(language=row["language"]), row["board"]


def test_real_pictures(reference):
    right = 0
    for image, game, board in real_pictures(reference):
        reading = read_board(image, game)
        if reading.status == "ok":
            assert str(reading.board) == board
            right += 1
        if not board:
            assert reading.status == "no_board"
    assert right == 36


@pytest.mark.slow
def test_real_pictures_turned_and_rescaled(reference):
    rng, outcomes = Random(0), []
    for image, game, board in list(real_pictures(reference)) * 3:
        side = round(np.hypot(*image.shape[:2]) * (scale := rng.uniform(0.7, 1.3)))
        centre = np.array(image.shape[1::-1]) / 2
        turn = cv2.getRotationMatrix2D(tuple(centre), rng.uniform(0, 360), scale)
        turn[:, 2] += side / 2 - centre
        outcome = verdict(cv2.warpAffine(image, turn, (side, side)), game)
        assert str(outcome) in (board, "unsure", "no_board")
        outcomes += [str(outcome) == board] if board else []
    assert np.mean(outcomes) >= 0.9


@pytest.mark.slow
def test_random_styles_and_cameras():
    scores = trial(load_model(), FONTS, 50)
    assert sum(kind["wrong"] for kind in scores.values()) == 0
    assert scores["screenshots"]["right"] >= 40
    assert scores["fair_photos"]["right"] >= 35


@pytest.mark.parametrize("code", ["en", "de", "sv"])
def test_the_whole_alphabet(code):
    game, rng = load_game(language=code), Random(code)
    for letters in (game.alphabet[:16], game.alphabet[-16:]):
        board = Board(letters, HASTIER.bonuses)
        image = shown(board, game.language)
        assert verdict(image, game) == board
        photo = photograph(rng, on_desk(rng, image, 70, rng.uniform(0, 360), 0.15), 70, 0.3)
        assert verdict(photo, game) == board


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("mirror", [1, -1])
def test_every_orientation_with_no_bonus_to_go_by(turns, mirror):
    board = Board("nosihzxonsmwaeud")
    assert verdict(np.rot90(shown(board)[::mirror], turns)) == board


def test_a_bonus_on_every_tile():
    board = Board(HASTIER.letters, (Bonus.DL, Bonus.TW, Bonus.TL, Bonus.DW) * 4)
    assert verdict(shown(board)) == board


def test_lit_tiles_whose_badges_are_all_orange():
    image = shown(CUPOLAS, style=replace(STYLE, lit_badges=True), swipe=(8, 9, 5, 0, 1, 2, 3))
    assert verdict(image) == CUPOLAS


def test_a_small_board_on_a_large_desktop():
    desktop = np.full((1600, 2560, 3), 200, np.uint8)
    window = cv2.resize(shown(HASTIER), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    desktop[900 : 900 + window.shape[0], 2000 : 2000 + window.shape[1]] = window
    assert verdict(desktop) == HASTIER


@pytest.mark.parametrize("rows", [2.9, 3.1, 3.5, 3.65])
@pytest.mark.parametrize("padding", [0, 200])
def test_a_cut_off_board_is_never_ok(rows, padding):
    cut = shown(CUPOLAS)[: HEADER + MARGIN + round(rows * PITCH)]
    allowed = ["no_board", "unsure"] if padding and rows > 3.4 else ["no_board"]
    assert verdict(np.pad(cut, [(0, padding), (0, 0), (0, 0)])) in allowed


@pytest.mark.parametrize(("within", "radius"), [((0.5, 0.6), 34), ((0.13, 0.13), 20)])
def test_a_covered_letter_or_badge_is_the_doubtful_tile(within, radius):
    image, (x, y) = shown(HASTIER), place(9, within)
    cv2.circle(image, (x, y + HEADER), radius, (215, 165, 140), cv2.FILLED)
    reading = read_board(image, RUZZLE)
    assert (reading.status, reading.doubtful) == ("unsure", (9,))
    assert "Row 3, column 2" in reading.reason


@pytest.mark.parametrize(("letter", "reason"), [("ö", "Ö, which English lacks"), ("ж", "not a")])
def test_a_letter_outside_the_language(letter, reason):
    other = Language("xx", "Other", ENGLISH.values | {letter: 4})
    reading = read_board(shown(Board([letter, *HASTIER.letters[1:]]), other), RUZZLE)
    assert (reading.status, reading.doubtful) == ("unsure", (0,))
    assert reason in reading.reason


def test_a_crossed_dented_or_flat_outline_is_no_grid():
    square = np.array([[0, 0], [9, 0], [9, 9], [0, 9]])
    assert _is_convex(square)
    assert _is_convex(square[::-1])
    assert not _is_convex(square[[0, 1, 3, 2]])
    assert not _is_convex(np.array([[0, 0], [9, 0], [2, 2], [0, 9]]))
    assert not _is_convex(square * [1, 0])


def test_other_grids_are_not_ok():
    board = render_board([Tile(letter.upper(), 1) for letter in HASTIER.letters], STYLE)
    five_rows = np.vstack([board[:-MARGIN], board[-MARGIN - PITCH :]])
    assert "Ruzzle itself has no 5x4 board" in read_board(five_rows, RUZZLE).reason
    assert verdict(render_board([Tile(str(n % 8 + 2), 1) for n in range(16)], STYLE)) == "no_board"
    assert verdict(render_board([Tile(" ", 1)] * 16, STYLE)) == "no_board"
    assert verdict(shown(Board(HASTIER.letters), style=replace(STYLE, value_height=0))) == "unsure"
    assert verdict(np.hstack([shown(HASTIER), shown(CUPOLAS)])) == "unsure"


@pytest.mark.parametrize("shape", [(1, 1), (3, 5000), (480, 640)])
def test_noise_and_blanks_hold_no_board(shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert verdict(noise) == verdict(noise * 0) == "no_board"


def test_the_network_is_small_and_its_sums_are_exact():
    assert SHIPPED_WEIGHTS.stat().st_size < 1_000_000
    model = load_model()
    for layer in model.letters + model.bonuses + model.dice:
        assert np.abs(layer.weights.astype(int)).sum(axis=(1, 2, 3)).max() * 255 < 2**24

    crop = bonus_crops(straighten(shown(HASTIER)[HEADER:], CORNERS))[0]
    values = crop.astype(np.int64) - 128
    for layer, (kernel, stride, padding) in zip(model.bonuses, GEOMETRY, strict=True):
        padded = np.pad(values, [(padding, padding), (padding, padding), (0, 0)])
        starts = range(0, len(padded) - kernel + 1, stride)
        patches = [[padded[y : y + kernel, x : x + kernel] for x in starts] for y in starts]
        sums = np.einsum("yxijc,oijc->yxo", patches, layer.weights.astype(np.int64))
        scores = sums.astype(np.float32) * layer.scale + layer.bias
        values = np.rint(scores).clip(0, 255).astype(np.int64)
    assert logits(model.bonuses, crop[None]).tolist() == scores[0].tolist()


def test_saved_weights_load_again_and_hold_no_clock_time(tmp_path):
    save_model(load_model(), path := tmp_path / "weights.npz")
    with ZipFile(path) as saved, ZipFile(SHIPPED_WEIGHTS) as shipped:
        assert {entry.date_time for entry in saved.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        assert saved.namelist() == shipped.namelist()
        assert all(saved.read(name) == shipped.read(name) for name in saved.namelist())
    assert np.array_equal(load_model(path).dice[-1].bias, load_model().dice[-1].bias)
