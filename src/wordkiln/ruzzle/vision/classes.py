"""What the two networks can answer. A change here needs new weights."""

from wordkiln.ruzzle.rules.board import Bonus
from wordkiln.ruzzle.vision.crops import ORIENTATIONS

LETTERS = "abcdefghijklmnopqrstuvwxyzäöüåæøñ"
OTHER_SYMBOL = len(LETTERS)
NO_TILE = OTHER_SYMBOL + 1  # covered, cut, blank, or not one of Ruzzle's

BONUSES = tuple(Bonus)
HIDDEN_BONUS = len(BONUSES)

# The letter network answers three questions at once, in these columns of its output.
SYMBOL = slice(0, NO_TILE + 1)
ORIENTATION = slice(SYMBOL.stop, SYMBOL.stop + ORIENTATIONS)
SHOWS_VALUE = slice(ORIENTATION.stop, ORIENTATION.stop + 2)
# The bonus network answers one.
BONUS = slice(0, HIDDEN_BONUS + 1)
