"""The anagram game's real hex in other languages, with its glyphs checked pixel by pixel."""

from itertools import product

import pytest

from tests.stages.firmware.console import KITS, Console
from tests.stages.firmware.hd44780 import PICTURE
from tests.stages.firmware.player import GREEN, RED
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.fitting import left_out
from wordkiln.words.language import load_language

pytestmark = pytest.mark.slow

ART = """
Á      É      Í      Ó      Ú      Ü      Ñ      Ä
...#.  ...##  ...#.  ...#.  ...#.  .#.#.  .##.#  .#.#.
..#..  .....  ..#..  ..#..  ..#..  .....  #..#.  .....
.....  #####  .....  .....  .....  #...#  .....  .###.
.###.  #....  .###.  .###.  #...#  #...#  ##..#  #...#
#...#  ####.  ..#..  #...#  #...#  #...#  #.#.#  #####
#####  #....  ..#..  #...#  #...#  #...#  #..##  #...#
#...#  #####  .###.  .###.  .###.  .###.  #...#  #...#
.....  .....  .....  .....  .....  .....  .....  .....

Ö      ß      Å      İ      Ç      Ş      Ğ
.#.#.  .##..  ..#..  ..#..  .####  .####  #...#
.....  #..#.  .#.#.  .....  #....  #....  .###.
.###.  #..#.  ..#..  .###.  #....  .###.  .....
#...#  #.#..  .#.#.  ..#..  #....  ....#  .###.
#...#  #..#.  #...#  ..#..  .####  ####.  #....
#...#  #...#  #####  ..#..  ..#..  ..#..  #..##
.###.  #.##.  #...#  .###.  ...#.  ...#.  .####
.....  .....  .....  .....  .##..  .##..  .....
"""
PIXELS = {
    name: rows
    for strip in ART.strip().split("\n\n")
    for name, *rows in zip(*map(str.split, strip.splitlines()), strict=True)
}
BARS = [[row] * 8 for row in ("#....", "##...", "###..", "####.", "#####")]

# Each word as the display must show it.
WORDS = {
    "en": {"fox": "FOX", "quiz": "QUIZ"},
    "es": {"año": "AÑO", "pingüino": "PINGÜINO", "cañón": "CAÑÓN", "búho": "BÚHO", "qué": "QUÉ"},
    "de": {"größe": "GRÖßE", "bär": "BÄR", "süß": "SÜß"},
    "tr": {"ışık": "IŞIK", "çiçek": "ÇİÇEK", "sıfır": "SIFIR", "iğne": "İĞNE"},
}
TEXTS = {
    "en": ("PRESS RED", "PRESS RIGHT", "BEST", "YES", "NO", "LATE"),
    "es": ("PULSA EL ROJO", "PULSA RIGHT", "MÁX", "SÍ", "NO", "TARDE"),
    "de": ("DRÜCK ROT", "DRÜCK RIGHT", "BEST", "JA", "NEIN", "SPÄT"),
    "tr": ("KIRMIZIYA BAS", "RIGHT TUŞUNA BAS", "MAKS", "EVET", "HAYIR", "GEÇ"),
}
# Six glyphs each with none in common, and 16 letters in more than 16 bytes.
FULLEST = {"áéíóúüáéíóúüáéíó": "ÁÉÍÓÚÜÁÉÍÓÚÜÁÉÍÓ", "ñäößåç": "ÑÄÖßÅÇ"}


def check_pixels(console):
    for row, text in enumerate(console.rows):
        for column, character in enumerate(text):
            pixels = console.display.pixels(row, column)
            if character == PICTURE:
                assert pixels in BARS
            elif (row, column) == (0, console.cursor) and pixels:
                assert pixels == [*PIXELS[character][:7], "#####"]
            else:
                assert pixels == PIXELS.get(character)


def press(console, button):
    console.press(button)
    console.wait(0.15)
    check_pixels(console)


def play(console, words, *, right=True):
    """One round, by what the display shows. Returns the word and the bottom row."""
    press(console, RED)
    anagram = console.rows[0].strip()
    (word,) = [word for word in words.values() if sorted(word) == sorted(anagram)]
    assert anagram != word
    assert console.display.bar_pixels() > 75
    console.wait(1)
    console.stop_the_clock()
    for letter in word if right else anagram:
        while console.rows[0][console.cursor] != letter:
            press(console, RED)
        press(console, GREEN)
    console.wait(1.2)
    check_pixels(console)
    assert console.rows[0].strip() == word
    return word, console.rows[1]


@pytest.mark.parametrize(("code", "kit"), [*product(("en", "es", "de"), KITS), ("tr", KITS[1])])
def test_every_word_is_won_and_one_is_lost(build, code, kit):
    words, (red, right, best, yes, no, late) = WORDS[code], TEXTS[code]
    firmware = build(tuple(words), kit, code)
    console = Console(firmware.hex, kit)
    check_pixels(console)
    prompt = right if kit == "keypad_shield" else red
    assert console.rows == [f"{prompt:16}", f"WORDKILN {best:4}  0"]

    rounds = [play(console, words) for _ in words]
    assert sorted(word for word, _ in rounds) == sorted(words.values())
    streak = len(words)
    assert rounds[-1][1] == f"{yes:4}100% {best:4}{streak:3}"
    percent = round(100 * streak / (streak + 1))
    assert play(console, words, right=False)[1] == f"{no:5}{percent}% {best:4}{streak:3}"

    press(console, RED)
    console.wait(30)
    check_pixels(console)
    assert console.rows[1].startswith(f"{late:5}")
    assert console.chip.peak_stack_bytes <= firmware.stack_bytes


def test_the_fullest_words_follow_each_other_and_keep_their_glyphs_beside_the_bar(build):
    one_too_many = "ñäößåçé"
    game = Anagram(language=load_language("es"))
    assert list(left_out(game, [*FULLEST, one_too_many])) == [one_too_many]
    console = Console(build(tuple(FULLEST), "i2c_backpack", "es").hex, "i2c_backpack")
    assert {play(console, FULLEST)[0] for _ in FULLEST} == set(FULLEST.values())
    press(console, RED)
    anagram, lengths = console.rows[0], set()
    for _ in range(300):
        console.wait(0.01)
        assert console.rows[0] == anagram
        check_pixels(console)
        lengths.add(console.display.bar_pixels())
    assert lengths >= set(range(73, 80))


def test_moving_the_cursor_loads_no_glyph(build):
    console = Console(build(tuple(FULLEST), "i2c_backpack", "es").hex, "i2c_backpack")
    press(console, RED)
    console.wait(1)
    console.stop_the_clock()
    loaded = console.display.glyph_rows_written
    for button in (RED, RED, GREEN):
        press(console, button)
    assert console.cursor == 3
    assert console.display.glyph_rows_written == loaded
