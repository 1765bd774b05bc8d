"""A game in progress: the words that it could be, or why there are none."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordkiln.core.errors import UserError
from wordkiln.core.wording import counted, listed
from wordkiln.stages.hangman.layouts import BLANK, layout_of, letters_in
from wordkiln.words.language import NO_LANGUAGE, Language


@dataclass(frozen=True)
class Position:
    pattern: str
    """The word so far, with BLANK for each hidden letter."""
    misses: str = ""
    language: Language = NO_LANGUAGE

    @property
    def shown(self) -> set[str]:
        return set(self.pattern) - {BLANK}

    def candidates(self, words: Sequence[str]) -> list[str]:
        """The words that fit. Raises UserError, with the reason, if none does."""
        if both := self.shown & set(self.misses):
            between = "," if self.language.long_letters else ""
            rest = between.join(letter for letter in self.misses if letter not in both)
            raise self._error(
                f"{self.pattern} shows {listed(_quoted(both))}, which the misses name too. "
                f"Give only the letters that missed{f': {rest}' if rest else ''}."
            )
        layout = layout_of(self.pattern)
        same_size = (word for word in words if len(word) == len(layout))
        same_layout = [word for word in same_size if layout_of(word) == layout]
        shape = re.compile("".join("." if s == BLANK else re.escape(s) for s in self.pattern))
        in_place = list(filter(shape.fullmatch, same_layout))
        if not in_place:
            raise self._error(self._why_out_of_place(words, same_layout))
        fitting = [word for word in in_place if self.shown.isdisjoint(self._hidden(word))]
        if not fitting:
            example = in_place[0]
            letter = min(self.shown.intersection(self._hidden(example)))
            raise self._error(
                f"no word fits {self.pattern}, since a guess shows its letter everywhere: "
                f"'{example}' has another '{letter}' under a blank. Fill in every place that shows."
            )
        candidates = list(filter(set(self.misses).isdisjoint, fitting))
        if not candidates:
            example = fitting[0]
            letter = min(set(self.misses).intersection(example))
            raise self._error(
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

    def _error(self, message: str) -> UserError:
        return UserError(self.language.written(message))

    def _why_out_of_place(self, words: Sequence[str], same_layout: list[str]) -> str:
        if unknown := self.shown - set("".join(words)):
            return (
                f"{self.pattern} has {listed(_quoted(unknown))}, which no word of the dictionary "
                f"has. Write {BLANK} for a blank."
            )
        length = len(letters_in(self.pattern))
        letters = counted(length, "letter")
        if not same_layout:
            if layouts := {layout_of(x) for x in words if len(letters_in(x)) == length}:
                return (
                    f"no entry of the dictionary is laid out like '{self.pattern}'. Those of "
                    f"{letters} look like {listed(_quoted(layouts), 'or', most=3)}. "
                    "Write what shows from the start, such as a hyphen, in its place."
                )
            return (
                f"{self.pattern} has {letters}, and no word of the dictionary has that many. "
                "Count the blanks again."
            )
        prefix = ""
        for place, letter in enumerate(self.pattern):
            prefix += letter
            same_layout = [word for word in same_layout if letter in (BLANK, word[place])]
            if not same_layout:
                break
        return (
            f"no word of {letters} starts like {prefix}, so none fits {self.pattern}. "
            "Check the places of its letters, or use a larger dictionary."
        )


def _quoted(texts: Iterable[str]) -> list[str]:
    """Not by `repr`, which would show the code of a long letter's stand-in."""
    return [f"'{text}'" for text in sorted(texts)]
