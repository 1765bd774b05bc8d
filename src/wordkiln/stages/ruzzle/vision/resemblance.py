"""Decide whether a picture shows the game that was named, and whose badges to read."""

from dataclasses import dataclass

import numpy as np

from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.vision.classes import LOOKS, LOOKS_WITH_BADGES, Look
from wordkiln.stages.ruzzle.vision.evidence import Evidence

# How far another game leads the named one, in the mean logarithm of its tiles' chances.
CLEAR_LEAD, UNMISTAKABLE_LEAD = 4.0, 9.0
RUZZLES_HEAD_START = 3.0  # both networks saw over four times as much of it as of any other game
PLAIN_LOOKS = {Look.WORD_HUNT, Look.SQUAREDLE}
GREY = 8  # levels between a colour's channels
ROUNDED = (0.02, 0.07)  # in pitches; more is a disc

UNKNOWN_GAME = "The tiles are of no game that the reader knows, so check every one."
NO_VALUES = "The tiles show no values, as those of {} do. Is the game right?"
PLAIN_BOARD = "The tiles show no values, as those of {} do. For a plain board, try --game boggle."


@dataclass(frozen=True)
class Resemblance:
    badges: Look | None  # the game whose badges to read, if there are any
    advice: str = ""  # if the picture looks like another game
    is_clear: bool = False


def resemblance(evidence: Evidence, game: Game) -> Resemblance:
    seen = LOOKS[int(evidence.looks.argmax())]
    if evidence.lettering.is_print and not _has_hallmarks(evidence, seen):
        if not game.bonuses:  # a clone, of which only the letters matter
            return Resemblance(None)
        if not evidence.lettering.has_values and not (
            seen in LOOKS_WITH_BADGES and evidence.shows_values
        ):
            return Resemblance(None, PLAIN_BOARD.format(game.name))
    return _by_vote(evidence, seen, game)


def _has_hallmarks(evidence: Evidence, look: Look) -> bool:
    """The networks know no clones, and vote for the nearest game, however far off it is."""
    face, gap, rounding = evidence.finish
    if look is Look.WORD_HUNT:  # wood on green, unless a camera has changed the colours
        is_clear = np.ptp(np.sort(evidence.looks)[-2:]) > CLEAR_LEAD
        is_wood = face[0] > face[1] > face[2] and gap.argmax() == 1
        return bool(is_wood or (is_clear and not evidence.lettering.is_crisp))
    if look is Look.BOGGLE:  # real dice are photographed
        return not evidence.lettering.is_crisp
    if look is Look.SQUAREDLE:  # grey on grey, with rounded corners
        return bool(max(np.ptp(face), np.ptp(gap)) <= GREY and ROUNDED[0] < rounding < ROUNDED[1])
    if look not in LOOKS_WITH_BADGES or not evidence.shows_values:
        return False
    lead = evidence.looks.max() - evidence.looks[len(LOOKS_WITH_BADGES) :].max()
    return evidence.lettering.has_values or bool(lead > UNMISTAKABLE_LEAD)


def _by_vote(evidence: Evidence, seen: Look, game: Game) -> Resemblance:
    seen_badges = seen if seen in LOOKS_WITH_BADGES else None
    if game.code not in LOOKS:  # a user's own game, which may look like any
        if seen is Look.OTHER:
            return Resemblance(None, UNKNOWN_GAME)
        if game.bonuses and not seen_badges:
            return Resemblance(None, "This game's bonuses cannot be read. Check every tile.")
        return Resemblance(seen_badges)
    named = Look(game.code)
    named_badges = named if named in LOOKS_WITH_BADGES else None
    lead = evidence.looks.max() - evidence.looks[LOOKS.index(named)]
    if lead <= _allowed_lead(seen, named):
        lacks_values = named_badges and not evidence.shows_values
        return Resemblance(named_badges, NO_VALUES.format(game.name) if lacks_values else "")
    if seen is Look.OTHER:
        return Resemblance(None, UNKNOWN_GAME)
    advice = f"This looks like {seen.replace('-', ' ').title()}. Try --game {seen}."
    return Resemblance(seen_badges, advice, is_clear=bool(lead > CLEAR_LEAD))


def _allowed_lead(seen: Look, named: Look) -> float:
    if {seen, named} <= PLAIN_LOOKS:  # their themes range widely, and a board reads alike in both
        return CLEAR_LEAD
    return RUZZLES_HEAD_START if seen is Look.RUZZLE else 0
