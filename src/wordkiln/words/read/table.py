"""Rows of cells, which every format is read into, and the limits on their size."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log

MAX_BYTES = 64 << 20
MAX_ENTRIES = 3_000_000
MAX_CELLS = 10_000_000
SAMPLE = 1000  # the rows or columns that a guess looks at
TABLE_SUFFIXES = (".csv", ".tsv")
KEYS_LINE = 0  # the "line" of a header that is made of the keys of objects
T = TypeVar("T")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def width(self) -> int:
        return sum(map(bool, self.cells))


class RawTable(NamedTuple):
    rows: list[Row]
    expects_header: bool = False  # even over one column: in a plain list, "word" is a word
    name: str = ""  # of the sheet or the array
    fault: str = ""  # why it cannot be read, though it may be the list that the user means


def mostly(test: Callable[[T], object], items: Sequence[T]) -> bool:
    """Whether over half of the first items pass."""
    return 2 * sum(bool(test(item)) for item in items[:SAMPLE]) > len(items[:SAMPLE])


def is_named_words(table: RawTable) -> bool:
    """A variable that is assigned again has its line after its name."""
    return table.name.partition(" (line ")[0].lower() == "words"


def cell_text(value: object) -> str:
    """A cell that a library has parsed, as it would stand in a text file."""
    if isinstance(value, float):  # six decimals, since 1.234 could be a grouped 1,234
        return f"{value:f}".removesuffix(".000000")
    if value is None or isinstance(value, list | dict):
        return ""
    return re.sub(r"[\ud800-\udfff]", "\ufffd", str(value))


def warn(where: str, line: int, text: str, doubt: str) -> None:
    log.warning("%s, line %d: %r %s", where, line, text[:40], doubt, stacklevel=2)


def check_size(path: Path, entries: int, cells: int) -> None:
    for size, limit, unit in (entries, MAX_ENTRIES, "entries"), (cells, MAX_CELLS, "cells"):
        if size > limit:
            raise UserError(f"{path}: is over the limit of {limit:,} {unit}. Use a smaller list.")
