"""The page works the buttons for a player who taps letters or types them."""

import pytest

from tests.stages.firmware.console import KITS
from tests.stages.firmware.page.conftest import WORDS
from tests.stages.firmware.player import GREEN, RED, solutions

pytestmark = pytest.mark.slow

ACCENTED = {"words": ("pájaro",), "language": "es"}


def marked(visitor, mark):
    return "".join(visitor.page.locator(f"#letters .{mark}").all_text_contents())


def start_level(visitor, level):
    visitor.page.get_by_role("button", name=level).tap()
    visitor.page.tap("#start")


@pytest.mark.parametrize("kit", KITS)
def test_anagrams_are_won_with_one_tap_a_letter_and_by_typing(visit, kit):
    visitor = visit(kit=kit)
    for best, enter in enumerate([visitor.tap, visitor.type], 1):
        visitor.page.tap("#start")
        visitor.wait(0)
        word = solutions(visitor.top, WORDS)[0]
        enter(word[:-1])
        assert visitor.word == word[:-1].upper() + "_"
        enter(word[-1])
        assert (visitor.result, visitor.word) == ((word, "yes", 100, best), word.upper())


@pytest.mark.parametrize("kit", KITS)
def test_hangman_is_won_with_one_tap_a_letter_and_by_typing_though_it_fell_asleep(visit, kit):
    visitor = visit("hangman", kit=kit)
    start_level(visitor, "MEDIO")
    visitor.tap("nzzoa")
    assert (visitor.word, visitor.rows[1][13]) == ("_A_ÓN", "5")
    assert (marked(visitor, "hit"), marked(visitor, "miss")) == ("ANO", "Z")
    visitor.wait(62)
    is_dark = not visitor.page.evaluate("play.machine.lcd.backlight")
    assert is_dark == ("Dormido" in visitor.page.text_content("#state")) == (kit != "breadboard")
    visitor.tap("cñ")
    assert visitor.bottom.split() == ["sí", "1", "máx", "1"]

    start_level(visitor, "DIFÍCIL")
    visitor.type("Y ")
    assert visitor.word == "Y_ __"
    visitor.type("grá va ya\n")
    assert (visitor.word, visitor.bottom.split()[1]) == ("YA VA", "2")
    assert (marked(visitor, "hit"), marked(visitor, "miss")) == ("AVY", "GR")


def test_a_guess_by_the_buttons_is_marked_and_a_second_n_is_not_ñ(visit):
    visitor = visit("hangman")
    start_level(visitor, "MEDIO")
    for button in (GREEN, RED, RED, GREEN):
        visitor.press(button)
    visitor.type("enn")
    assert (marked(visitor, "hit"), marked(visitor, "miss")) == ("AN", "DE")
    visitor.type("ghij")
    assert (visitor.word, marked(visitor, "miss")) == ("CAÑÓN", "DEGHIJ")


def test_accents_may_be_left_out_but_not_misplaced(visit):
    visitor = visit(**ACCENTED)
    for typed, verdict in {"pájaro": "sí", "PAJARO": "sí", "pajáro": "no"}.items():
        visitor.type(f"\n{typed}\n")
        assert visitor.word == "PÁJARO"
        assert visitor.bottom.startswith(verdict), typed
        visitor.wait(0.6)  # an Enter that came sooner would be taken to end the word


def test_an_accent_is_composed_from_a_dead_key(visit):
    visitor = visit(**ACCENTED)
    visitor.type("\np")
    visitor.page.focus("#pause")
    send = visitor.devtools.send
    send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead"})
    send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "a"})
    send("Input.insertText", {"text": "á"})
    visitor.type("j")
    assert visitor.word == "PÁJ___"


def test_letters_go_back_and_cost_no_time_even_in_the_last_second(visit):
    visitor = visit(**ACCENTED)
    visitor.type("\nx")
    visitor.wait(29.5)
    assert visitor.cursor is None
    visitor.type("roja")
    visitor.page.keyboard.press("Backspace")
    visitor.page.tap("#back")
    assert visitor.word == "RO____"
    visitor.page.tap("#word :first-child")
    assert visitor.word == "______"
    visitor.wait(89.5)
    for _ in range(4):
        visitor.type("o")
        visitor.page.keyboard.press("Backspace")
    visitor.type("pájaro")
    assert visitor.bottom.startswith("sí")


def test_the_previous_letter_comes_at_once(visit):
    visitor = visit("hangman")
    visitor.type("\n")
    visitor.page.evaluate("for (const _ of 'ZYX') back.click()")
    visitor.wait(0)
    assert marked(visitor, "offered") == visitor.rows[1][4] == "X"


@pytest.mark.parametrize("method", ["click", "keyboard"])
def test_enter_after_a_power_cycle_starts_a_round_and_never_ends_one(visit, method):
    visitor = visit("hangman")
    visitor.page.click("#power") if method == "click" else visitor.page.press("#power", "Enter")
    visitor.type("\na\n")
    assert visitor.word == "_A_"
