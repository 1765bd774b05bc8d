"""The files behind a dictionary's settings."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from wordkiln.core.tools.download import file_name
from wordkiln.stages.user_files import existing
from wordkiln.words.filter import Filter
from wordkiln.words.language import language_file, load_language
from wordkiln.words.letters import MAX_WORD_LENGTH
from wordkiln.words.read.entry import Entry, ReadOptions
from wordkiln.words.read.hunspell import affix_path
from wordkiln.words.read.word_file import read_entries
from wordkiln.words.usage import common_enough

WordFile = str | dict[str, str]


def word_files(dictionaries: dict[str, Any], name: str, key: str) -> list[str]:
    """The rule inputs for a dictionary's `files` or `exclude`: the lists, then any `.aff` files."""
    setting = f"dictionaries.{name}.{key}"
    lists = [
        existing(file["path"], setting)
        if "path" in file
        else f"<results>/downloads/{file['sha256'].lower()}/{file_name(file['url'])}"
        for file in map(_in_full, dictionaries[name][key])
    ]
    beside = filter(None, map(affix_path, map(Path, lists)))
    return lists + [existing(str(path), setting) for path in beside]


def if_it_takes(dictionary: dict[str, Any], **outputs: str) -> list[str]:
    """Of the outputs of the rules `scowl` and `lexicon`, those that the dictionary takes."""
    return [
        path.replace("{language}", str(dictionary["language"]))
        for source, path in outputs.items()
        if dictionary[source]
    ]


def language_files(dictionaries: dict[str, Any], name: str) -> list[str]:
    """The rule input for a dictionary's language: its file, or none."""
    code = dictionaries[name]["language"]
    return [str(language_file(code))] if code else []


def source_names(files: list[WordFile]) -> list[str]:
    """What the results call each file: as in the settings, but never an absolute path."""
    return [_name(_in_full(file)) for file in files]


def recipe(dictionary: dict[str, Any]) -> dict[str, Any]:
    """Its settings as the report may show them, with the language in full."""
    files = {key: source_names(dictionary[key]) for key in ("files", "exclude")}
    return dictionary | files | {"language": asdict(load_language(dictionary["language"]))}


def read_options(files: list[WordFile]) -> list[dict[str, Any]]:
    """How each file is to be read."""
    return [{key: _in_full(file).get(key) for key in ("encoding", "column")} for file in files]


def read_lists(
    paths: list[Path], options: list[dict[str, Any]], rules: Filter
) -> Iterator[list[Entry]]:
    """The entries of a dictionary's `files` or `exclude`, each read with its own options."""
    usage = "list it in the settings as {{path: FILE, {key}: {value}}}"
    narrow = partial(_worth_keeping, rules)
    for path, each in zip(paths[: len(options)], options, strict=True):
        yield read_entries(
            path,
            ReadOptions(
                **each, usage=usage, language=rules.language, phrases=rules.phrases, narrow=narrow
            ),
        )


def _worth_keeping(rules: Filter, texts: list[str]) -> list[str]:
    """Those that are as common, and as long, as the dictionary asks."""
    texts = common_enough(texts, rules.min_zipf, rules.language)
    lengths = range(rules.min_length, (rules.max_length or MAX_WORD_LENGTH) + 1)
    return [text for text in texts if rules.language.length(rules.spell(text)) in lengths]


def url_of(dictionaries: dict[str, Any], sha256: str) -> str:
    files = (
        _in_full(f) for each in dictionaries.values() for f in (*each["files"], *each["exclude"])
    )
    return next(file["url"] for file in files if file.get("sha256", "").lower() == sha256)


def scowl_files(path: str | None, *, every_kind: bool = False) -> list[str]:
    """The user's own SCOWL as rule inputs, since a folder's date misses an edit inside it."""
    if path is None:
        return []
    folder = Path(path).expanduser()
    if folder.is_dir():
        # These are too heavy for every run.
        from wordkiln.words.scowl import ANY_LIST, LIST_NAME, list_files

        return list(map(str, list_files(folder, ANY_LIST if every_kind else LIST_NAME)))
    return [existing(path, "scowl_path")]


def _in_full(file: WordFile) -> dict[str, str]:
    return {"path": file} if isinstance(file, str) else file


def _name(file: dict[str, str]) -> str:
    if "url" in file:
        return file_name(file["url"])
    return Path(file["path"]).name if file["path"].startswith(("/", "~")) else file["path"]


def scowl_name(path: str | None) -> str | None:
    """What the results call the user's own SCOWL."""
    return path and Path(path).expanduser().resolve().name
