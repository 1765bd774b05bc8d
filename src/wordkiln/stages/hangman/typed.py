"""Words, patterns and letters as a user types them to `wordkiln hangman`."""

import re
from collections.abc import Sequence

from wordkiln.core.errors import UserError
from wordkiln.stages.hangman.layouts import BLANK, is_mark, marks_in
from wordkiln.stages.hangman.vocabulary import form_of
from wordkiln.words.language import Language
from wordkiln.words.letters import PHRASE_MARKS, lower
from wordkiln.words.phrases import tidy

BLANKS = BLANK + ".?*"
SEPARATORS = re.compile(r"[\s,]")
PHRASE_SEPARATORS = re.compile(r"[\n,]")
WORD_BREAK = re.compile(r"/|\s{2,}")  # in a pattern that has a space after each blank
FOR_PHRASES = "For a phrase, use a dictionary that has `phrases: true`."


class Typed:
    """Reads them for one dictionary, since a space parts words only where no entry has one."""

    def __init__(self, words: Sequence[str], language: Language):
        characters = "".join(set("".join(words)))
        self.language, self.alphabet = language, language.alphabet + characters
        self.marks = marks_in(form_of(characters, language))
        self.blanks = set(BLANKS) - self.marks

    def has_blank(self, given: Sequence[str]) -> bool:
        return not self.blanks.isdisjoint("".join(given))

    def words(self, given: Sequence[str]) -> list[str]:
        separators = PHRASE_SEPARATORS if " " in self.marks else SEPARATORS
        words = list(filter(None, map(self._spelled, separators.split("\n".join(given)))))
        allowed = {*self.marks, *self.language.marks, *(PHRASE_MARKS if self.marks else "")}
        for word in words:
            if strangers := marks_in(form_of(word, self.language)) - allowed:
                mark = min(strangers)
                raise UserError(
                    f"'{word}' has '{mark}', which is in no word of the dictionary. Check the "
                    f"spelling, or write {BLANK} for a blank."
                    + (f" {FOR_PHRASES}" if mark in PHRASE_MARKS else "")
                )
        return words

    def pattern(self, given: Sequence[str]) -> str:
        """In play, with BLANK for each blank."""
        text = " ".join(given)
        words = WORD_BREAK.split(text) if " " in self.marks else [text]
        items = [forms for word in words if (forms := self._forms(word))]
        every_item = [item for word in items for item in word]
        if all(len(item) == 1 for item in every_item):  # spaced out, as in "c _ t"
            pattern = " ".join(map("".join, items))
        elif len(every_item) == 1 or " " in self.marks:
            pattern = " ".join(every_item)
        else:
            raise UserError(
                f"'{text}' is more than one pattern. Give words to score, or a single pattern "
                f"with its missed letters after --misses. {FOR_PHRASES}"
            )
        return "".join(BLANK if each in self.blanks else each for each in pattern)

    def letters(self, option: str, text: str | None) -> str:
        """In play, each once."""
        letters = "".join(dict.fromkeys("".join(self._forms(text or ""))))
        for letter in letters:
            if is_mark(letter) or letter == BLANK:
                raise UserError(
                    f"{option}: '{letter}' is not a letter. Write them like: {option} xyz"
                )
        return letters

    def _spelled(self, text: str) -> str:
        return lower(tidy(text, self.alphabet), self.alphabet)

    def _forms(self, text: str) -> list[str]:
        forms = (form_of(self._spelled(item), self.language) for item in SEPARATORS.split(text))
        return list(filter(None, forms))
