"""What the Ruzzle rules need to know before any job runs."""

import os
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.pipeline.failure import plain_errors
from wordkiln.pipeline.receipts import digest
from wordkiln.pipeline.user_files import existing
from wordkiln.ruzzle.captures.folder import Capture, list_captures, printable
from wordkiln.words.language import Language, language_file, read_language


@plain_errors()
def captures_by_key(folder: str) -> dict[str, Capture]:
    path = Path(folder).expanduser()
    if path.exists() and not path.is_dir():
        raise UserError(f"ruzzle.captures: {path} is a file. Name the folder that holds it.")
    return {capture.key: capture for capture in list_captures(path)}


@plain_errors()
def checked_language_file(settings: dict[str, Any]) -> str:
    """The file of the configured language, once it is known to suit the dictionary."""
    path = language_file(settings["ruzzle"]["language"])
    language = read_language(path)
    name = settings["ruzzle"]["dictionary"]
    if not language.is_english and (
        name == "enable" or not settings["dictionaries"][name]["files"]
    ):
        raise UserError(
            f"ruzzle.dictionary: '{name}' holds English words, but the language is "
            f"{language.name}. Add a word list of your own to config.yaml:\n"
            + dictionary_recipe(language)
        )
    return str(path)


def dictionary_recipe(language: Language) -> str:
    """The settings that give a language a dictionary of its own."""
    return (
        f"  dictionaries:\n"
        f"    words-{language.code}:\n"
        f"      files: [my-words.txt]\n"
        f"      alphabet: {''.join(language.values)}\n"
        f"      blocklist: false\n"
        f"  ruzzle: {{language: '{language.code}', dictionary: words-{language.code}}}"
    )


@plain_errors()
def reference_file(path: str | None) -> str:
    if path is None:
        raise UserError("ruzzle.reference_words: is not set. Name a file of the game's words.")
    return existing(path, "ruzzle.reference_words")


def trackable_files(capture: Capture) -> list[str]:
    """Its files, but for any whose name or state would make Snakemake stop the whole run."""
    names = map(str, _files(capture))
    return [name for name in names if _is_plain(name) and os.access(name, os.R_OK)]


def file_digests(capture: Capture) -> dict[str, str | None]:
    """Stands in for inputs where a file cannot be one."""
    return {printable(path.name): digest(path) for path in _files(capture)}


def _files(capture: Capture) -> list[Path]:
    return [path for path in (capture.path, capture.correction) if path]


def _is_plain(name: str) -> bool:
    return name.isprintable() and name == name.strip() and not set(name) & set("{}<>")
