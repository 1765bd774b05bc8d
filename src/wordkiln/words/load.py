"""Plain words from a file or from a Python program, for callers that take any alphabet."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.wording import listed
from wordkiln.words.language import NO_LANGUAGE, Language, load_language
from wordkiln.words.letters import (
    MAX_WORD_LENGTH,
    has_letter,
    is_letters,
    is_phrase,
    is_unbroken,
    lower,
)
from wordkiln.words.phrases import tidy
from wordkiln.words.read.entry import Entry, ReadOptions
from wordkiln.words.read.word_file import read_entries


def load_words(
    path: Path | str,
    *,
    punctuation: bool = False,
    encoding: str | None = None,
    column: str | int | None = None,
    language: str | None = None,
) -> list[str]:
    """The sorted, distinct, lower-case words of a list in any form that a dictionary accepts.

    An entry that is not all letters is left out with a warning, unless `punctuation` is set:
    then "yo-yo" and "o'clock" are words too. `column` says where a table's words are: a header, a
    number from 1, a letter, or "all". A `language`, such as "tr", gives the words its own lower
    case, and tells the encoding of a file that is not Unicode, unless `encoding` names it.
    """
    options = ReadOptions(encoding, column, 'load_words(path, {key}="{value}")')
    rules = load_language(language)
    return sorted(read_counts(Path(path), options, punctuation=punctuation, language=rules))


def add_word_file_flags(parser: argparse.ArgumentParser) -> None:
    """Give a command `--column` and `--encoding`, which `read_options` gathers."""
    add = parser.add_argument
    add("--column", metavar="C", help="the words' column: its header, number or letter, or all")
    add("--encoding", metavar="E", help="the word list's encoding, such as cp1250")


def read_options(flags: argparse.Namespace) -> ReadOptions:
    return ReadOptions(flags.encoding, flags.column)


def read_counts(
    path: Path,
    options: ReadOptions,
    *,
    punctuation: bool = False,
    phrases: bool = False,
    language: Language = NO_LANGUAGE,
) -> dict[str, int | None]:
    """Each word with its highest count, or None if the list gives it none."""
    words: dict[str, int | None] = {}
    found = read_in_order(
        path, options, punctuation=punctuation, phrases=phrases, language=language
    )
    for word, entry in found:
        counts = (words.get(word), entry.occurrences)
        words[word] = max((count for count in counts if count is not None), default=None)
    return words


def read_exact(path: Path, options: ReadOptions) -> list[str]:
    """Every entry as it is written, in order. To leave one out would renumber the rest."""
    entries = read_entries(path, options._replace(exact=True))
    for text, line, *_ in entries:
        if not is_unbroken(text) or len(text) > MAX_WORD_LENGTH:
            raise UserError(
                f"{path}, line {line}: {text[:80]!r} has a space, an invisible mark or more than "
                f"{MAX_WORD_LENGTH} letters, and an exact list leaves nothing out. Change it."
            )
    lines = [entry.line for entry in entries]
    skipped = [line + 1 for line, next_line in pairwise(lines) if next_line > line + 1]
    if skipped and len(set(lines)) == len(lines):
        log.warning("%s, line %d: gives no word, so it takes no number.", path, skipped[0])
    return [entry.text for entry in entries]


def read_in_order(
    path: Path,
    options: ReadOptions,
    *,
    punctuation: bool = False,
    phrases: bool = False,
    language: Language = NO_LANGUAGE,
) -> list[tuple[str, Entry]]:
    """Each entry that is a word, after that word in lower case. `phrases` keeps "sea lion" too."""
    words, left_out = [], []
    for entry in read_entries(path, options._replace(language=language, phrases=phrases or None)):
        word = language.lower(tidy(entry.text, language.alphabet) if phrases else entry.text)
        usable = is_letters(word) or (punctuation and is_unbroken(word))
        usable = usable or (phrases and is_phrase(word))
        if usable and has_letter(word) and len(word) <= MAX_WORD_LENGTH:
            words.append((word, entry))
        else:
            left_out.append(entry)
    if not words:
        only = (
            f", only such as {left_out[0].text[:40]!r} on line {left_out[0].line}"
            if left_out
            else ""
        )
        raise UserError(f"{path}: holds no words{only}. Put one word on each line.")
    if left_out:
        shown = listed([repr(entry.text[:MAX_WORD_LENGTH]) for entry in left_out], most=10)
        log.warning(
            "%s: left out %d of its entries as not words, the first on line %d: %s",
            *(path, len(left_out), left_out[0].line, shown),
        )
    return words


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
