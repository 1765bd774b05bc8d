"""Set a grid upright, find its true extent, and gather what the networks make of its tiles."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordkiln.core.arrays import Flags
from wordkiln.stages.ruzzle.rules.board import SIDES, Shape
from wordkiln.stages.ruzzle.vision import classes
from wordkiln.stages.ruzzle.vision.classes import NO_TILE, OTHER_SYMBOL, Look
from wordkiln.stages.ruzzle.vision.crops import (
    Pixels,
    bonus_crops,
    cells_of,
    letter_crops,
    straighten,
)
from wordkiln.stages.ruzzle.vision.dice import BEYOND_DOUBT, doubt_long_stems, read_dice
from wordkiln.stages.ruzzle.vision.finding.grid import Grid
from wordkiln.stages.ruzzle.vision.letters.lettering import STEM, Lettering, read_lettering
from wordkiln.stages.ruzzle.vision.letters.opinions import SURE, weigh
from wordkiln.stages.ruzzle.vision.network import Classifiers, Scores, logits, softmax
from wordkiln.stages.ruzzle.vision.surface import (
    Finish,
    Surroundings,
    bareness,
    edge_cuts_tiles,
    finish,
)

UPRIGHT_ODDS = 20  # undoes most of the bias that comes of training mainly on upright tiles
LEAST_VOTES = 0.12  # for an orientation to be tried; the best of eight always has them
SURELY_UPRIGHT, MAY_BE_UPRIGHT = 0.85, 0.7
LEAST_LOOK = 0.002  # no one tile may rule a game out
MOST_STEPS = 3  # of growing or trimming a grid
SIDE_LINES = (np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1])  # top, bottom, left and right


@dataclass(frozen=True)
class Evidence:
    """The arrays have a row for each tile."""

    grid: Grid
    symbols: Scores  # the chance of each
    covered: Scores  # the chance that something, perhaps a stray badge, lies on a tile
    lettering: Lettering
    finish: Finish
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

    @property
    def worth_a_look(self) -> Flags:
        """The tiles whose shapes to compare, which takes longer than the networks do.

        In the games that they know best, only an I or a doubt needs it, and a few more for size.
        """
        looks, symbols = (softmax(self.scores[:, x]) for x in (classes.LOOK, classes.SYMBOL))
        is_known = looks[:, : len(classes.LOOKS_WITH_BADGES)].sum(axis=1).mean() > SURE
        needed: Flags = (symbols[:, :OTHER_SYMBOL].max(axis=1) < SURE) | (symbols[:, STEM] > 0.5)
        if needed.any():
            needed[np.flatnonzero(~needed)[: needed.sum() + 2]] = True
        return needed if is_known and self.grid.is_outlined else np.ones_like(needed)


@dataclass(frozen=True)
class Examiner:
    image: Pixels
    model: Classifiers
    sizes: Sequence[Shape]
    dice: bool

    def examine(self, grid: Grid) -> Evidence | None:
        """A grid that goes by letters alone is dismissed unless they are clear print."""
        view = self._view(grid.turned(int(grid.corners.sum(axis=1).argmin())))
        if grid.is_outlined and not self.dice:  # a tray of dice has no way up but the picture's
            view = self._upright(view)
        for step in range(MOST_STEPS + 1):
            lettering = self._lettering(view)
            if not (grid.is_outlined or lettering.is_print):
                return None
            symbols = self._symbols(view, lettering)
            lettered = _shows_letter(symbols).reshape(view.grid.shape)
            further, unfinished = self._check_borders(view.grid, lettered, lettering)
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
        drawn = finish(view.board)
        if lettering.is_print and len(self.sizes) > 1:
            unfinished |= edge_cuts_tiles(self.image, view.grid, drawn.face)
        return Evidence(
            grid=view.grid,
            symbols=symbols,
            covered=softmax(view.scores[:, classes.SYMBOL])[:, NO_TILE],
            lettering=lettering,
            finish=drawn,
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

    def _upright(self, view: _View) -> _View:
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

    def _lettering(self, view: _View) -> Lettering:
        """Shapes say nothing of dice, unless these all stand upright as in a clone."""
        unread = Lettering([None] * view.grid.shape.tiles)
        if self.dice and view.grid.is_outlined and view.uprightness < MAY_BE_UPRIGHT:
            return unread
        lettering = read_lettering(cells_of(view.board), view.grid.stretch, view.worth_a_look)
        return lettering if lettering.is_print or not self.dice else unread

    def _symbols(self, view: _View, lettering: Lettering) -> Scores:
        if self.dice and not lettering.is_print:
            return doubt_long_stems(read_dice(self.model.dice, view.crops), cells_of(view.board))
        chances = softmax(view.scores[:, classes.SYMBOL])
        symbols = weigh(self.model.letters, chances, lettering, view.grid.stretch)
        if self.dice and (unclear := symbols.max(axis=1) < SURE).any():  # real dice, set upright
            as_dice = read_dice(self.model.dice, view.crops)
            agreed = as_dice.argmax(axis=1) == symbols.argmax(axis=1)
            agreed &= unclear & (as_dice.max(axis=1) >= BEYOND_DOUBT) & lettering.clear
            symbols[agreed] = as_dice[agreed]
        return symbols

    def _votes(self, wider: Grid, asked: Flags, lettering: Lettering) -> Scores:
        """For each of these cells, from 0 to 1, how much it counts towards a further line.

        Beside print, the network and the shapes have half each, since a label can fool either.
        """
        board = straighten(self.image, wider.corners, wider.shape)
        crops = letter_crops(board)[asked]
        if self.dice and not lettering.is_print:
            return _shows_letter(softmax(logits(self.model.dice, crops)))
        by_network = _shows_letter(softmax(logits(self.model.letters, crops)[:, classes.SYMBOL]))
        if not lettering.is_print:
            return by_network
        glyphs = lettering.read_more(cells_of(board)[asked], wider.stretch)
        by_shape = [
            bool(glyph and (agreed or glyph.is_distinctive))
            for glyph, agreed in zip(glyphs, by_network, strict=True)
        ]
        return np.asarray(np.add(by_network, by_shape, dtype=float) / 2)

    def _check_borders(
        self, grid: Grid, lettered: Flags, lettering: Lettering
    ) -> tuple[list[int], bool]:
        """For each side, 1 if a tile with a letter lies beyond it; and whether parts of any do."""
        if not lettered.any() or not (wider := grid.grown(1, 1, 1, 1)):
            return [0] * len(SIDE_LINES), False
        surroundings = Surroundings(self.image, wider)
        further = surroundings.like_tiles(lettered) | wider.seen | (grid.shape not in self.sizes)
        further[1:-1, 1:-1] = False
        votes = np.zeros(wider.shape)
        if further.any():
            votes[further] = self._votes(wider, further.ravel(), lettering)
        return [int(votes[line].sum() >= 1) for line in SIDE_LINES], surroundings.board_goes_on()

    def _surplus(self, shape: Shape, lettered: Flags) -> list[int]:
        """For each side, -1 if it has no letter and trimming gives a size that the game deals."""
        top, bottom, left, right = (int(not lettered[line].any()) for line in SIDE_LINES)
        rest = Shape(shape.rows - top - bottom, shape.columns - left - right)
        is_surplus = rest in self.sizes and shape not in self.sizes
        return [-side * is_surplus for side in (top, bottom, left, right)]


def _shows_letter(symbols: Scores) -> Flags:
    shows: Flags = symbols[:, :OTHER_SYMBOL].max(axis=1) > 0.5
    return shows
