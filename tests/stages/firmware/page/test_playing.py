"""The games, the display and the buttons of play.html."""

import pytest

from tests.stages.firmware.console import KITS
from tests.stages.firmware.hangman.guesser import Guesser
from tests.stages.firmware.page.conftest import WORDS
from tests.stages.firmware.player import GREEN, RED
from wordkiln.stages.firmware.display.font import glyph_of

pytestmark = pytest.mark.slow

DEVICES = ["mouse", "touch", "keyboard"]


def offered(visitor):
    return visitor.rows[1][4]


@pytest.mark.parametrize(("kit", "device"), list(zip(KITS, DEVICES, strict=True)))
def test_a_round_of_anagrams_is_won_and_the_chip_sleeps_and_wakes(visit, kit, device):
    visitor = visit(kit=kit, device=device)
    assert visitor.win(WORDS)[1:] == ("yes", 100, 1)
    visitor.wait(62)
    assert visitor.page.text_content("#status") == "asleep"
    assert sorted(visitor.start_round()) in map(sorted, WORDS)
    assert visitor.result is None


def test_a_round_of_hangman_is_won_with_accents_on_the_display(visit):
    visitor = visit("hangman")
    while not visitor.bottom.startswith("medio"):
        visitor.press(GREEN)
    visitor.press(RED)
    assert visitor.top == "_____"
    for letter in "ACNÑO":
        Guesser(visitor).guess(letter)
    assert (visitor.top, visitor.bottom.split()) == ("cañón", ["sí", "1", "máx", "1"])
    assert [visitor.cell_pixels(0, column) for column in (2, 3)] == list(map(glyph_of, "ÑÓ"))


def test_a_glyph_is_redrawn_when_no_cell_changes(visit):
    visitor = visit()
    visitor.start_round()
    assert visitor.cell_pixels(1, 0)[3] == 0b11111
    visitor.page.check("#pause")
    visitor.wait(1)
    visitor.page.evaluate("play.machine.lcd.glyphs.fill(0b10101)")
    visitor.wait(0.001)
    assert visitor.cell_pixels(1, 0)[3] == 0b10101


def test_a_held_button_runs_through_the_letters_until_it_is_let_go(visit):
    visitor = visit("hangman")
    visitor.press(RED)
    for device in DEVICES:
        visitor.device, before = device, offered(visitor)
        visitor.press(RED, 1.4)
        reached = offered(visitor)
        visitor.wait(1)
        assert offered(visitor) == reached
        assert ord(reached) - ord(before) >= 5, device


def test_two_fingers_hold_two_buttons(visit):
    visitor = visit(device="touch")
    for down in (RED, RED | GREEN, GREEN, 0):
        visitor.set_buttons(down)
        assert visitor.page.evaluate("play.machine.buttonsDown") == down


def test_a_caption_presses_once_and_the_other_mouse_buttons_never(visit):
    visitor = visit("hangman")
    for button in ("right", "middle"):
        visitor.page.mouse.click(**visitor.centre("#red .cap"), button=button)
    visitor.wait(0.5)
    assert visitor.top == "pulsa el rojo"
    visitor.page.mouse.click(**visitor.centre("#red span:last-child"))
    visitor.wait(0.5)
    assert offered(visitor) == "A"
    visitor.page.touchscreen.tap(**visitor.centre("#red span:last-child"))
    visitor.wait(0.5)
    assert offered(visitor) == "B"
    visitor.page.focus("#red")
    for key in ("Space", "Enter"):
        visitor.page.keyboard.press(key)
    visitor.wait(0.5)
    assert offered(visitor) == "D"
