"""Straighten a board, and cut out what each network looks at. Training uses the same cuts."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wordkiln.stages.ruzzle.rules.board import USUAL_SHAPE, Shape

Pixels = NDArray[Any]  # uint8, rows by columns, and by RGB unless it is grey or a mask
Points = NDArray[Any]  # one (x, y) a row

PITCH = 80  # pixels from one tile to the next in a straightened board
MARGIN = 10  # kept around the board, since badges overhang their tiles
CROP = 48
UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
ORIENTATIONS = 8  # four turns, and the same in a mirror

# Rows and columns of a cell that show its badge and its border; the letter between is left out.
BONUS_LINES = np.r_[-6:32, 68:78]


def outline(shape: Shape) -> Points:
    """The corners of a board, in pitches."""
    return UNIT_SQUARE * np.array(shape[::-1], np.float32)


def straighten(
    image: Pixels, corners: Points, shape: Shape = USUAL_SHAPE, pitch: int = PITCH
) -> Pixels:
    """The board seen square on. `corners` go clockwise round the cells from top left."""
    pitches = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1) / (*shape, *shape)
    shrink = min(int(pitches.min()) // pitch, *image.shape[:2])
    if shrink > 1:  # warping alone would skip pixels, and turn a screen's pattern into moiré
        height, width = image.shape[0] // shrink, image.shape[1] // shrink
        whole_blocks = image[: height * shrink, : width * shrink]
        image = cv2.resize(whole_blocks, (width, height), interpolation=cv2.INTER_AREA)
        corners = (corners + 0.5) / shrink - 0.5
    square = outline(shape) * pitch + MARGIN - 0.5
    transform = cv2.getPerspectiveTransform(square, corners.astype(np.float32))
    # Not warpPerspective, whose last bit varies by processor. On 32nds of a pixel, this is exact.
    down, along = (np.arange(side * pitch + 2 * MARGIN, dtype=np.float32) for side in shape)
    x, y, depth = (a * along + (b * down + c)[:, None] for a, b, c in transform.astype(np.float32))
    x, y = (np.rint(axis / depth * 32) / 32 for axis in (x, y))
    return cv2.remap(image, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def reorient(corners: Points, orientation: int) -> Points:
    """The corners of a board that shows in this orientation, listed from its true top left."""
    return np.roll(corners[::-1] if orientation >= 4 else corners, -orientation, axis=0)


def cells_of(board: Pixels) -> Pixels:
    return split(board[MARGIN:-MARGIN, MARGIN:-MARGIN], PITCH)


def letter_crops(board: Pixels) -> Pixels:
    """Each cell in grey, stretched to full contrast: tile by row by column by one channel."""
    grey = cv2.cvtColor(board[MARGIN:-MARGIN, MARGIN:-MARGIN], cv2.COLOR_RGB2GRAY)
    size = [side // PITCH * CROP for side in grey.shape[::-1]]
    small = cv2.resize(grey, size, interpolation=cv2.INTER_AREA)
    cells = split(small[..., None]).astype(np.int32)
    face = cells[:, CROP // 6 : -CROP // 6, CROP // 6 : -CROP // 6]
    low, high = face.min(axis=(1, 2), keepdims=True), face.max(axis=(1, 2), keepdims=True)
    stretched: Pixels = 32 + (cells - low) * 192 // np.maximum(high - low, 16)
    return stretched.clip(0, 255).astype(np.uint8)


def bonus_crops(board: Pixels) -> Pixels:
    """Each cell's badge and border, in colours balanced on the board's own white."""
    sample = np.sort(board[MARGIN:-MARGIN:5, MARGIN:-MARGIN:5].reshape(-1, 3), axis=0)
    black = int(sample[len(sample) // 50].min())
    white = sample[len(sample) * 9 // 10].astype(np.int32) - black
    white = np.maximum(white, max(white.max() // 2, 16))  # coloured tiles are not a colour cast
    levels = (np.arange(256)[:, None] - black) * 224 // white
    rows, columns = (
        (np.arange(MARGIN, side - MARGIN, PITCH)[:, None] + BONUS_LINES).ravel()
        for side in board.shape[:2]
    )
    balanced = cv2.LUT(board[rows][:, columns], levels.clip(0, 255).astype(np.uint8)[None])
    return split(balanced)


def split(sheet: Pixels, side: int = CROP) -> Pixels:
    """Cut a sheet into its square cells, row by row."""
    cells = sheet.reshape(len(sheet) // side, side, -1, side, sheet.shape[-1]).swapaxes(1, 2)
    return cells.reshape(-1, *cells.shape[2:])
