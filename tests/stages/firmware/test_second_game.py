"""A game needs only its folder of C and its small class."""

import shutil

from tests.stages.firmware.console import Console
from wordkiln.core.bundle import bundled
from wordkiln.stages.firmware.checks import checked_hex
from wordkiln.stages.firmware.display.lettering import Lettering
from wordkiln.stages.firmware.fitting import trim_to_board
from wordkiln.stages.firmware.game import Headers
from wordkiln.words.language import NO_LANGUAGE
from wordkiln.words.tables import DICTIONARY

SOURCE = """
#include "common/game.h"
#include "greeting.h"
#include "hardware.h"
#include "words.h"

void game_start(void)
{
    char word[WORDS_MAX_BYTES + 1];
    words_get(0, word);
    display_show(GREETING, word, NO_CURSOR);
}

void game_step(uint8_t noise) { (void)noise; }
"""


class Greeter:
    name = "greeter"
    rough_bytes = 900

    def library(self, words):
        return words

    def headers(self, words):
        shared = Lettering(NO_LANGUAGE).signs(words.words).headers()
        greeting = f'#define GREETING "{len(words)} words"\n'
        return Headers({**shared.files, "greeting.h": greeting}, shared.data_bytes)


def test_a_second_game_is_built_and_sized_without_the_first(monkeypatch, tmp_path):
    firmware = shutil.copytree(bundled("firmware"), tmp_path / "firmware")
    (firmware / "src/games/greeter").mkdir()
    (firmware / "src/games/greeter/game.c").write_text(SOURCE)
    monkeypatch.setattr("wordkiln.stages.firmware.project.bundled", tmp_path.joinpath)

    # The anagram game could set neither word.
    rows = [dict.fromkeys(DICTIONARY.schema.names) | {"word": word} for word in ("aa", "zz")]
    built, dropped = trim_to_board(Greeter(), rows, "uno", "breadboard", "raw", 100)
    console = Console(checked_hex(built, "uno", "raw"))
    assert (console.top, console.bottom, dropped) == ("2 words", "aa", [])
