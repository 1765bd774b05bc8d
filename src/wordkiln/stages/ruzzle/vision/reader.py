"""Read the board in a picture, and say so whenever the reading cannot be trusted."""

from dataclasses import replace

from wordkiln.stages.ruzzle.rules.board import SIDES
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.evidence import Examiner
from wordkiln.stages.ruzzle.vision.grid import Grid, find_grids
from wordkiln.stages.ruzzle.vision.judge import CUT_OFF, NO_LETTERS, TOO_LARGE, judge, uses_dice
from wordkiln.stages.ruzzle.vision.network import Classifiers, load_model
from wordkiln.stages.ruzzle.vision.reading import Reading, Status

MOST_GRIDS = 8  # read in one picture
SAME_PLACE = 0.2  # pitches between the corners of two grids

NO_GRID = "No grid of tiles was found. Show the whole board, larger and in focus."


def read_board(image: Pixels, game: Game, model: Classifiers | None = None) -> Reading:
    """Read an RGB picture."""
    examiner = Examiner(image, model or load_model(), game.sizes, uses_dice(game))
    tried: list[Grid] = []
    refusals: list[Reading] = []
    for grids in find_grids(image, game.sizes):
        boards: list[Reading] = []
        for grid in grids:
            if len(tried) < MOST_GRIDS and not any(grid.overlaps(x, SAME_PLACE) for x in tried):
                tried.append(grid)
                reading = _read_grid(examiner, grid, game)
                (boards if reading.board else refusals).append(reading)
        if boards:
            return _choose(boards)
    nothing = Reading(Status.NO_BOARD, reason=NO_GRID)
    return min(refusals, key=lambda reading: reading.reason == NO_LETTERS, default=nothing)


def _choose(readings: list[Reading]) -> Reading:
    """The reading with the most sure tiles. It is unsure if two different boards are `ok`."""
    best = max(readings, key=lambda reading: len(reading.sure_tiles))
    if best.board and len({x.board for x in readings if x.status is Status.OK}) > 1:
        reason = "The picture shows more than one board. Crop it to the one that you mean."
        every_tile = tuple(range(best.board.shape.tiles))
        return replace(best, status=Status.UNSURE, reason=reason, doubtful=every_tile)
    return best


def _read_grid(examiner: Examiner, grid: Grid, game: Game) -> Reading:
    if max(grid.shape) > SIDES[-1] + 1:  # one line more may be a row of buttons
        return Reading(Status.NO_BOARD, reason=TOO_LARGE)
    evidence = examiner.examine(grid)
    reading = judge(evidence, game)
    if not reading.board:
        return reading
    if evidence.grid.is_cut_off(examiner.image):
        return Reading(Status.NO_BOARD, reason=CUT_OFF)
    return replace(reading, corners=tuple(map(tuple, evidence.grid.corners.tolist())))
