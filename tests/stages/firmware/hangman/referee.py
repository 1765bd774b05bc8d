"""Plain hangman, in capitals, to say what the display must show."""

from dataclasses import dataclass, field

A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def capitals(text):
    return "ß".join(part.upper() for part in text.split("ß"))


@dataclass(frozen=True)
class Rules:
    alphabet: str = A_TO_Z
    same_letter: dict = field(default_factory=dict)
    lives: int = 6


class Referee:
    def __init__(self, word, rules):
        self.word, self.rules = word, rules
        self.guessed = set()
        self.offered = rules.alphabet[0]

    def plain(self, letter):
        return self.rules.same_letter.get(letter, letter)

    @property
    def shown(self):
        return "".join(
            "_" if letter.isalpha() and self.plain(letter) not in self.guessed else letter
            for letter in self.word
        )

    @property
    def misses_left(self):
        return self.rules.lives - len(self.guessed - set(map(self.plain, self.word)))

    @property
    def won(self):
        return self.shown == self.word

    @property
    def is_over(self):
        return self.won or not self.misses_left

    @property
    def ring(self):
        """The letters not yet guessed, from the one on offer."""
        before, offered, after = self.rules.alphabet.partition(self.offered)
        return [letter for letter in offered + after + before if letter not in self.guessed]

    def move(self, places):
        self.offered = self.ring[places % len(self.ring)]

    def guess(self):
        letter = self.offered
        self.move(1)
        self.guessed.add(letter)
