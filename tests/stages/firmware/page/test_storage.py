"""What play.html keeps in the browser."""

import itertools
import json

import pytest

from tests.stages.firmware.hangman.guesser import Guesser
from tests.stages.firmware.page.conftest import WORDS
from tests.stages.firmware.player import RED, solutions
from tests.stages.firmware.visitor import Visitor

pytestmark = pytest.mark.slow

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
})"""


@pytest.fixture
def new_tab(regular, visit, write_page):
    """Another of the browser that `visit` uses. It is closed before the storage is cleared."""
    opened = []

    def new_tab(game="anagram", script="", **options):
        path = write_page(game, **options)
        opened.append(Visitor(regular.page.context, path, "keyboard", script))
        return opened[-1]

    yield new_tab
    for visitor in opened:
        visitor.page.close()
    assert [fault for visitor in opened for fault in visitor.faults] == []


def shown_best(visitor):
    return int(visitor.bottom.split()[-1])


def best(visitor):
    """As a new visit finds it."""
    visitor.open()
    return shown_best(visitor)


def store(visitor, values):
    visitor.page.evaluate("values => Object.assign(localStorage, values)", values)


def test_a_second_tab_erases_nothing(visit, new_tab):
    first, second = visit(), new_tab()
    first.win(WORDS)
    first.win(WORDS)
    assert second.win(WORDS).best == 2
    assert best(first) == 2


def test_a_second_tab_erases_nothing_of_hangman(visit, new_tab):
    first, second = Guesser(visit("hangman")), Guesser(new_tab("hangman"))
    assert [first.play("ABD").best for _ in range(2)] == [1, 2]
    assert second.play("ABD").best == 2
    assert best(first.machine) == 2


@pytest.mark.parametrize("game", ["anagram", "hangman"])
def test_a_tab_that_is_open_shows_the_streak_of_another(visit, new_tab, game):
    first, second = visit(game), new_tab(game)
    second.type("\n")
    second.type("bad" if game == "hangman" else solutions(second.top, WORDS)[0])
    first.page.wait_for_function("advance(0.1), /: 1\\./.test(state.textContent)", polling=20)
    first.wait(0)
    assert shown_best(first) == 1


def test_a_streak_follows_its_game_and_dictionary_through_a_new_hex(visit):
    visit().win(WORDS)
    assert shown_best(visit(kit="i2c_backpack")) == 1
    assert shown_best(visit(name="another")) == 0
    assert shown_best(visit("hangman")) == 0


def test_the_best_streak_of_the_first_release_is_taken_over_and_left_in_place(visit):
    visitor = visit()
    copies = {f"wordkiln-{n:016x}": json.dumps([0xC5] * n + [0xFF] * (1024 - n)) for n in (1, 4, 2)}
    store(visitor, copies)
    assert best(visitor) == 4
    assert visitor.page.evaluate("({ ...localStorage })").items() >= copies.items()
    visitor.page.evaluate("keys => keys.forEach(key => delete localStorage[key])", list(copies))
    assert best(visitor) == 4


def test_corrupt_and_foreign_values_do_no_harm(visit):
    visitor = visit()
    junk = ["{", "null", '"197"', "453", "-59", "197.5", '{"0": 197}', str([0] * 5000), ""]
    store(visitor, {f"wordkiln-{n:016x}": value for n, value in enumerate(junk)})
    store(visitor, {"wordkiln-other": "[197, 197]", "wordkiln/eeprom/mine/255": "["})
    for value in ('"197"', "453", "{"):
        store(visitor, {"wordkiln/eeprom/mine/0": value})
        assert best(visitor) == 0
    assert visitor.win(WORDS).best == best(visitor) == 1


def test_a_power_cycle_ends_the_round_and_keeps_the_record_even_without_storage(new_tab):
    visitor = new_tab(script=BLOCK_STORAGE)
    visitor.win(WORDS)
    visitor.start_round()
    visitor.page.click("#power")
    visitor.wait(0.4)
    assert (visitor.top, visitor.bottom) == ("press red", "wordkiln best  1")


def test_without_storage_the_first_word_varies_though_the_press_comes_at_the_same_time(new_tab):
    words = tuple(map("".join, itertools.combinations("abcdefghijklm", 3)))
    visitor, firsts = new_tab(script=BLOCK_STORAGE, words=words, kit="keypad_shield"), set()
    for _ in range(5):
        visitor.press(RED)
        visitor.wait(0.2)
        firsts.add("".join(sorted(visitor.top)))
        if len(firsts) > 1:
            break
        visitor.open()
    assert firsts <= set(words)
    assert len(firsts) > 1
