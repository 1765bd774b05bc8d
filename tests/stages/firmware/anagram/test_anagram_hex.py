"""The real hex, played in simavr through each kit's buttons and display."""

import random

import pytest

from tests.library.targets.avr.peripherals import State
from tests.library.targets.avr.peripherals import WiredChip as Chip
from tests.stages.firmware.console import ADCSRA, DDRC, KITS, TWBR, TWCR, Console
from tests.stages.firmware.player import DOUBLE_CLICK, GREEN, RED, solutions
from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.boards import CLOCK_HZ
from wordkiln.library.targets.avr.toolchain import avr_toolchain
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.build import build_firmware

# Each has exactly one other word of the same letters.
WORDS = ("act", "cat", "salt", "slat", "lemon", "melon", "bread", "beard")


@pytest.fixture(params=KITS)
def kit(request):
    return request.param


@pytest.fixture
def power_on(build, kit):
    return lambda **wiring: Console(build(WORDS, kit).hex, kit, **wiring)


@pytest.fixture
def console(power_on):
    return power_on()


def test_the_title_names_the_start_button(console, kit):
    assert console.top == ("press right" if kit == "keypad_shield" else "press red")
    assert console.bottom == "wordkiln best  0"


@pytest.mark.parametrize("choice", [0, 1])
def test_either_word_of_the_letters_wins(console, choice):
    anagram = console.start_round()
    assert anagram.isalpha()
    assert anagram not in WORDS
    answer = solutions(anagram, WORDS)[choice]
    assert console.answer(answer) == (answer, "yes", 100, 1)


def test_a_wrong_answer_shows_the_word_until_red(console):
    console.win(WORDS)
    anagram = console.start_round()
    result = console.answer(anagram)
    assert result.word in solutions(anagram, WORDS)
    assert result[1:] == ("no", 50, 1)
    console.press(GREEN)
    console.wait(10)
    assert console.result == result
    console.start_round()
    assert console.result is None


def test_the_bar_runs_out_in_thirty_seconds(console):
    console.set_buttons(RED)
    console.wait_for(lambda: console.display.bar_pixels() == 80, limit=1)
    anagram, shown_at = console.top, console.seconds
    console.set_buttons(0)
    for pixels in (60, 40, 20):
        console.wait(7.5)
        assert console.display.bar_pixels() == pytest.approx(pixels, abs=1)
    console.wait_for(lambda: console.result, limit=8)
    assert console.seconds - shown_at == pytest.approx(30, abs=0.03)
    assert console.result.word in solutions(anagram, WORDS)
    assert console.result[1:] == ("late", 0, 0)


def test_a_long_press_takes_a_letter_back(console):
    anagram = console.start_round()
    console.press(RED)
    console.spell(anagram[:2])
    console.press(GREEN, seconds=1)
    assert (console.top, console.spelled, console.cursor) == ("." + anagram[1:], anagram[0], 1)


def test_a_bouncing_button_counts_once(console):
    chatter = random.Random(1)

    def bounce(button, to):
        for level in (button, 0) * 8:
            console.set_buttons(level)
            console.wait(chatter.uniform(0.0001, 0.0015))
        console.set_buttons(to)
        console.wait(0.1)

    def press(button):
        bounce(button, to=button)
        bounce(button, to=0)

    bounce(RED, to=0)
    assert console.top.startswith("press")
    press(RED)
    anagram = console.top
    assert console.display.bar_pixels() > 70
    console.wait(DOUBLE_CLICK)
    press(RED)
    assert console.cursor == 0
    console.wait(DOUBLE_CLICK)
    press(RED)
    press(GREEN)
    assert (console.spelled, console.cursor) == (anagram[1], 2)


def test_the_best_streak_outlasts_the_power(console, power_on):
    console.win(WORDS)
    console.win(WORDS)
    console.lose()
    assert console.chip.eeprom == b"\xc5\xc5" + b"\xff" * 253 + b"\x00" + b"\xff" * 768
    again = power_on(eeprom=console.chip.eeprom)
    assert again.bottom == "wordkiln best  2"
    assert again.win(WORDS)[1:] == ("yes", 100, 2)


def test_it_sleeps_when_left_alone_and_red_wakes_it(console, kit):
    result = console.win(WORDS)
    console.wait(55)
    assert not console.powered_down
    console.wait(10)
    assert console.powered_down
    assert console.chip.run(1) == State.ASLEEP
    assert console.register(ADCSRA) & 0x80 == 0
    assert console.backlight == (kit == "breadboard")
    assert console.result == result

    console.press(RED, seconds=0.08)
    console.wait(0.1 + DOUBLE_CLICK)
    assert not console.powered_down
    assert console.backlight
    assert console.answer(solutions(console.top, WORDS)[0])[1:] == ("yes", 100, 2)


def test_green_only_wakes_it_for_a_while(console):
    console.wait(61)
    console.press(GREEN, seconds=0.08)
    assert not console.powered_down
    assert console.top.startswith("press")
    console.wait(61)
    assert console.powered_down


def test_the_stack_bound_is_above_the_peak_and_near_it(console, build, kit):
    console.win(WORDS)
    peak = console.chip.peak_stack_bytes
    assert peak <= build(WORDS, kit).stack_bytes <= peak + 32


def test_the_game_stays_small(build, kit):
    limit = 2_100 if " 5.4." in avr_toolchain().version() else 2_150  # later ones give more code
    assert build(WORDS, kit).game_bytes <= limit


def test_a_press_a_fraction_of_a_tick_later_gives_another_round(build):
    anagrams = set()
    for delay in range(5):
        console = Console(build(WORDS, "breadboard").hex)
        console.wait(0.001 + delay * 0.0005)
        anagrams.add(console.start_round())
    assert len(anagrams) >= 3


@pytest.mark.parametrize("half_a_byte", [None, 0x0, 0x4, 0xF])
def test_a_reset_recovers_a_display_left_in_any_state(build, half_a_byte):
    hex_text = build(WORDS, "breadboard").hex
    before = Console(hex_text)
    before.start_round()
    before.display.high_nibble = half_a_byte
    before.display.warm_reset()
    assert Console(hex_text, display=before.display).top == "press red"


@pytest.mark.parametrize("address", [0x20, 0x27, 0x38, 0x3F])
def test_the_backpack_is_found_at_any_address(build, address):
    console = Console(build(WORDS, "i2c_backpack").hex, "i2c_backpack", i2c_address=address)
    assert console.top == "press red"
    assert CLOCK_HZ / (16 + 2 * console.register(TWBR)) <= 100_000


@pytest.mark.parametrize("held", [True, False])
def test_a_reset_frees_a_backpack_that_holds_the_data_line(build, held):
    """A pulse on a free bus could instead complete a byte, which the backpack would acknowledge."""
    chip = Chip(build(WORDS, "i2c_backpack").hex)
    chip.set_pin("C4", not held)
    clock_low_at = []
    while chip.read(TWCR) == b"\0":
        assert chip.cycles < CLOCK_HZ / 100
        chip.run(1)
        if chip.read(DDRC) == b"\x20":
            clock_low_at.append(chip.cycles)
    assert bool(clock_low_at) == held
    if held:
        low, high = clock_low_at[-1] - clock_low_at[0], chip.cycles - clock_low_at[-1]
        assert min(low, high) >= 4.7e-6 * CLOCK_HZ


@pytest.mark.parametrize("millivolts", [480, 700, 1610, 2470, 3120, 4030])
def test_any_other_key_of_any_shield_is_green(build, millivolts):
    console = Console(build(WORDS, "keypad_shield").hex, "keypad_shield")
    console.green_millivolts = millivolts
    assert console.win(WORDS).verdict == "yes"


def test_the_seconds_for_spelling_are_shown(console):
    console.start_round()
    console.press(RED)
    console.press(GREEN)
    assert (console.seconds_left, console.cursor) == (90, 1)
    console.wait(81)
    assert (console.seconds_left, console.cursor) == (9, 1)
    assert console.wait_for(lambda: console.result, limit=10) == pytest.approx(8.8, abs=0.1)
    console.press(RED)
    assert console.result.verdict == "late"


def test_a_double_click_is_one_press_to_start_the_clock_and_to_stop_it(console):
    console.press(RED)
    console.press(RED)
    console.wait(1)
    assert console.cursor is None
    assert console.display.bar_pixels() > 70
    console.press(RED)
    console.press(RED)
    assert console.cursor == 0


@pytest.mark.slow
def test_extra_answers_follow_the_numbers_that_the_codec_gave():
    answers = {"houseboat": "boathouse", "seashores": "seahorses", "cañón": "ñócan", "tea": "eat"}
    encoding = encode(WordList.of([*answers, "zebra"]), "delta_reversed", 100)
    assert list(encoding.order) != sorted(encoding.order)
    game = Anagram(accepted=list(answers.values()))
    console = Console(build_firmware(game, encoding, "breadboard").hex)
    for _ in encoding.order:
        (word,) = solutions(console.start_round(), encoding.order)
        expected = (answers[word], "yes") if word in answers else (word, "no")
        assert console.answer(answers.get(word, "braze"))[:2] == expected
