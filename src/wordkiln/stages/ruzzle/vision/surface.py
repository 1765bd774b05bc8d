"""Tell tiles from bare ground by comparing a board with itself, whatever its theme."""

from typing import NamedTuple

import cv2
import numpy as np

from wordkiln.core.arrays import Flags
from wordkiln.stages.ruzzle.vision.crops import MARGIN, PITCH, Pixels, cells_of, split, straighten
from wordkiln.stages.ruzzle.vision.finding.grid import Grid
from wordkiln.stages.ruzzle.vision.finding.lattice import project
from wordkiln.stages.ruzzle.vision.network import Scores

CELL = 20  # pixels a side in a thumbnail, which is enough for colours and outlines
RIM = np.pad(np.zeros((12, 12), bool), 4, constant_values=True)  # of a cell, clear of its letter
LIP = 5  # lines of a cell: the gap and the start of its tile, short of the letter
LEAST_TOLERANCE = 10  # in levels, between colours that count as the same
OVERHANG = 0.12  # in pitches, that a board's own frame and shadows may reach beyond it
LIKE_TILE, LIKE_LIP = 0.4, 0.65  # correlations with the usual tile's


def bareness(board: Pixels, lettered: Flags) -> Scores:
    """For each cell of a straightened board, the share that has the colour of the gaps."""
    cells = split(_thumbnail(board, PITCH), CELL)
    if lettered.all() or not lettered.any():
        return np.zeros(len(cells))
    usual = np.median(cells[lettered.ravel()], axis=0)
    gap = np.median(usual[[0, 0, -1, -1], [0, -1, 0, -1]], axis=0)
    face = np.median(usual[4:-4, 4:-4], axis=(0, 1))
    tolerance = max(LEAST_TOLERANCE, abs(face - gap).max() / 3)
    shares: Scores = (abs(cells[:, 2:-2, 2:-2] - gap).max(axis=3) < tolerance).mean(axis=(1, 2))
    return shares


class Finish(NamedTuple):
    """How a board's usual tile is drawn."""

    face: Scores  # red, green and blue
    gap: Scores
    rounding: float  # in pitches: how much further in the face starts at a corner than at a side


def finish(board: Pixels) -> Finish:
    corners = cells_of(board)[:, : PITCH // 5, : PITCH // 3]  # the top left, clear of the letter
    usual = np.sort(corners, axis=0)[len(corners) // 2].astype(int)
    face = usual[-1, -1]
    is_face = abs(usual - face).max(axis=2) <= LEAST_TOLERANCE
    corner, side = (np.cumprod(line[::-1]).sum() for line in (is_face.diagonal(), is_face[:, -1]))
    is_parted = side < len(usual) - 1  # by a gap, and not by a mere rule
    return Finish(face, usual[0, 0], float(side - corner) / PITCH if is_parted else 0)


class Surroundings:
    """A grid and the ring of cells round it, which together are `wider`."""

    def __init__(self, image: Pixels, wider: Grid) -> None:
        self._image, self._wider = image, wider
        board = straighten(image, wider.corners, wider.shape, pitch=2 * CELL)
        grey = cv2.cvtColor(_thumbnail(board, 2 * CELL), cv2.COLOR_RGB2GRAY).astype(np.float32)
        self._cells = split(grey[..., None], CELL).reshape(*wider.shape, CELL, CELL)

    def like_tiles(self, lettered: Flags) -> Flags:
        """Which cells resemble the lettered ones, be they lighter or darker.

        The middle counts as well as the rim, since overexposure can leave nothing but the letters.
        """
        alike = np.zeros(self._wider.shape, bool)
        for part in (self._cells[..., RIM], self._cells[..., ~RIM]):
            alike |= abs(_correlation(part, part[1:-1, 1:-1][lettered].mean(axis=0))) > LIKE_TILE
        return alike

    def board_goes_on(self) -> bool:
        """Whether tiles begin along most of a side, though too cut or covered to show letters."""
        return any(self._tiles_begin(turns).mean() > 0.5 for turns in range(4))

    def _tiles_begin(self, turns: int) -> Flags:
        cells = np.rot90(np.rot90(self._cells, turns), turns, axes=(2, 3))
        lips, usual = cells[0, 1:-1, -LIP:], cells[1:-1, 1:-1, -LIP:].mean(axis=(0, 1))
        rows, columns = np.indices(self._wider.shape) + 0.5
        middles = np.rot90(np.dstack([columns, rows]), turns)[:2, 1:-1]
        reach = 0.5 - LIP / CELL
        begun = self._wider.shows(self._image, middles[0] + reach * (middles[1] - middles[0]))
        # Also line by line, or a plain border round the board would pass for tiles.
        for axes in ((-2, -1), -1):
            these, that = (x - x.mean(axis=axes, keepdims=True) for x in (lips, usual))
            begun &= _correlation(these.reshape(len(these), -1), that.ravel()) > LIKE_LIP
            begun &= these.std(axis=(1, 2)) > that.std() / 2
        return begun


def edge_cuts_tiles(image: Pixels, grid: Grid, face: Scores) -> bool:
    """Whether the picture ends just beyond two sides, and on one runs through tiles or letters.

    That is how a board with no gaps, or no tiles at all, shows that it goes on.
    """
    frame = np.pad(np.zeros(np.subtract(image.shape[:2], 2), bool), 1, constant_values=True)
    rows, columns = np.nonzero(frame)
    places = project(np.linalg.pinv(grid.transform), np.column_stack([columns, rows]))
    is_face = abs(image[rows, columns] - face).max(axis=1) < 2 * LEAST_TOLERANCE
    is_close, is_cut = [False, False], False
    for axis, (along, across) in enumerate((places.T, places.T[::-1])):
        for depth in (-across, across - grid.shape[axis]):
            ring = (depth > OVERHANG) & (depth < 1)
            cells = [is_face[ring & (np.floor(along) == x)] for x in range(grid.shape[1 - axis])]
            is_close[axis] |= all(map(len, cells))
            is_cut |= 2 * sum(0.3 * len(x) < x.sum() < len(x) for x in cells) > len(cells)
    return all(is_close) and is_cut


def _thumbnail(board: Pixels, pitch: int) -> Pixels:
    cells, scale = board[MARGIN:-MARGIN, MARGIN:-MARGIN], CELL / pitch
    return cv2.resize(cells, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def _correlation(rows: Scores, other: Scores) -> Scores:
    rows, other = (x - x.mean(axis=-1, keepdims=True) for x in (rows, other))
    sizes = np.linalg.norm(rows, axis=-1) * np.linalg.norm(other)
    correlation: Scores = (rows * other).sum(axis=-1) / (sizes + 1)
    return correlation
