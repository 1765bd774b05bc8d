"""JSON: arrays of words, of rows or of objects, or a {word: count} object."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.words.read.table import KEYS_LINE, RawTable, Row, cell_text, check_size

COMMENT_LINE = re.compile(r"^[ \t]*(?:#|//).*", re.MULTILINE)
OPENING = re.compile(r'\s*(?:\[\s*(?:["\[\]{\d]|null|true|false)|\{\s*["}])')
SHAPE = 'Write an array of words, such as ["cat", "dog"].'


def read(text: str, suffix: str, path: Path) -> list[RawTable] | None:
    start = COMMENT_LINE.sub("", text[:4096]).lstrip()
    if not (OPENING.match(start) or (suffix == ".json" and start[:1] in ("[", "{"))):
        return None
    check_size(path, text.count(","), 0)
    try:
        return tables_in(json.loads(COMMENT_LINE.sub("", text), parse_int=str), path)
    except json.JSONDecodeError as error:
        raise UserError(
            f"{path}, line {error.lineno}: is not JSON ({error.msg}). {SHAPE}"
        ) from None
    except RecursionError:
        raise UserError(f"{path}: is nested too deeply. {SHAPE}") from None


def tables_in(document: Any, path: Path) -> list[RawTable]:
    """A table for each array, under its key. With no array, an object's keys are the words."""
    if arrays := list(_arrays(document, "")):
        return [_table(items, name, path) for name, items in arrays]
    while len(document) == 1 and isinstance(inner := next(iter(document.values())), dict):
        document = inner
    return [_table([list(pair) for pair in document.items()], "", path)]


def _arrays(value: Any, name: str) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(value, list):
        yield name, value
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _arrays(inner, cell_text(key))


def _table(items: list[Any], name: str, path: Path) -> RawTable:
    rows = []
    if has_keys := any(isinstance(item, dict) for item in items):
        objects = [item if isinstance(item, dict) else {"word": item} for item in items]
        keys = list(dict.fromkeys(key for each in objects for key in each))
        check_size(path, len(items), len(items) * len(keys))
        rows.append(Row(KEYS_LINE, list(map(cell_text, keys))))
        items = [list(map(each.get, keys)) for each in objects]
    for place, item in enumerate(items, 1):
        rows.append(Row(place, list(map(cell_text, item if isinstance(item, list) else [item]))))
    return RawTable([row for row in rows if any(row.cells)], has_keys, name)
