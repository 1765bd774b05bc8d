from functools import cache

import pytest

from tests.stages.firmware.hangman.guesser import Guesser
from tests.stages.firmware.host import HostGame, compile_logic
from wordkiln.stages.firmware.hangman import Hangman
from wordkiln.words.language import load_language


@pytest.fixture(scope="session")
def on_host(tmp_path_factory):
    """Powers on the logic. Each level is its words, parted by spaces."""

    @cache
    def library(language, lives, short_list, **levels):
        tiers = {word: level for level, words in levels.items() for word in words.split()}
        game = Hangman(tiers, load_language(language), lives, short_list)
        return compile_logic(game, tiers, tmp_path_factory.mktemp("hangman"))

    def power_on(language="en", lives=6, short_list=0, eeprom=b"\xff" * 256, **levels):
        return Guesser(HostGame(library(language, lives, short_list, **levels), eeprom))

    return power_on
