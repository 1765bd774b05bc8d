"""The real hex, played in simavr through each kit's buttons and display."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.stages.firmware.console import KITS, Console
from tests.stages.firmware.hangman.chip import build_hangman
from tests.stages.firmware.hangman.guesser import Guesser
from tests.stages.firmware.hangman.referee import capitals
from tests.stages.firmware.hd44780 import PICTURE
from tests.stages.firmware.player import GREEN, RED
from wordkiln.stages.firmware.hangman import Hangman
from wordkiln.words.language import load_language

pytestmark = pytest.mark.slow

RELEASE_EEPROM = Path(__file__).parents[3] / "release/0.1.0/eeprom.bin"
ANAGRAMS = ("act", "cat", "salt", "slat", "lemon", "melon", "bread", "beard")


class Case(NamedTuple):
    """A word for each level. The first letters of the alphabet lose the easy one."""

    words: tuple[str, str, str]
    levels: tuple[str, str, str]
    guesses: dict[str, str]
    """Those that win the hard word, each with the top row after it."""


CASES = {
    "en": Case(
        ("moon", "jig", "an x-ray"),
        ("EASY", "MEDIUM", "HARD"),
        {
            "A": "A_ _-_A_",
            "B": "A_ _-_A_",
            "N": "AN _-_A_",
            "R": "AN _-RA_",
            "X": "AN X-RA_",
            "Y": "AN X-RAY",
        },
    ),
    "es": Case(
        ("niño", "más", "cañón"),
        ("FÁCIL", "MEDIO", "DIFÍCIL"),
        {"A": "_A___", "C": "CA___", "N": "CA__N", "O": "CA_ÓN", "Ñ": "CAÑÓN"},
    ),
    "de": Case(
        ("müll", "bär", "größe"),
        ("LEICHT", "MITTEL", "SCHWER"),
        {"E": "____E", "G": "G___E", "O": "G___E", "R": "GR__E", "Ö": "GRÖ_E", "ß": "GRÖßE"},
    ),
}

GALLOWS = """
    .#### ###..   .#### ###..   .#### ###..   .#### ###..   .#### ###..   .#### ###..   .#### ###..
    .#.#. ..#..   .#.#. ..#..   .#.#. ..#..   .#.#. ..#..   .#.#. ..#..   .#.#. ..#..   .#.#. ..#..
    .##.. .....   .##.. .#.#.   .##.. .#.#.   .##.. .#.#.   .##.. .#.#.   .##.. .#.#.   .##.. .#.#.
    .#... .....   .#... ..#..   .#... ..#..   .#... ..#..   .#... ..#..   .#... ..#..   .#... ..#..
    .#... .....   .#... .....   .#... ..#..   .#... ###..   .#... #####   .#... #####   .#... #####
    .#... .....   .#... .....   .#... ..#..   .#... ..#..   .#... ..#..   .#... ..#..   .#... ..#..
    .#... .....   .#... .....   .#... .....   .#... .....   .#... .....   .#... .#...   .#... .#.#.
    ####. .....   ####. .....   ####. .....   ####. .....   ####. .....   ####. #....   ####. #...#
"""
ACCENTED = "ÑÓÄÖÜßÁÍ"
ACCENTS = """
    .##.#  ...#.  .#.#.  .#.#.  .#.#.  .##..  ...#.  ...#.
    #..#.  ..#..  .....  .....  .....  #..#.  ..#..  ..#..
    .....  .....  .###.  .###.  #...#  #..#.  .....  .....
    ##..#  .###.  #...#  #...#  #...#  #.#..  .###.  .###.
    #.#.#  #...#  #####  #...#  #...#  #..#.  #...#  ..#..
    #..##  #...#  #...#  #...#  #...#  #...#  #####  ..#..
    #...#  .###.  #...#  .###.  .###.  #.##.  #...#  .###.
    .....  .....  .....  .....  .....  .....  .....  .....
"""


def cells_of(art):
    rows = map(str.split, art.strip().splitlines())
    return [list(cell) for cell in zip(*rows, strict=True)]


def check_accents(console):
    shapes = dict(zip(ACCENTED, cells_of(ACCENTS), strict=True))
    for row, text in enumerate(console.rows):
        for column, letter in enumerate(text):
            if not letter.isascii() and letter != PICTURE:
                assert console.display.pixels(row, column) == shapes[letter], letter


def gallows_at(console, column):
    return [console.display.pixels(1, column), console.display.pixels(1, column + 1)]


@cache
def built(language, kit):
    tiers = dict(zip(CASES[language].words, ("easy", "medium", "hard"), strict=True))
    return build_hangman(Hangman(tiers, load_language(language), short_list=0), kit=kit)


def power_on(language="en", kit="breadboard", **wiring):
    console = Console(built(language, kit).hex, kit, **wiring)
    return console, Guesser(console)


@pytest.mark.parametrize("kit", KITS)
@pytest.mark.parametrize("language", CASES)
def test_a_loss_and_a_win_down_to_the_pixels(language, kit):
    case, stages = CASES[language], cells_of(GALLOWS)
    console, player = power_on(language, kit)
    assert player.level == case.levels[0]
    check_accents(console)

    assert player.start_round() == "____"
    for misses, letter in enumerate("ABCDEF"):
        assert player.misses_left == 6 - misses
        assert gallows_at(console, 14) == stages[2 * misses : 2 * misses + 2]
        check_accents(console)
        player.guess(letter)
    assert player.result == (capitals(case.words[0]), False, 0)
    assert gallows_at(console, 6) == stages[-2:]
    check_accents(console)

    player.choose_level(case.levels[1])
    player.choose_level(case.levels[2])
    check_accents(console)
    player.start_round()
    for letter, top in case.guesses.items():
        player.guess(letter)
        assert player.top == top
        check_accents(console)
    assert player.result == (capitals(case.words[2]), True, 1)

    peak = console.chip.peak_stack_bytes
    assert peak <= built(language, kit).stack_bytes <= peak + 48


@pytest.mark.parametrize("kit", KITS)
def test_a_held_button_runs_either_way(kit):
    _, player = power_on("de", kit)
    player.start_round()
    player.press(RED, seconds=1.1)
    assert player.offered == "E"
    player.step_back()
    assert (player.offered, player.misses_left) == ("D", 6)


@pytest.mark.parametrize("kit", KITS)
def test_a_double_tap_and_a_slow_press_are_one_guess_each(kit):
    _, player = power_on(kit=kit)
    player.start_round()
    for _ in range(2):
        player.press(GREEN, seconds=0.1)
    for offered, misses_left, seconds in [("B", 5, 0.45), ("C", 4, 0.65)]:
        player.machine.wait(0.5)
        assert (player.offered, player.misses_left) == (offered, misses_left)
        player.press(GREEN, seconds)
    assert (player.offered, player.misses_left) == ("D", 3)


@pytest.mark.parametrize("kit", KITS)
def test_it_sleeps_in_a_round_and_green_is_a_guess_only_if_the_display_stayed_lit(kit):
    console, player = power_on(kit=kit)
    player.start_round()
    player.guess("M")
    console.wait(61)
    assert console.powered_down
    assert console.backlight == (kit == "breadboard")
    player.press(GREEN, seconds=0.15)
    assert not console.powered_down
    assert console.backlight
    assert player.top == ("M__N" if kit == "breadboard" else "M___")
    console.wait(0.5)
    player.guess("O" if kit == "breadboard" else "NO")
    assert player.result == ("MOON", True, 1)


def test_neither_game_harms_the_record_of_the_other(build):
    """They take turns on one chip, which starts as the first release left it."""
    released = RELEASE_EEPROM.read_bytes()
    console, player = power_on(eeprom=released)
    assert player.best == 0
    assert [player.play("MNO").best for _ in range(2)] == [1, 2]
    after_hangman = console.chip.eeprom
    page = b"\xc5\xc5".ljust(255, b"\xff") + b"\x00"
    assert after_hangman == released[:256] + page + released[512:]

    console = Console(build(ANAGRAMS, "breadboard").hex, eeprom=after_hangman)
    assert [console.win(ANAGRAMS).best for _ in range(4)] == [3, 3, 3, 4]
    assert console.chip.eeprom[256:] == after_hangman[256:]
    assert power_on(eeprom=console.chip.eeprom)[1].best == 2


@pytest.mark.parametrize("kit", KITS)
def test_the_game_stays_small(kit):
    assert built("en", kit).game_bytes <= 2_900
