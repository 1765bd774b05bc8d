"""Turn the evidence into a board and a status, and say why wherever it cannot be trusted.

That includes whether the picture shows the game that was named, and whose badges to read.
"""

from dataclasses import dataclass

import numpy as np

from wordkiln.stages.ruzzle.rules.board import HOLE, SIDES, Board, Bonus, Shape
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.vision.classes import (
    BONUSES,
    FACES,
    HIDDEN_BONUS,
    LOOKS,
    LOOKS_WITH_BADGES,
    NO_TILE,
    OTHER_SYMBOL,
    Look,
)
from wordkiln.stages.ruzzle.vision.evidence import SIDE_LINES, Evidence
from wordkiln.stages.ruzzle.vision.network import Scores
from wordkiln.stages.ruzzle.vision.reading import Reading, Status

# The chance that each letter and bonus must reach. At 0.9, one hard render in 100 was wrongly `ok`.
SURE = 0.95
FOREIGN_ODDS = 0.1  # of a symbol outside the game, against one in it, before looking
COVERED_ODDS = 0.3  # of a tile whose outline was found whole, since most covers break it
PLAIN_ODDS = 2  # 43% of the tiles in training have no bonus, and on a real board 62% or more
FEWEST_LETTERS = 0.6  # for each tile; with fewer, the grid is something else
BARE, PARTLY_BARE = 0.97, 0.3  # of a cell that is surely a hole, and of one that may be

CUT_OFF = "The board is cut off by the edge of the picture. Show all of its tiles."
SIDE_HIDDEN = "One side of the board is cut off or covered. Show all of its tiles."
TOO_LARGE = f"The grid is larger than {SIDES[-1]} by {SIDES[-1]} tiles, which is the limit."
NO_LETTERS = "A grid was found, but most of its tiles show no letter that can be read."

# How far another game leads the named one, in the mean logarithm of its tiles' chances.
CLEAR_LEAD = 4.0
RUZZLES_HEAD_START = 3.0  # both networks saw over four times as much of it as of any other game
PLAIN_LOOKS = {Look.WORD_HUNT, Look.SQUAREDLE}

UNKNOWN_GAME = "The tiles are of no game that the reader knows, so check every one."
NO_VALUES = "The tiles show no values, as those of {} do. Is the game right?"


@dataclass(frozen=True)
class Resemblance:
    badges: Look | None  # the game whose badges to read, if there are any
    advice: str = ""  # if the picture looks like another game
    is_clear: bool = False


def judge(evidence: Evidence, game: Game) -> Reading:
    native = np.array([face in game.faces for face in FACES] + [False, False])
    if not native.any():
        reason = f"The letters of {game.language.name} cannot be read from pictures."
        return Reading(Status.NO_BOARD, reason=f"{reason} Type the board.")
    symbols = evidence.symbols * np.where(native, 1, FOREIGN_ODDS)
    seen = evidence.grid.seen.ravel()
    symbols[:, NO_TILE] = evidence.symbols[:, NO_TILE] * np.where(seen, COVERED_ODDS, 1)
    symbols /= symbols.sum(axis=1, keepdims=True)
    shape, seems = evidence.grid.shape, _resemblance(evidence.looks, evidence.shows_values, game)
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


def _resemblance(looks: Scores, shows_values: bool, game: Game) -> Resemblance:
    seen = LOOKS[int(looks.argmax())]
    seen_badges = seen if seen in LOOKS_WITH_BADGES else None
    if game.code not in LOOKS:  # a user's own game, which may look like any
        if seen is Look.OTHER:
            return Resemblance(None, UNKNOWN_GAME)
        if game.bonuses and not seen_badges:
            return Resemblance(None, "This game's bonuses cannot be read. Check every tile.")
        return Resemblance(seen_badges)
    named = Look(game.code)
    named_badges = named if named in LOOKS_WITH_BADGES else None
    lead = looks.max() - looks[LOOKS.index(named)]
    if lead <= _allowed_lead(seen, named):
        lacks_values = named_badges and not shows_values
        return Resemblance(named_badges, NO_VALUES.format(game.name) if lacks_values else "")
    if seen is Look.OTHER:
        return Resemblance(None, UNKNOWN_GAME)
    advice = f"This looks like {seen.replace('-', ' ').title()}. Try --game {seen}."
    return Resemblance(seen_badges, advice, is_clear=bool(lead > CLEAR_LEAD))


def _allowed_lead(seen: Look, named: Look) -> float:
    if {seen, named} <= PLAIN_LOOKS:  # their themes range widely, and a board reads alike in both
        return CLEAR_LEAD
    return RUZZLES_HEAD_START if seen is Look.RUZZLE else 0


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
    if uses_dice(game) and not game.holes and missing.any():
        return f"The die in {shape.tile_name(int(missing.argmax()))} is missing or covered."
    return None


def _shape_doubt(shape: Shape, game: Game) -> str:
    if sorted(shape) in map(sorted, game.sizes):
        return ""
    return f"{game.name} itself has no {shape} board, so check that all of it shows."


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
    if best != HIDDEN_BONUS and chances[best] >= SURE:
        return bonus, None
    if HIDDEN_BONUS in (best, second):
        return bonus, "the corner where a bonus would be is hidden"
    return bonus, " or ".join(BONUSES[index] or "no bonus" for index in (best, second))
