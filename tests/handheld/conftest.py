from functools import cache

import pytest

from wordkiln.codecs.word_list import WordList
from wordkiln.embed.choose import encode
from wordkiln.handheld.anagram.game import Anagram
from wordkiln.handheld.build import build_firmware


@pytest.fixture(scope="session")
def build():
    """Builds the game over a tuple of words, once for each list and kit."""

    @cache
    def built(words, kit="breadboard"):
        return build_firmware(Anagram(), encode(WordList.of(words), "delta_reversed", 100), kit)

    return built
