"""What the networks can answer. A change here needs new weights."""

from enum import StrEnum
from itertools import accumulate, pairwise

from wordkiln.stages.ruzzle.rules.board import Bonus
from wordkiln.stages.ruzzle.vision.crops import ORIENTATIONS

FACES = (*"abcdefghijklmnopqrstuvwxyzäöüåæøñ", "qu")
OTHER_SYMBOL = len(FACES)
NO_TILE = OTHER_SYMBOL + 1  # covered, cut, blank or missing

BONUSES = tuple(Bonus)
HIDDEN_BONUS = len(BONUSES)


class Look(StrEnum):
    """How a game draws its tiles. The value is the code of that game."""

    RUZZLE = "ruzzle"
    WORD_BLITZ = "word-blitz"
    WORD_STREAK = "word-streak"
    WORD_HUNT = "word-hunt"
    SQUAREDLE = "squaredle"
    BOGGLE = "boggle"
    OTHER = "other"


LOOKS = tuple(Look)
LOOKS_WITH_BADGES = LOOKS[:3]
WITH_VALUES = [LOOKS.index(look) for look in (*LOOKS_WITH_BADGES, Look.OTHER)]


def _columns(*answers: int) -> list[slice]:
    """Where in a network's output each question lies, given how many answers each has."""
    return [slice(*ends) for ends in pairwise(accumulate(answers, initial=0))]


LETTER_QUESTIONS = LOOK, SYMBOL, ORIENTATION = _columns(len(LOOKS), NO_TILE + 1, ORIENTATIONS)
# Gold is 2W in Ruzzle and 3W in Word Blitz, so a bonus is asked for once for each game.
BONUS_QUESTIONS = _columns(len(LOOKS), *[HIDDEN_BONUS + 1] * len(LOOKS_WITH_BADGES))
BONUS = dict(zip(LOOKS_WITH_BADGES, BONUS_QUESTIONS[1:], strict=True))
DICE_QUESTIONS = _columns(NO_TILE + 1)
