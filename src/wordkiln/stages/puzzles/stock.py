"""The words that puzzles are made from, and which of them may be answers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random

import pyarrow.compute as pc

from wordkiln.stages.puzzles.grim import grim_words
from wordkiln.words.blocklist import blocked_words
from wordkiln.words.default import default_dictionary
from wordkiln.words.fair.judge import FAMILIAR_ENGLISH_ZIPF, can_judge, unfair_reasons
from wordkiln.words.fair.reasons import UNJUDGED
from wordkiln.words.language import Language, built_in_language
from wordkiln.words.letters import fold
from wordkiln.words.recorded import language_of
from wordkiln.words.rude import Rude, rude_spellings
from wordkiln.words.tables import DICTIONARY, PUBLISHED
from wordkiln.words.usage import zipfs

MOST_PICKED = 500
USUAL_ZIPF = 3.0  # for a word whose language has no frequencies


def played_letters(text: str, language: Language) -> str:
    """One character a letter, with no spaces, and no accent that the language lacks."""
    for character in sorted(set(text)):  # on a whole lexicon, far quicker than `str.translate`
        plain = fold(character, language.alphabet)
        plain = plain if set(plain) <= set(language.alphabet) else character
        plain = plain if language.long_letters else language.letters_of(plain)
        if plain != character:
            text = text.replace(character, plain)
    return language.letters_of(text) if language.long_letters else text


@dataclass(frozen=True)
class Stock:
    words: list[str]
    """Sorted and distinct, as people write them."""
    language: Language
    is_own: bool
    """Whether all are the user's, and none is from a published list."""
    judged: dict[str, float] | None = field(default=None, repr=False)
    """The fair words with their Zipf values, where a dictionary has worked those out."""

    @classmethod
    def of_list(cls, words: Iterable[str], language: Language) -> "Stock":
        return cls(sorted(set(words)), language, is_own=True)

    @classmethod
    def of_dictionary(cls, name: str, language: Language) -> "Stock":
        """One that is built in this folder, or the language's own."""
        table = default_dictionary(name, language)
        return cls.of_table(table, language_of(table, language))

    @classmethod
    def of_table(cls, table: Path, language: Language) -> "Stock":
        words = DICTIONARY.read(table, "word")["word"]
        sources = DICTIONARY.read(
            table, "source", narrow=lambda rows: rows.group_by("source").aggregate([])
        )
        is_own = set(PUBLISHED).isdisjoint(sources["source"])
        if UNJUDGED in DICTIONARY.read(table, "unfair")["unfair"]:
            return cls(words, language, is_own)
        fair = DICTIONARY.read(
            table, "word", "zipf", "unfair", narrow=lambda x: x.filter(pc.is_null(x["unfair"]))
        )
        return cls(words, language, is_own, dict(zip(fair["word"], fair["zipf"], strict=True)))

    @property
    def is_picked(self) -> bool:
        """A short list of the user's own, in which every word was asked for."""
        return self.is_own and len(self.words) <= MOST_PICKED

    @cached_property
    def spoken(self) -> Language:
        """Words of no stated language are taken for English, unless their script is another."""
        letters = Counter(map(str.isascii, "".join(self.words[:: len(self.words) // 1000 + 1])))
        is_latin = not self.language.code and letters[True] > letters[False]
        return built_in_language("en") if is_latin else self.language

    @cached_property
    def rude(self) -> Rude:
        return rude_spellings(self.language, self.words if self.is_picked else ())

    @cached_property
    def grim(self) -> set[str]:
        return set() if self.is_picked else grim_words(self.spoken)

    @cached_property
    def fair(self) -> dict[str, float]:
        """The words that make the best answers, each with its Zipf value."""
        if self.is_picked:
            return self._with_zipfs(self.words)
        if self.judged is not None:
            return self.judged
        rated = self._with_zipfs(self.words)
        familiar = [word for word, zipf in rated.items() if zipf >= FAMILIAR_ENGLISH_ZIPF]
        reasons = unfair_reasons(familiar, self.spoken)
        return {word: rated[word] for word in familiar if reasons[word] is None}

    @cached_property
    def passable(self) -> dict[str, float]:
        """Those that will do once the fair ones run out: the user's, and any that are unjudged."""
        is_judged = self.judged is not None or can_judge(self.spoken)
        if self.is_picked or (is_judged and not self.is_own):
            return {}
        blocked = blocked_words(self.language, "children")
        return self._with_zipfs([x for x in self.words if x not in self.fair and x not in blocked])

    def may_be_answer(self, word: str) -> bool:
        return word in self.fair or word in self.passable

    def zipf(self, answer: str) -> float:
        return self.fair[answer] if answer in self.fair else self.passable[answer]

    def rare_among(self, words: Iterable[str]) -> set[str]:
        """Those that no player can be expected to know."""
        rated = self._with_zipfs([word for word in words if not self.may_be_answer(word)])
        return {word for word, zipf in rated.items() if zipf < FAMILIAR_ENGLISH_ZIPF}

    def shuffled_answers(self, random: Random) -> list[str]:
        """The fair ones first, and among those the grim ones last."""
        fair, passable = list(self.fair), list(self.passable)
        random.shuffle(fair)
        random.shuffle(passable)
        return sorted(fair, key=self.grim.__contains__) + passable

    def letters(self, text: str) -> str:
        return played_letters(text, self.language)

    def letters_of_each(self, words: Sequence[str]) -> list[str]:
        """In one call, since a lexicon has a million words."""
        return self.letters("\n".join(words)).split("\n") if words else []

    @cached_property
    def played(self) -> list[str]:
        """The letters of each of `words`."""
        return self.letters_of_each(self.words)

    def _with_zipfs(self, words: list[str]) -> dict[str, float]:
        return dict(zip(words, zipfs(words, self.spoken) or [USUAL_ZIPF] * len(words), strict=True))
