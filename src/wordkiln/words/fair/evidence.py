"""Tell a language's own words from the names and foreign words that wordfreq counts with them.

wordfreq ignores capitals, so Spanish pablo, a rare noun, seems as common as Pablo. Three things
give such a word away. It *travels*: it is nearly as common in English text. Its inflections are
far rarer than its own frequency implies. And where nouns have capitals, it ends no compounds.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property

from wordkiln.words.fair.inflections import is_declined, is_participle, is_reflexive
from wordkiln.words.language import Language, built_in_language
from wordkiln.words.letters import fold
from wordkiln.words.usage import TOP_BAND, library_code, listed_lemmas, zipfs

# A word's Zipf value in English less its own, where 1 is a factor of ten: above these it may be a
# name, may be foreign, and is foreign.
NAME_LEAD, LOAN_LEAD, FOREIGN_LEAD = -1.4, -0.2, 0.8
# A true word's commonest inflection is at most this much rarer than the word.
INFLECTION_GAP = 1.4
RAREST_FORM = 1.5
# An inflection may change the last letter, and add this many.
LONGEST_ENDING = 3
SHORTEST_PART = 3
MANY_COMPOUNDS = 6
# What a German noun may take, though seldom enough for wordfreq to list, and a name does not.
NOUN_ENDINGS = ("e", "en", "es")


class Evidence:
    """On `words`, with their Zipf values. `listed` is the size of the list that they come from."""

    def __init__(self, words: Mapping[str, float], language: Language, listed: int) -> None:
        self.words, self.language = words, language
        self.bases = listed_lemmas(language, listed)

    def may_be_name(self, word: str) -> bool:
        return word.capitalize() in self.bases

    def against(self, word: str) -> str | None:
        """The reason why the word is unfair, if the data give one."""
        lead, may_be_name = self._english_leads[word], self.may_be_name(word)
        if self._is_inflected(word):
            return "inflected"
        if self.language.capital_nouns and may_be_name:
            return self._against_noun(word, lead)
        if word not in self.bases:
            return "name" if may_be_name else "foreign" if lead > NAME_LEAD else "unknown"
        if lead > (NAME_LEAD if may_be_name else LOAN_LEAD) and not self._inflects_freely(word):
            return "name" if may_be_name else "foreign"
        return "foreign" if lead > FOREIGN_LEAD else None

    def _is_inflected(self, word: str) -> bool:
        if self.language.base_code == "de":
            is_noun = self._compounds[word] > 0  # as Alternative is
            return is_participle(word, self.bases, self._in_use) or (
                is_declined(word, self.bases, self._in_use) and not is_noun
            )
        return self.language.base_code == "es" and is_reflexive(word, self.bases)

    def _against_noun(self, word: str, lead: float) -> str | None:
        """Any word may take a capital, so each reading needs inflections or compounds to count."""
        small, noun = self.bases.get(word), self.bases[word.capitalize()]
        compounds, inflects = self._compounds[word], self._inflects_freely(word)
        if lead > FOREIGN_LEAD:
            return "foreign"
        if lead > NAME_LEAD and not inflects and compounds < MANY_COMPOUNDS:
            return "foreign" if lead > LOAN_LEAD else "name"
        if small == word:  # stunden is a verb, but owes its frequency to the plural of Stunde
            return None if inflects or noun.lower() == word else "inflected"
        if small and small.lower() != word:  # das Gute is a noun, and gute a form of gut
            return None if compounds > 1 else "inflected"
        declines = any(self.bases.get(noun + ending) == noun for ending in NOUN_ENDINGS)
        return None if declines or compounds > 1 or word in self._inflections else "name"

    def _inflects_freely(self, word: str) -> bool:
        return self._inflections.get(word, 0) >= self.words[word] - INFLECTION_GAP

    @cached_property
    def _in_use(self) -> set[str]:
        return {form for form, _ in self._forms()}

    @cached_property
    def _english_leads(self) -> dict[str, float]:
        plain = [fold(word, "") if self.may_be_name(word) else word for word in self.words]
        english = zip(self.words, zipfs(plain, built_in_language("en")) or [], strict=True)
        return {word: zipf - self.words[word] for word, zipf in english}

    @cached_property
    def _inflections(self) -> dict[str, float]:
        """The Zipf value of each word's commonest inflection, for the words that need one."""
        has_nouns = self.language.capital_nouns
        doubted = (w for w in self.words if has_nouns or self._english_leads[w] > NAME_LEAD)
        stems = {word[:-1] for word in doubted}
        found: dict[str, float] = {}
        for form, zipf in self._forms():
            if stems.isdisjoint([form[:-cut] for cut in range(1, LONGEST_ENDING + 2)]):
                continue
            for spelling in (form, form.capitalize()) if has_nouns else (form,):
                base = self.bases.get(spelling, form).lower()
                is_genitive = has_nouns and form == f"{base}s"  # which a name has too
                if base != form and not is_genitive:
                    found.setdefault(base, zipf)
        return found

    @cached_property
    def _compounds(self) -> Counter[str]:
        """How many longer nouns end in each word."""
        found: Counter[str] = Counter()
        for form, _ in self._forms():
            tails = (form[cut:] for cut in range(SHORTEST_PART, len(form) - SHORTEST_PART + 1))
            heads = [tail for tail in tails if tail in self.words]
            if heads and self.bases.get(noun := form.capitalize()) == noun:
                found.update(heads)
        return found

    def _forms(self) -> Iterator[tuple[str, float]]:
        """All that wordfreq lists, commonest first. It writes ß as ss."""
        from wordfreq import get_frequency_list

        has_sharp_s = "ß" in self.language.alphabet
        bands = get_frequency_list(library_code(self.language))
        for band, forms in enumerate(bands[: TOP_BAND - round(100 * RAREST_FORM)]):
            zipf = (TOP_BAND - band) / 100
            for form in forms:
                yield form, zipf
                if has_sharp_s and "ss" in form:
                    yield "ß".join(form.rsplit("ss", 1)), zipf
