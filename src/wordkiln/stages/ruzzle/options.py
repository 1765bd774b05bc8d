"""The options that `wordkiln ruzzle` and `wordkiln boards` share: the game and its words."""

import argparse
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.rules.game import RUZZLE
from wordkiln.stages.ruzzle.rules.game_file import USER_FOLDER, game_files
from wordkiln.stages.ruzzle.vocabulary.vocabulary import (
    Vocabulary,
    default_vocabulary,
    named_vocabulary,
)
from wordkiln.words.default import default_dictionary
from wordkiln.words.language import add_language_flag, load_language
from wordkiln.words.load import add_word_file_flags, read_counts, read_options
from wordkiln.words.tables import DICTIONARY


def add_game_options(parser: argparse.ArgumentParser) -> None:
    games = f"{', '.join(sorted(game_files()))}, or a file in {USER_FOLDER}/ (default: {RUZZLE})"
    parser.add_argument("--game", default=RUZZLE, metavar="NAME", help=games.replace("%", "%%"))
    add_language_flag(parser, default="en")
    words = parser.add_mutually_exclusive_group().add_argument
    words("--words", type=Path, metavar="FILE", help="a word list, used with no blocklist")
    words("--dictionary", metavar="NAME", help="one built in this folder")
    add_word_file_flags(parser)


def check_game_options(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if options.encoding and not options.words:
        parser.error("--encoding is that of --words FILE. Save a typed board as UTF-8")
    if options.column and not options.words:
        parser.error("--column is that of --words FILE")


def chosen_words(options: argparse.Namespace, column: str) -> dict[str, Any]:
    """Each word with its entry in this column of the dictionary, or with None if from a file."""
    language = load_language(options.language or "en")
    if options.words:
        counts = read_counts(options.words, read_options(options), language=language)
        return dict.fromkeys(sorted(counts))
    name = options.dictionary or "standard"
    path = default_dictionary(name, language)
    table = DICTIONARY.read(path, *{"word", "scowl_size", column})
    if not language.is_english and (name == "enable" or all(table["scowl_size"])):
        raise UserError(
            f"The dictionary '{name}' holds English words, but the language is "
            f"{language.name}. Leave out --dictionary, or give a word list with --words FILE."
        )
    return dict(zip(table["word"], table[column], strict=True))


def chosen_vocabulary(options: argparse.Namespace) -> Vocabulary:
    if options.words or options.dictionary:
        return named_vocabulary(chosen_words(options, "scowl_size"))
    return default_vocabulary(load_language(options.language or "en"))


def count(text: str) -> int:
    if not (text.isdecimal() and int(text) < 100_000):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 0 to 99999")
    return int(text)
