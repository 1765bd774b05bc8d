from functools import cache

import pytest

from wordkiln.codecs.base import WordList
from wordkiln.codecs.delta_reversed.codec import encode_delta_reversed
from wordkiln.handheld.anagram.game import Anagram
from wordkiln.handheld.build import build_firmware


@pytest.fixture(scope="session")
def build():
    """Builds the game over a tuple of words, once for each list and kit."""

    @cache
    def built(words, kit="breadboard"):
        return build_firmware(Anagram(), encode_delta_reversed(WordList.of(words), 1_600_000), kit)

    return built
