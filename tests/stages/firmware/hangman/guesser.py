"""Plays hangman through two buttons and a display alone, on the chip or on the host."""

import re
from typing import NamedTuple

from tests.stages.firmware.player import GREEN, RED

OFFER = 4
PAUSE_SECONDS = 1
DOUBLE_TAP_SECONDS = 0.4
ENGLISH = {"easy": "fox", "medium": "a don't r2-d2 banana", "hard": "uncopyrightables jazz"}
"""The levels that most tests share, so that they are compiled once."""


class Result(NamedTuple):
    word: str
    won: bool
    best: int


class Guesser:
    """`machine` is a `Console` or a `HostGame`. Letters are capitals, as the display has them."""

    def __init__(self, machine):
        self.machine = machine

    @property
    def top(self):
        return self.machine.rows[0].rstrip()

    @property
    def bottom(self):
        return self.machine.rows[1]

    @property
    def is_playing(self):
        return self.bottom[OFFER - 1] == ">"

    @property
    def offered(self):
        assert self.is_playing
        return self.bottom[OFFER]

    @property
    def misses_left(self):
        assert self.is_playing
        return int(self.bottom[12:14])

    @property
    def level(self):
        return self.bottom[:8].rstrip()

    @property
    def best(self):
        return int(re.search(r"\d+$", self.bottom)[0])

    @property
    def result(self):
        assert not self.is_playing
        return Result(self.top, self.bottom[7].isdigit(), self.best)

    def press(self, button, seconds=0.04):
        self.machine.press(button, seconds)

    def step_back(self):
        self.press(GREEN, seconds=0.78)

    def hold(self, button, until, late_by=0):
        """How many seconds the button was down."""
        seconds = 0
        self.machine.set_buttons(button)
        while not until():
            assert seconds < 10, self.machine.rows
            self.machine.wait(0.008)
            seconds += 0.008
        self.machine.wait(late_by)
        self.machine.set_buttons(0)
        self.machine.wait(0.08)
        return seconds + late_by

    def choose_level(self, name):
        self.machine.wait(PAUSE_SECONDS)
        for _ in range(4):
            if self.level == name:
                return
            self.press(GREEN)
        raise AssertionError(f"{name} is not offered")

    def start_round(self):
        self.machine.wait(PAUSE_SECONDS)
        self.press(RED)
        self.machine.wait(self.machine.patience)
        assert self.is_playing
        return self.top

    def guess(self, letters):
        for letter in letters:
            for _ in range(64):
                if self.offered == letter:
                    break
                self.press(RED)
            assert self.offered == letter
            self.press(GREEN)
            self.machine.wait(DOUBLE_TAP_SECONDS if self.is_playing else self.machine.patience)

    def play_blindly(self):
        """A whole round, guessing whatever is on offer."""
        self.start_round()
        while self.is_playing:
            self.guess(self.offered)
        return self.result

    def play(self, letters):
        self.start_round()
        self.guess(letters)
        return self.result
