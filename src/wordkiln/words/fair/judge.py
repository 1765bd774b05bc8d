"""Judge words as answers: familiar base forms that are not names, foreign or rude."""

from collections.abc import Sequence

from wordkiln.words.blocklist import blocked_words
from wordkiln.words.fair.reasons import UNJUDGED
from wordkiln.words.language import Language
from wordkiln.words.usage import Usage, has_lemmas, has_zipfs, usage_of

FAMILIAR_ZIPF = 3.0


def can_judge(language: Language) -> bool:
    return has_zipfs(language) and has_lemmas(language)


def unfair_reasons(words: Sequence[str], language: Language) -> dict[str, str | None]:
    """For each lower-case word, None if it is fair, and otherwise one of `REASONS`."""
    return judge(usage_of(words, language), language)


def judge(usage: Usage, language: Language) -> dict[str, str | None]:
    """As `unfair_reasons`, for a caller that has looked the words up."""
    if not can_judge(language):
        return dict.fromkeys(usage, UNJUDGED)
    rude = blocked_words(language, "children")

    def reason(word: str, zipf: float | None, lemma: str | None) -> str | None:
        if (zipf or 0) < FAMILIAR_ZIPF:
            return "rare"
        if lemma != word:
            return "inflected"
        return "rude" if word in rude else None

    return {word: reason(word, *found) for word, found in usage.items()}
