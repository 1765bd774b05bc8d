"""Decide whether a picture shows the game that was named, and whose badges to read."""

from dataclasses import dataclass

from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.vision.classes import LOOKS, LOOKS_WITH_BADGES, Look
from wordkiln.stages.ruzzle.vision.network import Scores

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


def uses_dice(game: Game) -> bool:
    return game.code == Look.BOGGLE or (game.code not in LOOKS and bool(game.dice))


def resemblance(looks: Scores, shows_values: bool, game: Game) -> Resemblance:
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
