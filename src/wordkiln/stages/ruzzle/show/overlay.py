"""A capture with what was read drawn on it, as SVG round a small JPEG."""

import base64
import io

import cv2
import numpy as np
from PIL import Image

from wordkiln.core.svg import Element, element
from wordkiln.stages.ruzzle.rules.board import Board, Bonus
from wordkiln.stages.ruzzle.show.diagrams import (
    BONUS_COLOURS,
    GUESS,
    INK,
    board_picture,
    picture,
    tag,
)
from wordkiln.stages.ruzzle.show.wording import TROUBLES
from wordkiln.stages.ruzzle.vision.crops import UNIT_SQUARE, Pixels, Points, outline
from wordkiln.stages.ruzzle.vision.finding.lattice import project
from wordkiln.stages.ruzzle.vision.reading import Reading, Status

LONGER_SIDE = 560
JPEG_QUALITY = 60
SURROUNDINGS = 0.22  # kept on each side of a board, as a share of its size
SURE = "#22c55e"
LEGIBLE_TAG = 22  # on a phone. It is kept to where the tiles are large enough to hold it.


def overlay(reading: Reading, image: Pixels | None) -> str:
    """With no picture to draw on, the board alone, or else the status."""
    label = f"Read as {reading.board}" if reading.board else "No board was read"
    if reading.board and (image is None or reading.corners is None):
        return board_picture(reading.board, label, reading.doubtful)
    if image is None:
        return picture(320, 44, label, _banner(reading.status, 320))
    corners = np.array(reading.corners or [(0, 0)], float)
    if reading.board:
        image, corners = _crop_to_board(image, corners)
    scale = LONGER_SIDE / max(image.shape[:2])
    width, height = (max(1, round(side * scale)) for side in image.shape[1::-1])
    parts = [_photo(image, width, height)]
    if reading.board:
        parts += _marks(reading.board, reading.doubtful, corners * scale)
    if reading.status is not Status.OK:
        parts += _banner(reading.status, width)
    return picture(width, height, label, parts)


def _crop_to_board(image: Pixels, corners: Points) -> tuple[Pixels, Points]:
    margin = np.ptp(corners, axis=0) * SURROUNDINGS
    left, top = np.maximum(corners.min(axis=0) - margin, 0).astype(int)
    right, bottom = (corners.max(axis=0) + margin).astype(int)
    return image[top:bottom, left:right], corners - (left, top)


def _photo(image: Pixels, width: int, height: int) -> Element:
    photo = Image.fromarray(image)
    photo.thumbnail((width, height), Image.Resampling.LANCZOS, reducing_gap=None)
    photo.save(jpeg := io.BytesIO(), "JPEG", quality=JPEG_QUALITY, optimize=True)
    address = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    return element("image", width=width, height=height, preserveAspectRatio="none", href=address)


def _marks(board: Board, doubtful: tuple[int, ...], corners: Points) -> list[Element]:
    """An outline round each tile, and a tag at its foot that leaves the real letter in view."""
    corners = corners.astype(np.float32)
    transform = cv2.getPerspectiveTransform(outline(board.shape), corners)
    pitch = cv2.arcLength(corners, True) / (2 * sum(board.shape))
    size = max(6, round(max(0.22 * pitch, min(LEGIBLE_TAG, 0.34 * pitch))))
    outlines, tags = [], []
    for tile, face in enumerate(board.faces(doubtful)):
        row, column = divmod(tile, board.shape.columns)
        places = np.vstack([UNIT_SQUARE * 0.9 + 0.05, [0.5, 0.88]]) + np.array([column, row])
        # To an eighth first: a point exactly between two pixels must round alike on any machine.
        *border, (x, y) = ((project(transform, places) * 8).round() // 8).astype(int).tolist()
        unsure = tile in doubtful
        points = " ".join(f"{x},{y}" for x, y in border)
        pen = {"stroke": GUESS if unsure else SURE, "stroke_width": 5 if unsure else 2}
        outlines.append(element("polygon", points=points, fill="none", **pen))
        bonus = board.bonuses[tile]
        words = f"{bonus} {face or '.'}".strip()
        tags += tag(words, x, y, size, BONUS_COLOURS.get(bonus, INK))
    return outlines + tags


def _banner(status: Status, width: int) -> list[Element]:
    return tag(TROUBLES[status], width // 2, 22, 22, BONUS_COLOURS[Bonus.TW])
