"""Builds hangman for the chip."""

from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.build import build_firmware


def build_hangman(game, codec="raw", kit="breadboard"):
    return build_firmware(game, encode(game.library(WordList.of(game.tiers)), codec, 100), kit)
