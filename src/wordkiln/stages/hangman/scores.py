"""Oatzy's score for how hard a hangman word is.

    score = (1 - P) * (1 + min(log2 N, H * k))

P is the chance that a letter drawn by frequency is in the word. The rest is the information still
missing after the opening letters: that of a choice among the N words with the same pattern, or of
k hidden letters at H bits each, whichever is less.
"""

import math
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError
from wordkiln.core.yaml_text import read_shipped_yaml
from wordkiln.stages.hangman.layouts import BLANK, is_mark, letters_in
from wordkiln.stages.hangman.vocabulary import form_of, forms_of
from wordkiln.words.language import NO_LANGUAGE, Language
from wordkiln.words.letters import lower

DECIMALS = 9
DEFAULT_OPENING = "aeiou"
FREQUENCY_CHOICES = ("auto", "english", "dictionary")


class Score(NamedTuple):
    word: str
    p_hit: float
    pattern: str
    matches: int
    hidden_letters: int
    score: float
    printed_score: float


class Scorer:
    """Scores words against a dictionary, whether or not they are in it."""

    def __init__(
        self,
        words: Sequence[str],
        opening: str | None = None,
        frequencies: str = "auto",
        language: Language = NO_LANGUAGE,
    ):
        self.words, self.language = frozenset(words), language
        forms = forms_of(words, language)
        self._forms = self.words if forms is words else frozenset(forms)
        text = "\n".join(forms if len(forms) == len(self._forms) else self._forms)
        counts = Counter({each: text.count(each) for each in set(text) if not is_mark(each)})
        self.frequencies = _letter_frequencies(counts, frequencies, language)
        if opening is None:
            opening = " ".join(language.vowels or DEFAULT_OPENING)  # so that no two are one letter
        opening = form_of(lower(opening, language.alphabet + "".join(counts)), language)
        self.opening = frozenset(opening) & self.frequencies.keys()
        self.entropy = -math.fsum(
            p * _log2(p)
            for letter, p in self.frequencies.items()
            if p and letter not in self.opening
        )
        self._blanks = {ord(letter): BLANK for letter in self.frequencies.keys() - self.opening}
        self._matches = Counter(text.translate(self._blanks).split("\n"))

    def score(self, word: str) -> Score:
        form = form_of(word, self.language)
        letters = set(letters_in(form))
        if unknown := letters - self.frequencies.keys():
            letter = self.language.written(min(unknown))
            raise UserError(
                f"'{word}' has '{letter}', which is in no word of the dictionary. "
                "Check the spelling, or use a dictionary in the word's own alphabet."
            )
        pattern = form.translate(self._blanks)
        matches = self._matches[pattern] + (form not in self._forms)
        hidden = len(letters - self.opening)
        p_hit = min(1.0, math.fsum(self.frequencies[letter] for letter in letters))
        bits = min(_log2(matches), self.entropy * hidden)
        return Score(
            word=word,
            p_hit=round(p_hit, DECIMALS),
            pattern=self.language.written(pattern),
            matches=matches,
            hidden_letters=hidden,
            score=round((1 - p_hit) * (1 + bits), DECIMALS),
            printed_score=round((1 - p_hit) * bits, DECIMALS) + 0.0,  # never -0.0
        )


def _letter_frequencies(counts: Counter[str], choice: str, language: Language) -> dict[str, float]:
    percents = read_shipped_yaml(bundled("resources/english-letters.yaml"))
    # Italian and Dutch are played with a to z as well, so the letters alone do not settle it.
    is_english = counts.keys() <= percents.keys() and (language.is_english or not language.code)
    if choice == "english" or (choice == "auto" and is_english):
        shares = {letter: percent / 100 for letter, percent in percents.items()}
    else:
        total = counts.total()
        shares = {letter: count / total for letter, count in counts.items()}
    return dict.fromkeys([*counts, *language.letters], 0.0) | shares


@cache
def _log2(value: float) -> float:
    """The logarithm in decimal arithmetic, so its last digit is the same on every machine."""
    return float(Decimal(value).ln() / Decimal(2).ln())
