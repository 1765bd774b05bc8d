"""Plays through two buttons and a display alone, on the chip or on the host."""

import re
from typing import NamedTuple

RED, GREEN = 1, 2
DOUBLE_CLICK = 0.5  # how long a new screen ignores the buttons


class Result(NamedTuple):
    word: str
    verdict: str
    percent: int
    best: int


class Player:
    """A subclass gives `set_buttons(down)`, `wait(seconds)`, `rows` and `cursor`."""

    patience = 0.1  # how long the game may take over a word

    def press(self, button, seconds=0.04):
        self.set_buttons(button)
        self.wait(seconds)
        self.set_buttons(0)
        self.wait(0.08)

    @property
    def top(self):
        return self.rows[0].strip().lower()

    @property
    def bottom(self):
        return self.rows[1].strip().lower()

    @property
    def result(self):
        """None during a round."""
        shown = re.fullmatch(r"(yes|no|late) *(\d+)% best *(\d+)", self.bottom)
        return shown and Result(self.top, shown[1], int(shown[2]), int(shown[3]))

    @property
    def spelled(self):
        return re.match(r"[^\d ]*", self.bottom)[0]

    @property
    def seconds_left(self):
        shown = re.search(r"\d+$", self.rows[1])
        return shown and int(shown[0])

    def under_cursor(self):
        """The cursor is off while the seconds are redrawn."""
        for _ in range(10):
            if (column := self.cursor) is not None:
                return self.top[column]
            self.wait(0.01)
        raise AssertionError(f"no cursor on {self.rows}")

    def start_round(self):
        self.press(RED)
        self.wait(self.patience + DOUBLE_CLICK)
        return self.top

    def stop_the_clock(self):
        self.press(RED)
        self.wait(DOUBLE_CLICK)

    def spell(self, letters):
        for letter in letters:
            for _ in range(16):
                if self.under_cursor() == letter:
                    break
                self.press(RED)
            assert self.under_cursor() == letter
            self.press(GREEN)

    def answer(self, letters):
        self.stop_the_clock()
        self.spell(letters)
        self.wait(self.patience + DOUBLE_CLICK)
        return self.result

    def win(self, words):
        return self.answer(solutions(self.start_round(), words)[0])

    def lose(self):
        return self.answer(self.start_round())


def solutions(anagram, words):
    return [word for word in words if sorted(word) == sorted(anagram)]
