"""Read the board in a picture, and say so whenever the reading cannot be trusted."""

from dataclasses import dataclass, replace

import numpy as np

from wordkiln.ruzzle.rules.board import SIDE, TILES, USUAL_SHAPE, Board, capital
from wordkiln.ruzzle.vision import classes
from wordkiln.ruzzle.vision.classes import BONUSES, HIDDEN_BONUS, LETTERS, NO_TILE, OTHER_SYMBOL
from wordkiln.ruzzle.vision.crops import (
    Pixels,
    Points,
    bonus_crops,
    letter_crops,
    reorient,
    straighten,
)
from wordkiln.ruzzle.vision.grid import Flaw, Grid, find_grids
from wordkiln.ruzzle.vision.network import Model, Scores, load_model, logits, softmax
from wordkiln.ruzzle.vision.reading import Reading, Status
from wordkiln.words.language import Language

# The chance that each letter and bonus must reach. At 0.9, one hard render in 100 was wrongly `ok`.
SURE = 0.95
FOREIGN_ODDS = 0.1  # of a symbol outside the language, against one in it, before looking
UPRIGHT_ODDS = 20  # undoes most of the bias that comes of training mainly on upright tiles
LEAST_SIGN_OF_VALUES = 0.1  # low, since overexposure can wipe out such small print
FEWEST_LETTERS = 10  # with fewer, the grid is something else
MOST_GRIDS = 8  # read in one picture
SAME_PLACE = 0.2  # pitches between the corners of two grids
EVERY_TILE = tuple(range(TILES))

NO_GRID = "No grid of 4 by 4 tiles was found. Show the whole board, larger and in focus."
FLAWS = {
    Flaw.CUT_OFF: "The board is cut off by the edge of the picture. Show all 16 tiles.",
    Flaw.TOO_LARGE: "The grid has more than 4 by 4 tiles, so it is not a Ruzzle board.",
}


@dataclass(frozen=True)
class Evidence:
    """For each tile, the chance of each class."""

    symbols: Scores
    bonuses: Scores
    shows_value: Scores


def read_board(image: Pixels, language: Language, model: Model | None = None) -> Reading:
    """Read an RGB picture."""
    model = model or load_model()
    tried: list[Grid] = []
    refusals: list[Reading] = []
    flaws: list[Flaw] = []
    for grids in find_grids(image):
        boards: list[Reading] = []
        for grid in grids:
            if grid.flaw:
                flaws.append(grid.flaw)
            elif len(tried) < MOST_GRIDS and not any(grid.overlaps(x, SAME_PLACE) for x in tried):
                tried.append(grid)
                reading = _read_grid(image, grid.corners, language, model)
                # Three rows and the strip beside them are the wrong placing of a cut board.
                misplaced = reading.doubtful and any(
                    other.flaw and other.tiles_seen >= grid.tiles_seen and grid.overlaps(other, 1.6)
                    for other in grids
                )
                if not misplaced:
                    (boards if reading.board else refusals).append(reading)
        if boards:
            return _choose(boards)
    if flaws:
        return Reading(Status.NO_BOARD, reason=FLAWS[flaws[0]])
    return refusals[0] if refusals else Reading(Status.NO_BOARD, reason=NO_GRID)


def _choose(readings: list[Reading]) -> Reading:
    best = min(readings, key=lambda reading: len(reading.doubtful))
    if len({reading.board for reading in readings if reading.status is Status.OK}) > 1:
        reason = "The picture shows more than one board. Crop it to the one that you mean."
        return replace(best, status=Status.UNSURE, reason=reason, doubtful=EVERY_TILE)
    return best


def _read_grid(image: Pixels, corners: Points, language: Language, model: Model) -> Reading:
    corners = np.roll(corners, -int(corners.sum(axis=1).argmin()), axis=0)  # most are upright
    board = straighten(image, corners)
    scores = logits(model.letters, letter_crops(board))
    turns = softmax(scores[:, classes.ORIENTATION])
    turns[:, 0] /= UPRIGHT_ODDS
    if orientation := int((turns / turns.sum(axis=1, keepdims=True)).sum(axis=0).argmax()):
        corners = reorient(corners, orientation)
        board = straighten(image, corners)
        scores = logits(model.letters, letter_crops(board))
    evidence = Evidence(
        symbols=softmax(scores[:, classes.SYMBOL]),
        bonuses=softmax(logits(model.bonuses, bonus_crops(board))),
        shows_value=softmax(scores[:, classes.SHOWS_VALUE])[:, 1],
    )
    return replace(judge(evidence, language), corners=tuple(map(tuple, corners.tolist())))


def judge(evidence: Evidence, language: Language) -> Reading:
    """Turn the networks' chances into a board and a status."""
    native = np.array([letter in language.values for letter in LETTERS] + [False, False])
    odds = np.where(native, 1, FOREIGN_ODDS)
    odds[NO_TILE] = 1
    symbols = evidence.symbols * odds
    symbols /= symbols.sum(axis=1, keepdims=True)
    if (symbols[:, :OTHER_SYMBOL].max(axis=1) > 0.5).sum() < FEWEST_LETTERS:
        reason = "A grid was found, but most of its tiles show no letter that can be read."
        return Reading(Status.NO_BOARD, reason=reason)
    missing = (symbols.argmax(axis=1) == NO_TILE).reshape(SIDE, SIDE)
    if missing[[0, -1]].all(axis=1).any() or missing[:, [0, -1]].all(axis=0).any():
        reason = "One side of the board is cut off or covered. Show all 16 tiles."
        return Reading(Status.NO_BOARD, reason=reason)
    if not native.any():
        reason = f"The letters of {language.name} cannot be read from pictures. Type the board."
        return Reading(Status.NO_BOARD, reason=reason)

    letters = "".join(LETTERS[best] for best in np.where(native, symbols, -1).argmax(axis=1))
    bonuses = tuple(BONUSES[best] for best in evidence.bonuses[:, :HIDDEN_BONUS].argmax(axis=1))
    doubts = {
        tile: doubt
        for tile in range(TILES)
        if (doubt := _letter_doubt(symbols[tile], language) or _bonus_doubt(evidence.bonuses[tile]))
    }
    reasons = [f"{USUAL_SHAPE.tile_name(x).capitalize()}: {doubt}." for x, doubt in doubts.items()]
    if evidence.shows_value.mean() < LEAST_SIGN_OF_VALUES:
        reason = "The tiles show no letter values, so this may be another game."
        return Reading(Status.UNSURE, Board(letters, bonuses), reason, EVERY_TILE)
    status = Status.UNSURE if reasons else Status.OK
    return Reading(status, Board(letters, bonuses), " ".join(reasons), tuple(doubts))


def _letter_doubt(chances: Scores, language: Language) -> str | None:
    best, second = np.argsort(-chances, kind="stable")[:2]
    if best == NO_TILE:
        return "the letter is covered or unclear"
    if best == OTHER_SYMBOL:
        return "not a letter that can be read from pictures"
    letter = capital(LETTERS[best])
    if LETTERS[best] not in language.values:
        return f"looks like {letter}, which {language.name} lacks (is the language right?)"
    if chances[best] >= SURE:
        return None
    return (
        f"{letter} or {capital(LETTERS[second])}" if second < OTHER_SYMBOL else f"perhaps {letter}"
    )


def _bonus_doubt(chances: Scores) -> str | None:
    best, second = np.argsort(-chances, kind="stable")[:2]
    if best != HIDDEN_BONUS and chances[best] >= SURE:
        return None
    if HIDDEN_BONUS in (best, second):
        return "the corner where a bonus would be is hidden"
    return " or ".join(BONUSES[index] or "no bonus" for index in (best, second))
