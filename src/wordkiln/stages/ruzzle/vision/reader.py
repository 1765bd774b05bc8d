"""Read the board in a picture, and say so whenever the reading cannot be trusted."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from wordkiln.stages.ruzzle.rules.board import SIDES
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.evidence import Examiner
from wordkiln.stages.ruzzle.vision.finding.grid import Grid, find_grids, find_letter_grids
from wordkiln.stages.ruzzle.vision.judge import CUT_OFF, NO_LETTERS, TOO_LARGE, judge, uses_dice
from wordkiln.stages.ruzzle.vision.network import Classifiers, load_model
from wordkiln.stages.ruzzle.vision.reading import Reading, Status

MOST_GRIDS = 8  # read in one picture
MOST_LETTER_GRIDS = 3
SAME_PLACE = 0.2  # pitches between the corners of two grids

NO_GRID = "No grid of tiles was found. Show the whole board, larger and in focus."
TWO_BOARDS = "The picture shows more than one board. Crop it to the one that you mean."
NO_OUTLINES = "The outlines of the tiles were not found, so check every bonus."


class _Attempt(NamedTuple):
    reading: Reading
    legible: int = 0  # tiles


def read_board(image: Pixels, game: Game, model: Classifiers | None = None) -> Reading:
    """Read an RGB picture."""
    examiner = Examiner(image, model or load_model(), game.sizes, uses_dice(game))
    tiled = _first_board(examiner, find_grids(image, game.sizes), game)
    if tiled.reading.status is Status.OK or tiled.reading.reason == TWO_BOARDS:
        return tiled.reading
    if game.bonuses and tiled.reading.sure_tiles:  # with no outlines, no tile would be sure
        return tiled.reading
    grids = find_letter_grids(image, game.sizes)[:MOST_LETTER_GRIDS]
    printed = _first_board(examiner, [grids], game)
    return max(tiled, printed, key=_merit).reading


def _first_board(examiner: Examiner, rounds: Iterable[list[Grid]], game: Game) -> _Attempt:
    """The board from the first list of candidates that has one, or else the best refusal."""
    tried: list[Grid] = []
    refusals: list[_Attempt] = []
    for grids in rounds:
        boards: list[_Attempt] = []
        for grid in grids:
            if len(tried) < MOST_GRIDS and not any(grid.overlaps(x, SAME_PLACE) for x in tried):
                tried.append(grid)
                attempt = _read_grid(examiner, grid, game)
                (boards if attempt.reading.board else refusals).append(attempt)
        if boards:
            return _choose(boards)
    nothing = _Attempt(Reading(Status.NO_BOARD, reason=NO_GRID))
    return min(refusals, key=lambda each: each.reading.reason == NO_LETTERS, default=nothing)


def _merit(attempt: _Attempt) -> tuple[bool, int, int, bool]:
    reading = attempt.reading
    return bool(reading.board), len(reading.sure_tiles), attempt.legible, reading.reason != NO_GRID


def _choose(attempts: list[_Attempt]) -> _Attempt:
    """The reading with the most sure tiles. It is unsure if two different boards are `ok`."""
    best = max(attempts, key=_merit)
    if len({x.reading.board for x in attempts if x.reading.status is Status.OK}) > 1:
        return best._replace(reading=_all_in_doubt(best.reading, TWO_BOARDS))
    return best


def _all_in_doubt(reading: Reading, reason: str) -> Reading:
    every_tile = tuple(range(len(reading.tiles)))
    return replace(reading, status=Status.UNSURE, reason=reason, doubtful=every_tile)


def _read_grid(examiner: Examiner, grid: Grid, game: Game) -> _Attempt:
    if max(grid.shape) > SIDES[-1] + 1:  # one line more may be a row of buttons
        return _Attempt(Reading(Status.NO_BOARD, reason=TOO_LARGE))
    if not (evidence := examiner.examine(grid)):
        return _Attempt(Reading(Status.NO_BOARD, reason=NO_GRID))
    reading = judge(evidence, game)
    if not reading.board:
        return _Attempt(reading)
    if evidence.grid.is_cut_off(examiner.image):
        return _Attempt(Reading(Status.NO_BOARD, reason=CUT_OFF))
    if game.bonuses and reading.sure_tiles and not grid.is_outlined:
        reading = _all_in_doubt(reading, NO_OUTLINES)
    corners = tuple(map(tuple, evidence.grid.corners.tolist()))
    return _Attempt(replace(reading, corners=corners), int(evidence.lettering.legible.sum()))
