"""Render the examples, and teach each of the three networks."""

from wordkiln.stages.ruzzle.training.examples import dice_examples, tile_examples
from wordkiln.stages.ruzzle.training.fit import fit_network
from wordkiln.stages.ruzzle.training.fonts import Fonts
from wordkiln.stages.ruzzle.vision.classes import BONUS_QUESTIONS, DICE_QUESTIONS, LETTER_QUESTIONS
from wordkiln.stages.ruzzle.vision.network import Model


def train(fonts: Fonts, boards: int, trays: int, epochs: dict[str, int]) -> Model:
    letters, bonuses = tile_examples(fonts, boards)
    dice = dice_examples(fonts, trays)
    return Model(
        letters=fit_network("letters", letters, LETTER_QUESTIONS, epochs["letters"]),
        bonuses=fit_network("bonuses", bonuses, BONUS_QUESTIONS, epochs["bonuses"]),
        dice=fit_network("dice", dice, DICE_QUESTIONS, epochs["dice"], any_way_up=True),
    )
