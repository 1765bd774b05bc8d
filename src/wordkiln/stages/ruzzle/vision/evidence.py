"""Set a grid upright, find its true extent, and gather what the networks make of its tiles."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordkiln.core.arrays import Flags
from wordkiln.stages.ruzzle.rules.board import SIDES, Shape
from wordkiln.stages.ruzzle.vision import classes
from wordkiln.stages.ruzzle.vision.classes import OTHER_SYMBOL, Look
from wordkiln.stages.ruzzle.vision.crops import Pixels, bonus_crops, letter_crops, straighten
from wordkiln.stages.ruzzle.vision.dice import read_dice
from wordkiln.stages.ruzzle.vision.grid import Grid
from wordkiln.stages.ruzzle.vision.network import Classifiers, Scores, logits, softmax
from wordkiln.stages.ruzzle.vision.surface import Surroundings, bareness

UPRIGHT_ODDS = 20  # undoes most of the bias that comes of training mainly on upright tiles
LEAST_VOTES = 0.12  # for an orientation to be tried; the best of eight always has them
SURELY_UPRIGHT = 0.85
LEAST_LOOK = 0.002  # no one tile may rule a game out
MOST_STEPS = 3  # of growing or trimming a grid
SIDE_LINES = (np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1])  # top, bottom, left and right


@dataclass(frozen=True)
class Evidence:
    """The arrays have a row for each tile."""

    grid: Grid
    symbols: Scores  # the chance of each
    bonuses: dict[Look, Scores]  # the chance of each, if this is the game
    bareness: Scores  # the share of a cell that has the colour of the gaps between tiles
    looks: Scores  # for each game, the mean over the tiles of the logarithm of its chance
    shows_values: bool  # as the letter network judges, which no theme's colours can sway
    goes_on: bool  # there are parts of more tiles beside the grid


@dataclass(frozen=True)
class _View:
    grid: Grid
    board: Pixels
    crops: Pixels
    scores: Scores  # of the letter network

    @property
    def uprightness(self) -> float:
        """How surely this is the right way up, from 0 to 1.

        Half comes from how clear the letters are, since digits in an unusual corner can mislead the
        orientation head.
        """
        scores = self.scores[self.grid.seen.ravel()]
        upright, symbols = (softmax(scores[:, x]) for x in (classes.ORIENTATION, classes.SYMBOL))
        clarity = symbols[:, :OTHER_SYMBOL].max(axis=1)
        return float((upright[:, 0] * symbols.max(axis=1) + clarity).mean() / 2)


@dataclass(frozen=True)
class Examiner:
    image: Pixels
    model: Classifiers
    sizes: Sequence[Shape]
    dice: bool

    def examine(self, grid: Grid) -> Evidence:
        view = self._upright(grid)
        for step in range(MOST_STEPS + 1):
            symbols = self._symbols(view)
            lettered = _shows_letter(symbols).reshape(view.grid.shape)
            further, unfinished = self._check_borders(view.grid, lettered)
            change = further if any(further) else self._surplus(view.grid.shape, lettered)
            too_large = max(view.grid.shape) > SIDES[-1]
            if not any(change) or step == MOST_STEPS or (too_large and any(further)):
                break
            if not (changed := view.grid.grown(*change)):
                break
            view = self._view(changed)
        badges = logits(self.model.bonuses, bonus_crops(view.board))
        voters = lettered.ravel() | ~lettered.any()
        by_letter, by_badge = (softmax(x[voters, classes.LOOK]) for x in (view.scores, badges))
        return Evidence(
            grid=view.grid,
            symbols=symbols,
            bonuses={look: softmax(badges[:, part]) for look, part in classes.BONUS.items()},
            bareness=bareness(view.board, lettered),
            looks=(np.log(by_letter + LEAST_LOOK) + np.log(by_badge + LEAST_LOOK)).mean(axis=0),
            shows_values=bool(by_letter[:, classes.WITH_VALUES].sum(axis=1).mean() > 0.5),
            goes_on=unfinished or any(further),
        )

    def _view(self, grid: Grid) -> _View:
        board = straighten(self.image, grid.corners, grid.shape)
        crops = letter_crops(board)
        return _View(grid, board, crops, logits(self.model.letters, crops))

    def _upright(self, grid: Grid) -> _View:
        """Most boards are upright in the picture, and a tray of dice has no other way up."""
        view = self._view(grid.turned(int(grid.corners.sum(axis=1).argmin())))
        if self.dice:
            return view
        turns = softmax(view.scores[view.grid.seen.ravel(), classes.ORIENTATION])
        turns[:, 0] /= UPRIGHT_ODDS
        votes = (turns / turns.sum(axis=1, keepdims=True)).mean(axis=0)
        # Many capitals look the same in a mirror, so the runners-up are tried too.
        views = []
        for orientation in np.argsort(-votes, kind="stable")[: (votes >= LEAST_VOTES).sum()]:
            views.append(self._view(view.grid.turned(int(orientation))) if orientation else view)
            if views[-1].uprightness > SURELY_UPRIGHT:
                break
        return max([view, *views], key=lambda each: each.uprightness)

    def _symbols(self, view: _View) -> Scores:
        if self.dice:
            return read_dice(self.model.dice, view.crops)
        return softmax(view.scores[:, classes.SYMBOL])

    def _quick_symbols(self, crops: Pixels) -> Scores:
        """The symbols' chances from one view, which is enough to tell if there is a letter."""
        if self.dice:
            return softmax(logits(self.model.dice, crops))
        return softmax(logits(self.model.letters, crops)[:, classes.SYMBOL])

    def _check_borders(self, grid: Grid, lettered: Flags) -> tuple[list[int], bool]:
        """For each side, 1 if a tile with a letter lies beyond it; and whether parts of any do."""
        if not lettered.any() or not (wider := grid.grown(1, 1, 1, 1)):
            return [0] * len(SIDE_LINES), False
        surroundings = Surroundings(self.image, wider)
        further = surroundings.like_tiles(lettered) | wider.seen | (grid.shape not in self.sizes)
        further[1:-1, 1:-1] = False
        if further.any():
            crops = letter_crops(straighten(self.image, wider.corners, wider.shape))
            further[further] = _shows_letter(self._quick_symbols(crops[further.ravel()]))
        return [int(further[line].any()) for line in SIDE_LINES], surroundings.board_goes_on()

    def _surplus(self, shape: Shape, lettered: Flags) -> list[int]:
        """For each side, -1 if it has no letter and trimming gives a size that the game deals."""
        top, bottom, left, right = (int(not lettered[line].any()) for line in SIDE_LINES)
        rest = Shape(shape.rows - top - bottom, shape.columns - left - right)
        is_surplus = rest in self.sizes and shape not in self.sizes
        return [-side * is_surplus for side in (top, bottom, left, right)]


def _shows_letter(symbols: Scores) -> Flags:
    shows: Flags = symbols[:, :OTHER_SYMBOL].max(axis=1) > 0.5
    return shows
