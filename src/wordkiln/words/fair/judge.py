"""Judge words as answers: familiar base forms that are not names, foreign or rude."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from wordkiln.core.bundle import bundled
from wordkiln.core.yaml_text import read_shipped_yaml
from wordkiln.words.blocklist import blocked_words
from wordkiln.words.fair.evidence import Evidence
from wordkiln.words.fair.reasons import UNJUDGED
from wordkiln.words.language import Language
from wordkiln.words.letters import listed_words
from wordkiln.words.phrases import words_in
from wordkiln.words.usage import Usage, has_lemmas, has_zipfs, usage_of

FAMILIAR_ZIPF = 2.8
FAMILIAR_ENGLISH_ZIPF = 2.5  # lower, since SCOWL vouches for each word too
LONG, FAMILIAR_LONG_ZIPF = 9, 2.5  # a long word is known by its parts, however seldom it is used
SHORTEST = 3
FAIR = "fair"
# A phrase may hold short words and inflections, as "cup of tea" and "fish and chips" do.
SPOIL_A_PHRASE = ("rude", "rare", "name", "foreign")


def can_judge(language: Language) -> bool:
    return has_zipfs(language) and has_lemmas(language)


def unfair_reasons(words: Sequence[str], language: Language) -> dict[str, str | None]:
    """For each lower-case word or phrase, None if it is fair, and otherwise one of `REASONS`."""
    return judge(usage_of(words, language), language)


def judge(usage: Usage, language: Language) -> dict[str, str | None]:
    """As `unfair_reasons`, for a caller that has looked the words up."""
    if not can_judge(language):
        return dict.fromkeys(usage, UNJUDGED)
    reasons: dict[str, str | None] = dict.fromkeys(usage, "rare")
    least = FAMILIAR_ENGLISH_ZIPF if language.is_english else FAMILIAR_ZIPF
    familiar = {
        word: zipf
        for word, (zipf, _) in usage.items()
        if zipf
        and (zipf >= least or (zipf >= FAMILIAR_LONG_ZIPF and language.length(word) >= LONG))
    }
    rude, labels = blocked_words(language, "children"), _labels(language.base_code)
    phrases, doubted = [], {}
    for word, zipf in familiar.items():
        if word in rude:
            reasons[word] = "rude"
        elif word in labels:
            reasons[word] = None if labels[word] == FAIR else labels[word]
        elif " " in word or "-" in word:
            phrases.append(word)
        elif usage[word][1] != word:
            reasons[word] = "inflected"
        elif language.length(word) < SHORTEST:
            reasons[word] = "short"
        else:
            doubted[word] = zipf
    if doubted:
        against = _objection(doubted, language, len(usage))
        reasons |= {word: against(word) for word in doubted}
    return reasons | _judge_phrases(phrases, language) if phrases else reasons


def _objection(
    words: Mapping[str, float], language: Language, listed: int
) -> Callable[[str], str | None]:
    evidence = Evidence(words, language, listed)
    if not language.is_english:
        return evidence.against
    everyday = listed_words(bundled("resources/fair") / "en-everyday.txt")
    return lambda word: (
        None if word in everyday else "name" if evidence.may_be_name(word) else "rare"
    )


def _judge_phrases(phrases: list[str], language: Language) -> dict[str, str | None]:
    parts = {phrase: words_in(phrase) for phrase in phrases}
    reasons = unfair_reasons(sorted({word for words in parts.values() for word in words}), language)
    found = {phrase: {reasons[word] for word in words} for phrase, words in parts.items()}
    return {
        phrase: next((reason for reason in SPOIL_A_PHRASE if reason in against), None)
        for phrase, against in found.items()
    }


@cache
def _labels(code: str) -> dict[str, str]:
    """The verdicts that overrule the data, for the languages that have any."""
    path = bundled("resources/fair") / f"{code}.yaml"
    sections = read_shipped_yaml(path) if path.is_file() else {}
    return {word: verdict for verdict, words in sections.items() for word in words.split()}
