"""What the Ruzzle rules need to know before any job runs."""

import os
from pathlib import Path
from typing import Any

from wordkiln.core.digests import digest
from wordkiln.core.errors import UserError, errors_at, plain_errors
from wordkiln.core.wording import printable
from wordkiln.stages.ruzzle.captures.folder import Capture, list_captures
from wordkiln.stages.ruzzle.generate.order import Order
from wordkiln.stages.ruzzle.rules.game_file import game_file, read_game
from wordkiln.stages.user_files import existing
from wordkiln.words.language import language_file, read_language


@plain_errors()
def captures_by_key(folder: str) -> dict[str, Capture]:
    path = Path(folder).expanduser()
    if os.path.isfile(path):  # noqa: PTH113, as pathlib's can raise
        raise UserError(f"ruzzle.captures: {path} is a file. Name the folder that holds it.")
    return {capture.key: capture for capture in list_captures(path)}


def stranded_keys(folder: str, results: Path) -> list[str]:
    """The captures that have a folder in `results`, if their own folder is out of reach."""
    if os.access(Path(folder).expanduser(), os.R_OK | os.X_OK):
        return []
    return sorted(table.parent.name for table in results.glob("*/boards.parquet"))


@plain_errors()
def checked_game_files(settings: dict[str, Any]) -> dict[str, Path]:
    """The files of the language and the game, once both are sound and suit the dictionary."""
    language_path = language_file(settings["ruzzle"]["language"])
    language = read_language(language_path)
    name = settings["ruzzle"]["dictionary"]
    dictionary = settings["dictionaries"][name]
    has_other_words = name != "enable" and (dictionary["files"] or dictionary.get("lexicon"))
    if not (language.is_english or has_other_words):
        source = "lexicon: true" if language.lexicon else "files: [my-words.txt]"
        raise UserError(
            f"ruzzle.dictionary: '{name}' holds English words, but the language is "
            f"{language.name}. Add a dictionary for it to config.yaml:\n"
            f"  dictionaries:\n"
            f"    words-{language.code}: {{language: '{language.code}', {source}}}\n"
            f"  ruzzle: {{language: '{language.code}', dictionary: words-{language.code}}}"
        )
    game_path = game_file(settings["ruzzle"]["game"])
    read_game(game_path, language_path)
    return {"language": language_path, "game": game_path}


def order_of(settings: dict[str, Any]) -> Order:
    return Order(**{"with_words" if key == "with" else key: x for key, x in settings.items()})


@plain_errors()
def checked_orders(orders: dict[str, Any], game: Path, language: Path) -> dict[str, Any]:
    """The orders that are not turned off, once each is known to be possible."""
    wanted = {name: order for name, order in orders.items() if order is not None}
    for name, order in wanted.items():
        with errors_at(f"ruzzle.boards.{name}"):
            order_of(order).check(read_game(game, language))
    return wanted


@plain_errors()
def reference_file(path: str | None) -> str:
    if path is None:
        raise UserError("ruzzle.reference_words: is not set. Name a file of the game's words.")
    return existing(path, "ruzzle.reference_words")


def trackable_files(batch: list[Capture]) -> list[str]:
    """Their files, but for any whose name or state would make Snakemake stop the whole run."""
    names = (str(path) for capture in batch for path in _files(capture))
    return [name for name in names if _is_plain(name) and os.access(name, os.R_OK)]


def file_digests(capture: Capture) -> dict[str, str | None]:
    """Stands in for inputs where a file cannot be one."""
    return {printable(path.name): digest(path) for path in _files(capture)}


def _files(capture: Capture) -> list[Path]:
    return [path for path in (capture.path, capture.correction) if path]


def _is_plain(name: str) -> bool:
    return name.isprintable() and name == name.strip() and not set(name) & set("{}<>")
