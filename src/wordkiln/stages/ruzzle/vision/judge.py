"""Turn the evidence into a board and a status, and say why wherever it cannot be trusted."""

import numpy as np

from wordkiln.stages.ruzzle.rules.board import HOLE, SIDES, Board, Bonus, Shape
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.vision.classes import (
    BONUSES,
    FACES,
    HIDDEN_BONUS,
    LOOKS,
    NO_TILE,
    OTHER_SYMBOL,
    Look,
)
from wordkiln.stages.ruzzle.vision.evidence import SIDE_LINES, Evidence
from wordkiln.stages.ruzzle.vision.letters.lettering import Glyph
from wordkiln.stages.ruzzle.vision.letters.opinions import SURE
from wordkiln.stages.ruzzle.vision.network import Scores
from wordkiln.stages.ruzzle.vision.reading import Reading, Status
from wordkiln.stages.ruzzle.vision.resemblance import resemblance

FOREIGN_ODDS = 0.1  # of a symbol outside the game, against one in it, before looking
COVERED_ODDS = 0.3  # of a tile whose outline was found whole, since most covers break it
PLAIN_ODDS = 2  # 43% of the tiles in training have no bonus, and on a real board 62% or more
FEWEST_LETTERS = 0.6  # for each tile; with fewer, the grid is something else
USUAL_PAIRS = ("an", "er", "he", "in", "th")  # on a die of Big Boggle
BARE, PARTLY_BARE = 0.97, 0.3  # of a cell that is surely a hole, and of one that may be

CUT_OFF = "The board is cut off by the edge of the picture. Show all of its tiles."
SIDE_HIDDEN = "One side of the board is cut off or covered. Show all of its tiles."
TOO_LARGE = f"The grid is larger than {SIDES[-1]} by {SIDES[-1]} tiles, which is the limit."
NO_LETTERS = "A grid was found, but most of its tiles show no letter that can be read."


def judge(evidence: Evidence, game: Game) -> Reading:
    native = np.array([face in game.faces for face in FACES] + [False, False])
    if not native.any():
        reason = f"The letters of {game.language.name} cannot be read from pictures."
        return Reading(Status.NO_BOARD, reason=f"{reason} Type the board.")
    symbols = evidence.symbols * np.where(native, 1, FOREIGN_ODDS)
    seen = evidence.grid.seen.ravel()
    symbols[:, NO_TILE] = evidence.symbols[:, NO_TILE] * np.where(seen, COVERED_ODDS, 1)
    symbols /= symbols.sum(axis=1, keepdims=True)
    shape, seems = evidence.grid.shape, resemblance(evidence, game)
    blank = symbols.argmax(axis=1) == NO_TILE
    holes = blank & (evidence.bareness >= np.where(seen, BARE, PARTLY_BARE))
    if refusal := _refusal(evidence, game, symbols, holes):
        advice = seems.advice if seems.is_clear and not blank.all() else ""
        return Reading(Status.NO_BOARD, reason=f"{refusal} {advice}".strip())

    tiles, doubts = [], {}
    for tile, best in enumerate(np.where(native, symbols, -1).argmax(axis=1)):
        if holes[tile] and game.holes:
            tiles.append((HOLE, Bonus.NONE))
            doubt = None if evidence.bareness[tile] >= BARE else "a hole or a covered tile"
        else:
            bonus, bonus_doubt = _bonus(evidence, seems.badges if game.bonuses else None, tile)
            if (glyph := evidence.lettering.glyphs[tile]) and _is_pair(glyph, game):
                tiles.append((glyph.pair, bonus))
                doubt = _pair_doubt(glyph.pair, evidence.symbols[tile], game) or bonus_doubt
            else:
                tiles.append((FACES[best], bonus))
                doubt = _letter_doubt(symbols[tile], game) or bonus_doubt
        if doubt:
            doubts[tile] = f"{shape.tile_name(tile).capitalize()}: {doubt}."
    letters, bonuses = zip(*tiles, strict=True)
    board = Board(letters, bonuses, shape, game.language)
    if reason := f"{seems.advice} {_shape_doubt(shape, game)}".strip():
        return Reading(Status.UNSURE, board, reason, tuple(range(shape.tiles)))
    status = Status.UNSURE if doubts else Status.OK
    return Reading(status, board, " ".join(doubts.values()), tuple(doubts))


def uses_dice(game: Game) -> bool:
    return game.code == Look.BOGGLE or (game.code not in LOOKS and bool(game.dice))


def _refusal(evidence: Evidence, game: Game, symbols: Scores, holes: Scores) -> str | None:
    shape = evidence.grid.shape
    letters = (symbols[:, :OTHER_SYMBOL].max(axis=1) > 0.5).sum()
    if letters < max(FEWEST_LETTERS * (shape.tiles - holes.sum()), SIDES[0] ** 2 - 1):
        return NO_LETTERS
    if not shape.is_allowed:
        return TOO_LARGE
    blank = (symbols.argmax(axis=1) == NO_TILE).reshape(shape)
    if evidence.goes_on or any(blank[line].all() for line in SIDE_LINES):
        return SIDE_HIDDEN
    if len(game.sizes) == 1 and (np.sort(shape) < np.sort(game.sizes[0])).any():
        return f"Only {shape} tiles show, and {game.name} has {game.sizes[0]}. Show all of them."
    # An empty well catches the light, so its colour need not be that of the gaps.
    missing = holes | (blank & ~evidence.grid.seen).ravel()
    if uses_dice(game) and not (game.holes or evidence.lettering.is_print) and missing.any():
        return f"The die in {shape.tile_name(int(missing.argmax()))} is missing or covered."
    return None


def _shape_doubt(shape: Shape, game: Game) -> str:
    if sorted(shape) in map(sorted, game.sizes):
        return ""
    return f"{game.name} itself has no {shape} board, so check that all of it shows."


def _is_pair(glyph: Glyph, game: Game) -> bool:
    return bool(glyph.pair) and glyph.is_legible and set(glyph.pair) <= set(game.alphabet)


def _pair_doubt(pair: str, chances: Scores, game: Game) -> str | None:
    is_sure = pair in (*game.long_tiles, *USUAL_PAIRS) and chances[:OTHER_SYMBOL].max() >= SURE
    return None if is_sure else f"perhaps {pair.capitalize()}"


def _letter_doubt(chances: Scores, game: Game) -> str | None:
    best, second = np.argsort(-chances, kind="stable")[:2]
    if best == NO_TILE:
        return "the letter is covered or unclear"
    if best == OTHER_SYMBOL:
        return "not a letter that can be read from pictures"
    face = FACES[best].capitalize()
    if FACES[best] not in game.faces:
        if set(FACES[best]) <= set(game.alphabet):
            return f"looks like {face}, which {game.name} lacks"
        return f"looks like {face}, which {game.language.name} lacks (is the language right?)"
    if FACES[best] == "i" and "ı" in game.alphabet:
        return "the reader cannot tell İ from I"
    if chances[best] >= SURE:
        return None
    return f"{face} or {FACES[second].capitalize()}" if second < OTHER_SYMBOL else f"perhaps {face}"


def _bonus(evidence: Evidence, badges: Look | None, tile: int) -> tuple[Bonus, str | None]:
    """The likeliest bonus, and any doubt about it."""
    if not badges:
        return Bonus.NONE, None
    chances = evidence.bonuses[badges][tile].copy()
    chances[BONUSES.index(Bonus.NONE)] *= PLAIN_ODDS
    chances /= chances.sum()
    bonus = BONUSES[chances[:HIDDEN_BONUS].argmax()]
    best, second = np.argsort(-chances, kind="stable")[:2]
    if evidence.covered[tile] * COVERED_ODDS > 1 - SURE:
        return bonus, "something on the tile may be a bonus"
    if best != HIDDEN_BONUS and chances[best] >= SURE:
        return bonus, None
    if HIDDEN_BONUS in (best, second):
        return bonus, "the corner where a bonus would be is hidden"
    return bonus, " or ".join(BONUSES[index] or "no bonus" for index in (best, second))
