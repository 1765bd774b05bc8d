"""Boards and pictures that the Ruzzle tests share."""

from dataclasses import replace
from pathlib import Path

import cv2
import matplotlib
import numpy as np

from wordkiln.core.bundle import bundled
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.training.fonts import Fonts
from wordkiln.stages.ruzzle.training.scenes import screen
from wordkiln.stages.ruzzle.training.style import classic_style
from wordkiln.stages.ruzzle.vision.reader import read_board

RUZZLE = load_game()
ENGLISH = RUZZLE.language
HASTIER = parse_board("3LRECH2LU3LLATA2WEI3WS2WRTLV", RUZZLE)
CUPOLAS = parse_board("2WSL2WANU3LE3LOS3WC2LPIDFHPE", RUZZLE)
FONT = Path(matplotlib.get_data_path()) / "fonts" / "ttf" / "DejaVuSans-Bold.ttf"
FONTS = Fonts([FONT], [FONT.with_name("DejaVuSans.ttf")], [FONT.with_name("DejaVuSerif-Bold.ttf")])
STYLE = classic_style(FONT)
SCREENSHOT = bundled("captures/rendered-screenshot.png")  # of HASTIER
PHOTO = bundled("captures/rendered-photo.jpg")  # of CUPOLAS


def shown(board, language=ENGLISH, style=STYLE, swipe=()):
    return screen(replace(board, language=language), style, swipe)


def verdict(image, game=RUZZLE):
    """The board if it is `ok`, and otherwise the status."""
    reading = read_board(np.ascontiguousarray(image), game)
    return reading.board if reading.status == "ok" else reading.status


def write_video(path, frames):
    codec = cv2.VideoWriter.fourcc(*("mp4v" if path.suffix == ".mp4" else "MJPG"))
    writer = cv2.VideoWriter(str(path), codec, 15, frames[0].shape[1::-1])
    for frame in frames:
        writer.write(cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))
    writer.release()
    return path
