"""Plays through two buttons and a display alone, on the chip or on the host."""

import re
from typing import NamedTuple

RED, GREEN = 1, 2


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

    def start_round(self):
        self.press(RED)
        self.wait(self.patience)
        return self.top

    def spell(self, letters):
        for letter in letters:
            for _ in range(16):
                if self.top[self.cursor] == letter:
                    break
                self.press(RED)
            assert self.top[self.cursor] == letter
            self.press(GREEN)

    def answer(self, letters):
        self.press(RED)
        self.spell(letters)
        self.wait(self.patience)
        return self.result

    def win(self, words):
        return self.answer(solutions(self.start_round(), words)[0])

    def lose(self):
        return self.answer(self.start_round())


def solutions(anagram, words):
    return [word for word in words if sorted(word) == sorted(anagram)]
