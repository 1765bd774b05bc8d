"""Holding, stray presses and sleep, on the host. Seconds are the game's, not this machine's."""

from itertools import pairwise
from statistics import mean

import pytest

from tests.stages.firmware.hangman.guesser import ENGLISH
from tests.stages.firmware.hangman.referee import A_TO_Z
from tests.stages.firmware.player import GREEN, RED


@pytest.fixture
def player(on_host):
    """At the start of a round on FOX."""
    player = on_host(**ENGLISH)
    player.start_round()
    return player


@pytest.mark.parametrize(("button", "letters"), [(RED, A_TO_Z[2:]), (GREEN, A_TO_Z[:1:-1])])
def test_a_held_button_speeds_up_to_ten_letters_a_second(player, button, letters):
    player.machine.set_buttons(button)
    player.machine.wait(0.1)
    changes, latest = {}, player.offered
    for tick in range(440):
        player.machine.wait(0.008)
        if player.offered != latest:
            changes.setdefault(latest := player.offered, tick * 8)
    assert "".join(changes)[: len(letters)] == letters
    gaps = [later - earlier for earlier, later in pairwise(changes.values())]
    assert gaps[:8] == [176, 160, 144, 128, 112, 96, 96, 96]
    assert set(gaps[8:]) == {96}


def test_a_letter_is_about_a_second_away(on_host):
    def seconds_to(letter):
        player = on_host(**ENGLISH)
        player.start_round()
        return player.hold(RED if letter <= "N" else GREEN, lambda: player.offered == letter)

    seconds = list(map(seconds_to, A_TO_Z[1:]))
    assert (round(mean(seconds), 1), round(max(seconds), 1)) == (1.4, 2.0)


def test_letting_go_late_overshoots_only_as_far_as_the_screen_shows(player):
    player.hold(RED, until=lambda: player.offered == "O", late_by=0.25)
    assert player.bottom.startswith("NOP>Q<")
    assert player.hold(GREEN, until=lambda: player.offered == "O") < 0.95
    player.press(GREEN)
    assert (player.top, player.misses_left) == ("_O_", 6)


def test_green_either_guesses_or_goes_back_however_long_it_is_down(on_host):
    def outcome(ticks):
        player = on_host(**ENGLISH)
        player.start_round()
        player.press(GREEN, ticks / 125)
        return player.offered, player.misses_left

    assert {outcome(ticks) for ticks in (4, 25, 56, 75, 87)} == {("B", 5)}
    assert {outcome(ticks) for ticks in (88, 89, 100, 109)} == {("Z", 6)}
    assert {outcome(ticks) for ticks in (111, 112, 127)} == {("Y", 6)}


@pytest.mark.parametrize(("gap", "misses_left"), [(0, 5), (0.15, 5), (0.3, 5), (0.4, 4)])
def test_a_double_tap_is_one_guess(player, gap, misses_left):
    player.press(GREEN)
    player.machine.wait(gap)
    player.press(GREEN, seconds=0.1)
    assert player.misses_left == misses_left


def test_red_while_green_is_down_calls_the_guess_off(player):
    for down in (GREEN, RED | GREEN, RED, 0):
        player.machine.set_buttons(down)
        player.machine.wait(0.05)
    assert (player.offered, player.misses_left) == ("B", 6)


def test_the_press_that_starts_a_round_does_not_run_on(on_host):
    player = on_host(**ENGLISH)
    player.press(RED, seconds=3)
    assert player.offered == "A"


def test_presses_during_a_slow_look_up_are_kept(on_host):
    player = on_host(**ENGLISH)
    player.machine.busy = True
    for button in (RED, GREEN, RED, GREEN, RED):
        player.press(button)
    player.machine.busy = False
    player.machine.wait(0.2)
    assert player.bottom == "ZBD>E<FGHIJ  4▒▒"


@pytest.mark.parametrize("letters", ["FOX", "ABCDEG"])
def test_no_press_counts_in_the_second_after_a_round(player, letters):
    player.guess(letters)
    rows = player.machine.rows
    for button in (GREEN, RED) * 3:
        player.press(button)
    player.press(RED, seconds=2)
    assert player.machine.rows == rows
    player.press(RED)
    assert player.top == "___"


def test_it_sleeps_a_minute_after_the_last_press_in_a_round_or_out_of_one(player):
    player.machine.wait(59)
    player.guess("FO")
    player.machine.wait(59)
    assert player.machine.sleeps == 0
    player.machine.wait(2)
    assert player.machine.sleeps == 1
    player.guess("X")
    player.machine.wait(61)
    assert (player.machine.sleeps, player.result.won) == (2, True)
