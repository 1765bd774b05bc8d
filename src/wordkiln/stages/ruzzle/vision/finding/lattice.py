"""Group blobs into lattices of tiles, at any rotation and under perspective."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wordkiln.stages.ruzzle.vision.crops import Points
from wordkiln.stages.ruzzle.vision.finding.blobs import Blob

Cells = dict[tuple[int, int], int]  # the index of the blob at each column and row
Transform = NDArray[Any]  # 3 by 3, from columns and rows to pixels

NEIGHBOUR_DISTANCE = (0.95, 1.6)  # in tile sides
TILE_SIDE = (0.6, 1.08)  # in pitches
MOST_OFFSET = 0.17  # of a tile from its place, in pitches
SMALL_LATTICE = 6  # tiles; another seed among so few may well grow further
MOST_SEEDS = 40
GROWTH_ROUNDS = 6


class BlobPool:
    """The blobs of all masks so far, with each tile once."""

    def __init__(self, has_perspective: bool = True) -> None:
        self._has_perspective = has_perspective
        self.blobs: list[Blob] = []
        self.centres = np.empty((0, 2))
        self.sides = np.empty(0)

    def add(self, blobs: list[Blob]) -> None:
        centres = np.array([(blob.x, blob.y) for blob in blobs]).reshape(-1, 2)
        sides = np.array([blob.side for blob in blobs])
        apart = np.hypot(centres[:, :1] - self.centres[:, 0], centres[:, 1:] - self.centres[:, 1])
        same = (apart < 0.08 * self.sides) & (abs(sides[:, None] / self.sides - 1) < 0.15)
        new = ~same.any(axis=1)
        self.blobs += [blobs[index] for index in np.flatnonzero(new)]
        self.centres = np.concatenate([self.centres, centres[new]])
        self.sides = np.concatenate([self.sides, sides[new]])

    def lattices(self, first_seed: int) -> Iterator[Cells]:
        """The lattices that grow from the blobs at and after this index.

        Columns and rows turn the way that x and y do, so a lattice is never a mirror image.
        """
        taken: set[int] = set()
        for seed, cells in self._starts(first_seed):
            if seed not in taken and (lattice := self._grow(cells)):
                if len(lattice) > SMALL_LATTICE:
                    taken.update(lattice.values())
                yield lattice

    def _starts(self, first_seed: int) -> list[tuple[int, Cells]]:
        """Blobs with two like neighbours at a right angle, as judged by the blob's own shape."""
        seeds = self.blobs[first_seed:]
        _, xy, yy = np.array([blob.spread for blob in seeds]).reshape(-1, 3).T[..., None]
        dx, dy = (axis - axis[first_seed:, None] for axis in self.centres.T)
        sides = self.sides[first_seed:, None]
        # Undo the slant that perspective gave each seed.
        across, down = (dx * yy - dy * xy) / np.sqrt(yy), dy / np.sqrt(yy)
        distance = np.hypot(across, down) / sides
        near = (distance > NEIGHBOUR_DISTANCE[0]) & (distance < NEIGHBOUR_DISTANCE[1])
        near &= (self.sides > 0.72 * sides) & (sides > 0.72 * self.sides)
        starts = []
        for row in np.flatnonzero(near.sum(axis=1) >= 2):
            others = np.flatnonzero(near[row])
            steps = across[row, others] + 1j * down[row, others]
            errors = abs(steps / steps[:, None] - 1j) + 0.2 * distance[row, others]
            first, second = divmod(int(errors.argmin()), len(others))
            if errors[first, second] < 0.55:
                seed = first_seed + int(row)
                starts.append((seed, {(0, 0): seed, (1, 0): others[first], (0, 1): others[second]}))
        return starts[:MOST_SEEDS]

    def _grow(self, cells: Cells) -> Cells | None:
        for _ in range(GROWTH_ROUNDS):
            grown = self._cells_near(cells, self.fit(cells))
            if len(grown) < 4:
                return None
            settled, cells = grown.keys() == cells.keys(), grown
            if settled:
                break
        return cells

    def _cells_near(self, cells: Cells, transform: Transform) -> Cells:
        """The blobs that sit squarely on these cells or on the cells round them."""
        invertible, inverse = cv2.invert(transform)
        if not invertible:
            return {}
        mapped = self.centres @ inverse[:, :2].T + inverse[:, 2]
        depth = np.maximum(abs(mapped[:, 2]), 1e-9)
        places = mapped[:, :2] / np.copysign(depth, mapped[:, 2])[:, None]
        sides = self.sides * np.sqrt(abs(cv2.determinant(inverse)) / depth**3)
        offsets = abs(places - places.round()).max(axis=1)
        fits = np.flatnonzero(
            (offsets < MOST_OFFSET) & (sides > TILE_SIDE[0]) & (sides < TILE_SIDE[1])
        )
        reach = {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        worst_first = fits[np.argsort(-offsets[fits], kind="stable")]
        found = {(round(places[index, 0]), round(places[index, 1])): index for index in worst_first}
        return {cell: int(index) for cell, index in sorted(found.items()) if cell in reach}

    def fit(self, cells: Cells) -> Transform:
        """With perspective where there are cells enough to fix it, and affine until then."""
        places, centres = np.array(list(cells), float), self.centres[list(cells.values())]
        if self._has_perspective and len(cells) >= 6 and _spans_two_lines(cells):
            homography, _ = cv2.findHomography(places, centres)
            if homography is not None:
                return np.asarray(homography)
        design = np.column_stack([places, np.ones(len(places))])
        return np.vstack([np.linalg.lstsq(design, centres)[0].T, [0, 0, 1]])


def project(transform: Transform, places: Points) -> Points:
    return cv2.perspectiveTransform(places[None].astype(np.float64), transform).reshape(-1, 2)


def _spans_two_lines(cells: Cells) -> bool:
    """Whether two cells or more lie off the fullest row or column."""
    fullest = max(axis.count(line) for axis in zip(*cells, strict=True) for line in set(axis))
    return bool(len(cells) - fullest >= 2)
