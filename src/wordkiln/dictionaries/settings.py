"""The files behind a dictionary's settings."""

from pathlib import Path
from typing import Any

from wordkiln.core.tools.download import file_name
from wordkiln.pipeline.user_files import existing

WordFile = str | dict[str, str]


def word_files(dictionaries: dict[str, Any], name: str, key: str) -> list[str]:
    """The rule inputs for a dictionary's `files` or `exclude`."""
    return [
        existing(file, f"dictionaries.{name}.{key}")
        if isinstance(file, str)
        else f"<results>/downloads/{file['sha256'].lower()}/{_name(file)}"
        for file in dictionaries[name][key]
    ]


def source_names(files: list[WordFile]) -> list[str]:
    """What the results call each file: as in the settings, but never an absolute path."""
    return [
        file if isinstance(file, str) and not file.startswith(("/", "~")) else _name(file)
        for file in files
    ]


def url_of(dictionaries: dict[str, Any], sha256: str) -> str:
    files = (f for each in dictionaries.values() for f in (*each["files"], *each["exclude"]))
    return next(
        str(f["url"]) for f in files if isinstance(f, dict) and f["sha256"].lower() == sha256
    )


def scowl_files(path: str | None) -> list[str]:
    """The user's own SCOWL as rule inputs, since a folder's date misses an edit inside it."""
    if path is None:
        return []
    folder = Path(path).expanduser()
    if folder.is_dir():
        return sorted(map(str, folder.rglob("*-words.[0-9][0-9]")))
    return [existing(path, "scowl_path")]


def _name(file: WordFile) -> str:
    return Path(file).name if isinstance(file, str) else file_name(file["url"])
