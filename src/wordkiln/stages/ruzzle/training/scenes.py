"""Whole pictures of a board: a phone's screen, that phone on a desk, and the shipped samples."""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image

from wordkiln.stages.ruzzle.rules.board import Board
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.training.camera import photograph, smooth_noise
from wordkiln.stages.ruzzle.training.dice import render_dice
from wordkiln.stages.ruzzle.training.render import PITCH, Tile, render_board
from wordkiln.stages.ruzzle.training.style import BLACK, Style, classic_style, mix
from wordkiln.stages.ruzzle.vision.classes import Look
from wordkiln.stages.ruzzle.vision.crops import Pixels

HEADER = 170
FOOTER = 110
BEZEL = 22

SCREENSHOT = "3LRECH2LU3LLATA2WEI3WS2WRTLV"
PHOTO = "2WSL2WANU3LE3LOS3WC2LPIDFHPE"
MID_SWIPE = "WOR2LDSKIL2WETAN3LMQUE"
SWIPE = (5, 6, 7, 11)


def screen(board: Board, style: Style, swipe: Sequence[int] = ()) -> Pixels:
    """The board under a header which says that it is rendered."""
    values = [sum(board.language.values[letter] for letter in tile) for tile in board.letters]
    tiles = list(map(Tile, board.faces(), values, board.bonuses))
    if style.look is Look.BOGGLE:
        drawn = render_dice(Random(str(board)), tiles, style, board.shape)
    else:
        drawn = render_board(tiles, style, swipe, board.shape)
    image = np.full((HEADER + len(drawn) + FOOTER, *drawn.shape[1:]), style.background, np.uint8)
    image[HEADER:-FOOTER] = drawn
    image[:60] = image[84 : HEADER - 6, 28:-28] = mix(style.background, BLACK, 0.3)
    font = cv2.FONT_HERSHEY_DUPLEX
    cv2.putText(image, "Rendered sample", (28, 40), font, 0.9, (255, 255, 255), 1, cv2.LINE_AA)
    return image


def on_desk(
    rng: Random,
    shown: Pixels,
    pitch: float,
    degrees: float,
    slant: float = 0,
    size: tuple[int, int] = (640, 480),
) -> Pixels:
    """A phone with its board in the middle of the frame.

    Across the board, depth changes by the share `slant`, in a random direction.
    """
    phone = np.pad(shown, [(BEZEL, BEZEL), (BEZEL, BEZEL), (0, 0)], constant_values=25)
    phone = cv2.GaussianBlur(phone, (0, 0), 0.35 * PITCH / pitch)  # warping does not filter
    width, height = shown.shape[1], len(shown) - HEADER - FOOTER
    centred = np.eye(3)
    centred[:2, 2] = -BEZEL - width / 2, -BEZEL - HEADER - height / 2
    lean = rng.uniform(0, math.tau)
    tilted = np.eye(3)
    tilted[2, :2] = np.array([math.cos(lean), math.sin(lean)]) * slant / width
    placed = np.vstack([cv2.getRotationMatrix2D((0, 0), degrees, pitch / PITCH), [0, 0, 1]])
    placed[:2, 2] = np.array(size) / 2
    grain = smooth_noise(rng, size[::-1], 40)[..., :1] * 25 + smooth_noise(rng, size[::-1], 3) * 30
    desk = (grain + np.array([95, 70, 45])).astype(np.uint8)
    transform = placed @ tilted @ centred
    scene: Pixels = cv2.warpPerspective(
        phone, transform, size, desk, borderMode=cv2.BORDER_TRANSPARENT
    )
    return scene


def write_samples(folder: Path, font: Path) -> None:
    """The pictures that ship in `captures/`."""
    game, style, rng = load_game(), classic_style(font), Random(1)
    folder.mkdir()

    shown = screen(parse_board(SCREENSHOT, game), style)
    Image.fromarray(shown).save(folder / "rendered-screenshot.png", optimize=True)

    shown = screen(parse_board(PHOTO, game), style)
    photo = photograph(rng, on_desk(rng, shown, 78, 17, 0.2, (640, 800)), 78, harshness=0.5)
    Image.fromarray(photo).save(folder / "rendered-photo.jpg", quality=80)

    shown = screen(parse_board(MID_SWIPE, game), style, SWIPE)
    Image.fromarray(shown).save(folder / "rendered-mid-swipe.webp", quality=85)
