"""Read a word list that is written as JSON."""

import json
import re
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.words.read.entry import NO_COUNT, Entry, parse_count
from wordkiln.words.read.headers import COUNT_NAMES, WORD_NAMES, best_columns

OPENING = re.compile(r'\s*(?:\[\s*(?:["\[\]{\d]|null|true|false)|\{\s*["}])')
SHAPE = 'Write an array of words, such as ["cat", "dog"].'


def is_json(start: str, suffix: str) -> bool:
    return bool(OPENING.match(start)) or (suffix == ".json" and start.lstrip()[:1] in ("[", "{"))


def json_entries(text: str, path: Path) -> list[Entry]:
    """Takes an array of words, of [word, count] pairs or of objects, or a {word: count} object."""
    items = _items(_parse(text, path), path)
    entries = (_entry(item, place, path) for place, item in enumerate(items, 1))
    return [entry for entry in entries if entry.text and not entry.text.startswith("#")]


def _parse(text: str, path: Path) -> Any:
    try:
        # Numbers stay as written, so that one function reads the counts of every format.
        return json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise UserError(
            f"{path}, line {error.lineno}: is not JSON ({error.msg}). {SHAPE}"
        ) from None
    except RecursionError:
        raise UserError(f"{path}: is nested too deeply. {SHAPE}") from None


def _items(document: Any, path: Path) -> list[Any]:
    if isinstance(document, list):
        return document
    arrays = [value for value in document.values() if isinstance(value, list)]
    if len(arrays) > 1:
        raise UserError(f"{path}: more than one array could be the words. {SHAPE}")
    return arrays[0] if arrays else [list(pair) for pair in document.items()]


def _entry(item: Any, place: int, path: Path) -> Entry:
    word, count = item, None
    if isinstance(item, dict):
        word, count = _field(item, WORD_NAMES), _field(item, COUNT_NAMES)
    elif isinstance(item, list) and len(item) == 2:
        word, count = item
    if not isinstance(word, str) or re.search(r"[\ud800-\udfff]", word):
        raise UserError(f"{path}, item {place}: is not a word in quotes. {SHAPE}")
    written = "" if count is None else str(count).strip()
    occurrences = parse_count(written)
    if occurrences is None and written.lower() not in NO_COUNT:
        raise UserError(f"{path}, item {place}: {written[:40]!r} is not a whole count. {SHAPE}")
    return Entry(word.strip(), place, occurrences)


def _field(item: dict[str, Any], names: tuple[str, ...]) -> Any:
    matches = best_columns(list(item), names)
    return list(item.values())[matches[0]] if len(matches) == 1 else None
