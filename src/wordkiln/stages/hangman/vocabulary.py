"""The words that are played, and the candidates that the guesser chooses among.

A word's *form* is the letters that reveal it: in Spanish, "cañon" for "cañón". Guessers see only
forms, so "papa" and "papá" are one candidate to them, and each of the two gets that one's games.
"""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from wordkiln.core.arrays import Ints
from wordkiln.stages.hangman.layouts import by_length, layout_of, letters_in, marks_in
from wordkiln.words.language import NO_LANGUAGE, Language, language_in
from wordkiln.words.tables import DICTIONARY


class Vocabulary:
    """The guesser knows the `played` words, and the `others` too."""

    def __init__(
        self, played: Sequence[str], others: Sequence[str] = (), language: Language = NO_LANGUAGE
    ):
        self.played, self.others, self.language = played, others, language
        self.forms = forms_of(played, language)
        self.lengths = np.array([len(letters_in(form)) for form in self.forms])

    @cached_property
    def candidates(self) -> list[str]:
        """The distinct forms that it knows, of the layouts that are played, in sorted order."""
        layouts = set(map(layout_of, self.forms))
        others = (form for form in self._other_forms if layout_of(form) in layouts)
        return sorted({*self.forms, *others})

    @cached_property
    def places(self) -> Ints:
        """Where each played word stands among the candidates of its length."""
        groups = by_length(self.candidates).values()
        place_of = {form: place for group in groups for place, form in enumerate(group)}
        return np.array([place_of[form] for form in self.forms])

    def with_rivals_for_phrases(self) -> "Vocabulary":
        """Where the `others` have nothing of a phrase's layout, it becomes one word of its letters.

        Or the guesser would know it on sight, which the `others` are there to prevent.
        """
        if not (self.others and marks_in(self.forms)):
            return self
        rivalled = set(map(layout_of, set(self._other_forms).difference(self.forms)))
        forms = [form if layout_of(form) in rivalled else letters_in(form) for form in self.forms]
        return Vocabulary(forms, self._other_forms)

    @cached_property
    def _other_forms(self) -> Sequence[str]:
        return forms_of(self.others, self.language)


def read_vocabulary(played: Path, larger: list[Path], language: list[Path]) -> Vocabulary:
    """From a dictionary's table, with a larger one's and a language's file if there are any."""
    words = DICTIONARY.read(played, "word")["word"]
    others = [word for path in larger for word in DICTIONARY.read(path, "word")["word"]]
    return Vocabulary(words, others, language_in(language))


def form_of(text: str, language: Language) -> str:
    """Zero-width joiners, as in Persian, are spelling that nobody guesses."""
    return language.in_play(text).replace("\u200c", "").replace("\u200d", "")


def forms_of(words: Sequence[str], language: Language) -> Sequence[str]:
    """Each word's form. If none differs from its word, as in English, it is `words` itself."""
    text = "\n".join(words)
    return words if (forms := form_of(text, language)) == text else forms.split("\n")
