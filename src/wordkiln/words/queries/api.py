"""`find_words` and `why_word`, of the public API."""

from collections.abc import Iterable

from wordkiln.words.default import default_dictionary
from wordkiln.words.language import load_language
from wordkiln.words.letters import MAX_WORD_LENGTH
from wordkiln.words.load import given_words
from wordkiln.words.queries.search import Match, Query, search_list, search_table
from wordkiln.words.queries.why import Why, why_in_dictionary


def find_words(
    words: Iterable[str] | None = None,
    *,
    anagram: str | None = None,
    from_letters: str | None = None,
    using: str | None = None,
    pattern: str | None = None,
    min_length: int = 1,
    max_length: int = MAX_WORD_LENGTH,
    min_zipf: float | None = None,
    base_forms: bool = False,
    fair: bool = False,
    plain: bool = False,
    limit: int | None = None,
    shuffle: str | int | None = None,
    dictionary: str = "standard",
    language: str | None = None,
) -> list[Match]:
    """The words that meet every condition, commonest first, as `wordkiln words` finds them.

    It searches `words` if they are given, and otherwise `dictionary` or the language's lexicon.
    """
    query = Query(
        anagram=anagram,
        from_letters=from_letters,
        using=using,
        pattern=pattern,
        min_length=min_length,
        max_length=max_length,
        min_zipf=min_zipf,
        base_forms=base_forms,
        fair=fair,
        plain=plain,
        limit=limit,
        shuffle=shuffle,
    )
    rules = load_language(language)
    if words is None:
        return search_table(default_dictionary(dictionary, rules), query, rules)
    return search_list(dict.fromkeys(given_words(words, rules)), query, rules)


def why_word(word: str, *, dictionary: str = "standard", language: str | None = None) -> Why:
    """Whether a word is in a dictionary, with the reason, as `wordkiln words --why` gives it."""
    rules = load_language(language)
    return why_in_dictionary(word, dictionary, rules)
