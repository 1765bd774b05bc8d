"""A game in progress: the words that it could be, or why there are none."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordkiln.core.errors import UserError
from wordkiln.core.wording import counted, listed
from wordkiln.stages.hangman.scores import BLANK


@dataclass(frozen=True)
class Position:
    pattern: str
    """The word so far, with BLANK for each hidden letter."""
    misses: str = ""

    @property
    def shown(self) -> set[str]:
        return set(self.pattern) - {BLANK}

    def candidates(self, words: Sequence[str]) -> list[str]:
        """The words that fit. Raises UserError, with the reason, if none does."""
        if both := sorted(self.shown & set(self.misses)):
            rest = "".join(letter for letter in self.misses if letter not in both)
            raise UserError(
                f"{self.pattern} shows {listed(map(repr, both))}, which the misses name too. "
                f"Give only the letters that missed{f': {rest}' if rest else ''}."
            )
        same_length = [word for word in words if len(word) == len(self.pattern)]
        if not same_length:
            raise UserError(
                f"{self.pattern} has {counted(len(self.pattern), 'letter')}, and no word of the "
                "dictionary has that many. Count the blanks again."
            )
        shape = re.compile("".join("." if s == BLANK else re.escape(s) for s in self.pattern))
        in_place = list(filter(shape.fullmatch, same_length))
        if not in_place:
            raise UserError(self._why_out_of_place(words, same_length))
        fitting = [word for word in in_place if self.shown.isdisjoint(self._hidden(word))]
        if not fitting:
            example = in_place[0]
            letter = min(self.shown.intersection(self._hidden(example)))
            raise UserError(
                f"no word fits {self.pattern}, since a guess shows its letter everywhere: "
                f"'{example}' has another '{letter}' under a blank. Fill in every place that shows."
            )
        candidates = list(filter(set(self.misses).isdisjoint, fitting))
        if not candidates:
            example = fitting[0]
            letter = min(set(self.misses).intersection(example))
            raise UserError(
                f"every word that fits {self.pattern} has a letter that missed, as '{example}' "
                f"has '{letter}'. Check the misses."
            )
        return candidates

    def hits(self, candidates: Sequence[str]) -> dict[str, int]:
        """How many candidates hold each hidden letter: most first, ties alphabetical."""
        counts = Counter(letter for word in candidates for letter in set(word))
        ranked = sorted(counts.keys() - self.shown, key=lambda letter: (-counts[letter], letter))
        return {letter: counts[letter] for letter in ranked}

    def _hidden(self, word: str) -> list[str]:
        return [letter for letter, shown in zip(word, self.pattern, strict=True) if shown == BLANK]

    def _why_out_of_place(self, words: Sequence[str], same_length: list[str]) -> str:
        if unknown := sorted(self.shown - set("".join(words))):
            return (
                f"{self.pattern} has {listed(map(repr, unknown))}, which no word of the dictionary "
                f"has. Write {BLANK} for a blank."
            )
        prefix = ""
        for place, letter in enumerate(self.pattern):
            prefix += letter
            same_length = [word for word in same_length if letter in (BLANK, word[place])]
            if not same_length:
                break
        return (
            f"no word of {counted(len(self.pattern), 'letter')} starts like {prefix}, so none fits "
            f"{self.pattern}. Check the places of its letters, or use a larger dictionary."
        )
