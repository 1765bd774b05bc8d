"""Find where in a picture a four-by-four board may be."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product

import cv2
import numpy as np

from wordkiln.ruzzle.rules.board import SIDE, TILES
from wordkiln.ruzzle.vision.blobs import find_blobs
from wordkiln.ruzzle.vision.crops import UNIT_SQUARE, Pixels, Points
from wordkiln.ruzzle.vision.lattice import Cells, Pool, Transform, project

# The longer side at which to search. The second finds a small board in a large picture.
SEARCH_SIZES = (640, 1600)
ENOUGH_TILES = 14  # to read a grid at once, before the other masks have been tried
MOST_STRAY_TILES = 2  # buttons and the like that happen to line up with a board
MAY_BE_CLIPPED = 0.15  # of an outer cell, which leaves its letter whole
MOST_RESIDUAL = 0.06  # in pitches


class Flaw(Enum):
    CUT_OFF = auto()
    TOO_LARGE = auto()


@dataclass(frozen=True)
class Grid:
    corners: Points  # clockwise, starting at any corner
    tiles_seen: int
    flaw: Flaw | None = None

    def overlaps(self, other: "Grid", pitches: float) -> bool:
        """Whether each corner is within this many pitches of one of the other's."""
        apart = np.linalg.norm(self.corners[:, None] - other.corners, axis=2).min(axis=1)
        return bool(apart.max() < pitches * cv2.arcLength(self.corners, True) / (4 * SIDE))


def find_grids(image: Pixels) -> Iterator[list[Grid]]:
    """Lists of candidates, from the quickest and surest to the last resort."""
    longest = max(image.shape[:2])
    for size in SEARCH_SIZES:
        yield from _search(image, min(size / longest, 2))
        if longest < 1.2 * size:
            return


def _search(image: Pixels, scale: float) -> Iterator[list[Grid]]:
    if min(image.shape[:2]) * scale < 8 * SIDE:
        return
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=method)
    pool = Pool()
    weak: list[Grid] = []
    for blobs in find_blobs(small):
        known = len(pool.blobs)
        pool.add(blobs)
        lattices = pool.lattices(first_seed=known)
        grids = [grid for each in lattices for grid in _grids(pool, each, small.shape, scale)]
        weak += [grid for grid in grids if grid.tiles_seen < ENOUGH_TILES]
        yield [grid for grid in grids if grid.tiles_seen >= ENOUGH_TILES]
    yield sorted(weak, key=lambda grid: -grid.tiles_seen)


def _grids(pool: Pool, lattice: Cells, shape: tuple[int, ...], scale: float) -> Iterator[Grid]:
    """A grid for each placing of a board that takes in the most of this lattice."""
    columns, rows = (range(min(axis) - 1, max(axis)) for axis in zip(*lattice, strict=True))
    windows = [_window(lattice, left, top) for left, top in product(columns, rows)]
    most = max(map(len, windows))
    for cells in (window for window in windows if len(window) == most):
        transform = _careful_fit(pool, cells)
        inner = project(transform, UNIT_SQUARE * (SIDE - 2 * MAY_BE_CLIPPED) + MAY_BE_CLIPPED - 0.5)
        flaw = None
        if len(lattice) - most > MOST_STRAY_TILES:
            flaw = Flaw.TOO_LARGE
        elif (inner < -0.5).any() or (inner > np.array(shape[1::-1]) - 0.5).any():
            flaw = Flaw.CUT_OFF
        corners = (project(transform, UNIT_SQUARE * SIDE - 0.5) + 0.5) / scale - 0.5
        # Rounded, so that the last bits of the fit, which vary by processor, change nothing.
        corners = (corners * 2).round().astype(np.float32) / 2
        if np.isfinite(corners).all() and _is_convex(corners):
            yield Grid(corners, most, flaw)
        if flaw is Flaw.TOO_LARGE:
            return


def _is_convex(corners: Points) -> bool:
    """Not `isContourConvex`, which is undefined for the crossed outline that a wild fit gives."""
    dx, dy = (np.roll(corners, -1, axis=0) - corners).T
    turns = dx * np.roll(dy, -1) - dy * np.roll(dx, -1)
    return bool((turns > 0).all() or (turns < 0).all())


def _window(cells: Cells, left: int, top: int) -> Cells:
    places = product(range(SIDE), repeat=2)
    return {(x, y): cells[x + left, y + top] for x, y in places if (x + left, y + top) in cells}


def _careful_fit(pool: Pool, cells: Cells) -> Transform:
    """Fit without the blobs that the picture's edge has cut or a badge has pulled aside."""
    whole = {cell: index for cell, index in cells.items() if not pool.blobs[index].at_edge}
    cells = whole if len(whole) >= min(TILES // 2, len(cells) - SIDE) else cells
    transform = pool.fit(cells)
    members = list(cells.values())
    errors = project(transform, np.array(list(cells))) - pool.centres[members]
    close = np.linalg.norm(errors, axis=1) < MOST_RESIDUAL * pool.sides[members]
    if close.all() or close.sum() < TILES * 2 // 3:
        return transform
    return pool.fit({cell: cells[cell] for cell, keep in zip(cells, close, strict=True) if keep})
