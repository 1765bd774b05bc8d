"""Words that a Python program hands to the public API."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.words.language import NO_LANGUAGE, Language
from wordkiln.words.letters import is_unbroken, lower


def given_words(words: Iterable[object], language: Language = NO_LANGUAGE) -> Iterator[str]:
    """In lower case."""
    alphabet = language.alphabet
    return (lower(word, alphabet) for word in words_as_given(words))


def words_as_given(words: Iterable[object]) -> Iterator[str]:
    """Refuses what would loop as something else: letters, or column names."""
    if isinstance(words, str | bytes | Path):
        raise UserError("A list of words is needed. To read a file, use load_words.")
    if hasattr(words, "columns"):
        raise UserError('A list of words is needed, not a table. Give its column: table["word"].')
    for word in words:
        if not (isinstance(word, str) and word and is_unbroken(word)):
            raise UserError(
                f"{word!r:.80} is not a word. Give strings with no spaces or line ends in them."
            )
        yield word
