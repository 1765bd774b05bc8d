from functools import cache

import pytest

from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.anagram.game import Anagram, never_to_show
from wordkiln.stages.firmware.build import build_firmware
from wordkiln.words.filter import Filter
from wordkiln.words.language import load_language


@pytest.fixture(scope="session")
def build():
    """Builds the game over a tuple of words, once for each list, kit and language."""

    @cache
    def built(words, kit="breadboard", language="en"):
        language = load_language(language)
        game = Anagram(never_to_show(Filter(language=language)), language)
        return build_firmware(game, encode(WordList.of(words), "delta_reversed", 100), kit)

    return built
