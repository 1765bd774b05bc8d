"""The classes and the output heads of the networks. A change here needs new weights."""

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


def _columns(*classes: int) -> list[slice]:
    """Where in a network's output each head lies, given how many classes each has."""
    return [slice(*ends) for ends in pairwise(accumulate(classes, initial=0))]


LETTER_HEADS = LOOK, SYMBOL, ORIENTATION = _columns(len(LOOKS), NO_TILE + 1, ORIENTATIONS)
# Gold is 2W in Ruzzle and 3W in Word Blitz, so each game has a head of its own for the bonus.
BONUS_HEADS = _columns(len(LOOKS), *[HIDDEN_BONUS + 1] * len(LOOKS_WITH_BADGES))
BONUS = dict(zip(LOOKS_WITH_BADGES, BONUS_HEADS[1:], strict=True))
DICE_HEADS = _columns(NO_TILE + 1)
