"""JSON: arrays of words, of rows or of objects, or a {word: count} object."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.words.read.columns import WORD_NAMES, best_columns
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


def tables_in(document: Any, path: Path, name: str = "") -> list[RawTable]:
    """A table for each array, under its key, and for each object whose keys may be the words."""
    arrays: list[tuple[str, Any]] = []
    objects: list[tuple[str, Any]] = []
    for key, value in _collections(document, name):
        (arrays if isinstance(value, list) else objects).append((key, value))
    longest = max((len(items) for _, items in arrays), default=0)
    # Beside an array, a small object holds facts about the list, such as its title.
    arrays += [
        (key, [list(pair) for pair in pairs.items()])
        for key, pairs in objects
        if not arrays or key.lower() == "words" or _is_counts(pairs, longest)
    ]
    return [table for key, items in arrays for table in _tables(items, key, path)]


def _is_counts(pairs: dict[str, Any], least: int) -> bool:
    return len(pairs) > least and all(cell_text(value)[:1].isdigit() for value in pairs.values())


def _collections(value: Any, name: str) -> Iterator[tuple[str, Any]]:
    """Each array, and each object whose values are all scalars or all records of one kind."""
    if isinstance(value, list):
        yield name, value
    elif isinstance(value, dict):
        inside = [each for key, inner in value.items() for each in _collections(inner, key)]
        records = [inner for _, inner in inside if isinstance(inner, dict)]
        are_records = len(records) == len(inside) == len(value) > 1 and (
            records[0].keys() & records[1].keys() or not records[0]
        )
        are_columns = records and "0" in records[0]  # as pandas writes a table
        yield from [(name, value)] if (are_records and not are_columns) or not inside else inside


def _tables(items: list[Any], name: str, path: Path) -> Iterator[RawTable]:
    """The array's own, then one for each key or place at which its items hold arrays."""
    rows, inner = [], dict[str, list[Any]]()
    if has_keys := any(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for each in items if isinstance(each, dict) for key in each))
        keys = keys or ["word"]
        bare = keys[[*best_columns(keys, WORD_NAMES), 0][0]]  # the key of a word that stands alone
        objects = [item if isinstance(item, dict) else {bare: item} for item in items]
        check_size(path, len(items), len(items) * len(keys))
        items = [list(map(each.get, keys)) for each in objects]
    for place, item in enumerate(items, 1):
        values = item if isinstance(item, list) else [item]
        rows.append(Row(place, list(map(cell_text, values))))
        for column, value in enumerate(values):
            if isinstance(value, list):
                inner.setdefault(keys[column] if has_keys else "inner", []).extend(value)
    if has_keys:
        rows.insert(0, Row(KEYS_LINE, ["" if key in inner else cell_text(key) for key in keys]))
    own_name = cell_text(name) or ("outer" if inner else "")
    yield RawTable([row for row in rows if any(row.cells)], has_keys, own_name)
    for key, values in inner.items():
        yield from _tables(values, key, path)
