"""Find where in a picture a board may be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from wordkiln.core.arrays import Flags
from wordkiln.stages.ruzzle.rules.board import SIDE, SIDES, Shape
from wordkiln.stages.ruzzle.vision.crops import Pixels, Points, outline, reorient
from wordkiln.stages.ruzzle.vision.finding.blobs import find_blobs
from wordkiln.stages.ruzzle.vision.finding.lattice import BlobPool, Cells, Transform, project
from wordkiln.stages.ruzzle.vision.finding.marks import find_letters

# The longer side at which to search. The second finds a small board in a large picture.
SEARCH_SIZES = (640, 1600)
ENOUGH_TILES = 14  # to read a grid at once, before the other masks have been tried
FEWEST_TILES = 7  # of a lattice, in a game with no smaller board than the usual
MOST_STRAY_TILES = 2  # buttons and the like that happen to line up with a side of a board
MAY_BE_CLIPPED = 0.2  # of an outer cell, which leaves its letter whole
MOST_RESIDUAL = 0.06  # in pitches


@dataclass(frozen=True, eq=False)
class Grid:
    corners: Points  # round the cells, from the top left and along the first row
    shape: Shape
    centres: Points  # of the shapes that were taken for tiles
    is_outlined: bool = True  # those shapes were tiles, and not just letters

    @cached_property
    def transform(self) -> Transform:
        """From pitches to pixels."""
        return cv2.getPerspectiveTransform(outline(self.shape), self.corners)

    @cached_property
    def seen(self) -> Flags:
        """Whether each cell holds the shape of a tile."""
        places = np.floor(project(np.linalg.pinv(self.transform), self.centres)).astype(int)
        columns, rows = places[((places >= 0) & (places < self.shape[::-1])).all(axis=1)].T
        seen = np.zeros(self.shape, bool)
        seen[rows, columns] = True
        return seen

    @property
    def stretch(self) -> float:
        """How much wider than tall a cell is."""
        sides = np.linalg.norm(self.corners - np.roll(self.corners, 1, axis=0), axis=1)
        return float(sides[1::2].sum() * self.shape.rows / (sides[::2].sum() * self.shape.columns))

    def overlaps(self, other: Self, pitches: float) -> bool:
        """Whether each corner is within this many pitches of one of the other's."""
        apart = np.linalg.norm(self.corners[:, None] - other.corners, axis=2).min(axis=1)
        pitch = cv2.arcLength(self.corners, True) / (2 * sum(self.shape))
        return bool(apart.max() < pitches * pitch)

    def turned(self, orientation: int) -> "Grid":
        shape = Shape(*self.shape[::-1]) if orientation % 2 else self.shape
        return replace(self, corners=reorient(self.corners, orientation), shape=shape)

    def grown(self, top: int, bottom: int, left: int, right: int) -> "Grid | None":
        """With this many more lines on each side, unless that takes it past the horizon."""
        shape = Shape(self.shape.rows + top + bottom, self.shape.columns + left + right)
        grid = _grid(project(self.transform, outline(shape) - (left, top)), shape, self.centres)
        return grid and replace(grid, is_outlined=self.is_outlined)

    def is_cut_off(self, image: Pixels) -> bool:
        inset = MAY_BE_CLIPPED * np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]])
        return not self.shows(image, outline(self.shape) + inset).all()

    def shows(self, image: Pixels, places: Points) -> Flags:
        """Whether each of these places, in pitches, lies within the picture."""
        pixels = project(self.transform, places) + 0.5
        return np.asarray(((pixels >= 0) & (pixels <= image.shape[1::-1])).all(axis=1))


def find_grids(image: Pixels, sizes: Sequence[Shape]) -> Iterator[list[Grid]]:
    """Lists of candidates, from the quickest and surest to the last resort."""
    longest = max(image.shape[:2])
    for size in SEARCH_SIZES:
        yield from _search(image, min(size / longest, 2), sizes)
        if longest < 1.2 * size:
            return


def find_letter_grids(image: Pixels, sizes: Sequence[Shape]) -> list[Grid]:
    """Candidates that go by upright letters, and need no tiles. The fullest comes first."""
    scale = min(SEARCH_SIZES[-1] / max(image.shape[:2]), 1)
    if min(image.shape[:2]) * scale < 8 * SIDE:
        return []
    pool = BlobPool(has_perspective=False)
    pool.add(find_letters(_resized(image, scale)))
    grids = (replace(grid, is_outlined=False) for grid in _new_grids(pool, 0, scale, sizes))
    return sorted(grids, key=lambda grid: -len(grid.centres))


def _search(image: Pixels, scale: float, sizes: Sequence[Shape]) -> Iterator[list[Grid]]:
    if min(image.shape[:2]) * scale < 8 * SIDE:
        return
    pool = BlobPool()
    weak: list[Grid] = []
    for blobs in find_blobs(_resized(image, scale)):
        known = len(pool.blobs)
        pool.add(blobs)
        grids = _new_grids(pool, known, scale, sizes)
        strong = [grid for grid in grids if _is_strong(grid, sizes)]
        weak += [grid for grid in grids if grid not in strong]
        yield strong
    yield sorted(weak, key=lambda grid: -len(grid.centres))


def _resized(image: Pixels, scale: float) -> Pixels:
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=method)


def _new_grids(pool: BlobPool, first_seed: int, scale: float, sizes: Sequence[Shape]) -> list[Grid]:
    fewest = FEWEST_TILES if min(size.tiles for size in sizes) >= SIDE**2 else SIDES[0] ** 2
    lattices = [_without_strays(x) for x in pool.lattices(first_seed) if len(x) >= fewest]
    return [grid for cells in lattices if (grid := _bounding_grid(pool, cells, scale))]


def _is_strong(grid: Grid, sizes: Sequence[Shape]) -> bool:
    is_dealt = sorted(grid.shape) in map(sorted, sizes)
    return is_dealt and len(grid.centres) >= min(ENOUGH_TILES, grid.shape.tiles - 1)


def _without_strays(cells: Cells) -> Cells:
    """Drop thinly filled outer lines. The reader takes back any that show a letter."""
    for axis in (0, 1):
        while np.ptp(lines := [cell[axis] for cell in cells]) >= SIDE:
            thinnest = min(min(lines), max(lines), key=lines.count)
            if lines.count(thinnest) > MOST_STRAY_TILES:
                break
            cells = {cell: index for cell, index in cells.items() if cell[axis] != thinnest}
    return cells


def _bounding_grid(pool: BlobPool, cells: Cells, scale: float) -> Grid | None:
    """The smallest grid that holds these cells."""
    places = np.array(list(cells))
    columns, rows = (np.ptp(places, axis=0) + 1).tolist()
    if min(rows, columns) < SIDES[0]:
        return None
    shape = Shape(rows, columns)
    corners = project(_robust_fit(pool, cells), outline(shape) + places.min(axis=0) - 0.5)
    centres = pool.centres[list(cells.values())]
    return _grid((corners + 0.5) / scale - 0.5, shape, (centres + 0.5) / scale - 0.5)


def _grid(corners: Points, shape: Shape, centres: Points) -> Grid | None:
    # Rounded, so that the last bits of the fit, which vary by processor, change nothing.
    corners = (corners * 2).round().astype(np.float32) / 2
    is_sound = np.isfinite(corners).all() and _is_convex(corners)
    return Grid(corners, shape, centres) if is_sound else None


def _is_convex(corners: Points) -> bool:
    """Not `isContourConvex`, which is undefined for the crossed outline that a wild fit gives."""
    dx, dy = (np.roll(corners, -1, axis=0) - corners).T
    turns = dx * np.roll(dy, -1) - dy * np.roll(dx, -1)
    return bool((turns > 0).all() or (turns < 0).all())


def _robust_fit(pool: BlobPool, cells: Cells) -> Transform:
    """Fit without the blobs that the picture's edge has cut or a badge has pulled aside."""
    whole = {cell: index for cell, index in cells.items() if not pool.blobs[index].at_edge}
    cells = whole if len(whole) >= max(SIDE, min(2 * SIDE, len(cells) - SIDE)) else cells
    transform = pool.fit(cells)
    members = list(cells.values())
    errors = project(transform, np.array(list(cells))) - pool.centres[members]
    close = np.linalg.norm(errors, axis=1) < MOST_RESIDUAL * pool.sides[members]
    if close.all() or close.sum() < max(10, len(cells) * 2 // 3):
        return transform
    return pool.fit({cell: cells[cell] for cell, keep in zip(cells, close, strict=True) if keep})
