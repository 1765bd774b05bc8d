"""Split a maze's text into cells, and tell its rows from the titles and brackets around them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_high

from wordkiln.pacman.maze.grid import FLOOR
from wordkiln.pacman.maze.notation import Legend

Cells = Sequence[str]  # a line of a drawing is its own characters

# A row as a program holds it: `"#..#",` or `[1, 0, 1],`, perhaps after `name = [`.
ASSIGNMENT = re.compile(r"^\s*[A-Za-z_][^=\"']{0,80}=")
QUOTED_ROW = re.compile(r"""([\"'])([^\"',;\t]{2,})\1""")
SYNTAX = " \t[]{}(),;"
CELL = re.compile(r"-?\d+|.?")
DELIMITERS = (",", ";", "\t", None)  # None stands for spaces
DECORATION = re.compile(r"\s*(={3,}|`{3,}|~{3,}|[\[\]{}();,\s]+|\d+\s*[ x,]?\s*\d*)\s*")


@dataclass(frozen=True)
class Sheet:
    lines: list[Cells]
    is_table: bool  # whether delimiters parted its cells


def split_cells(text: str) -> Sheet:
    """A table if most lines are rows of one, and otherwise a drawing."""
    lines = [line.rstrip("\t\r") for line in text.removeprefix("\ufeff").split("\n")]
    bodies = [ASSIGNMENT.sub("", line) for line in lines]
    worded = sum(1 for line in lines if line.strip(SYNTAX))
    for delimiter in DELIMITERS:
        rows = [_table_row(body, delimiter) for body in bodies]
        filled = [row for row in rows if row and set(row) != {FLOOR}]
        if 2 * len(filled) > worded:
            return Sheet([row or line for row, line in zip(rows, lines, strict=True)], True)
    quoted = [QUOTED_ROW.fullmatch(body.strip(SYNTAX)) for body in bodies]
    return Sheet([row[2] if row else line for row, line in zip(quoted, lines, strict=True)], False)


def _table_row(line: str, delimiter: str | None) -> list[str] | None:
    in_brackets = line.lstrip().startswith(tuple("[{("))
    parts = (line.strip(SYNTAX) if in_brackets else line).split(delimiter)
    cells = [part.strip().strip("\"'") for part in parts]
    if len(cells) < 2 or not all(map(CELL.fullmatch, cells)):
        return None
    # Spaces are floor in a drawing, so they part only numbers.
    if delimiter is None and not all(cell.lstrip("-").isdigit() for cell in cells):
        return None
    return [cell or FLOOR for cell in cells]


def captions(sheet: Sheet, legend: Legend) -> set[int]:
    """The numbers of the lines that are titles, comments, sizes or brackets, and not rows."""
    rows = [line for line in sheet.lines if not isinstance(line, str)] or [
        line for line in sheet.lines if "".join(line).strip() and set(line) <= legend.keys()
    ]
    if not rows:
        return set()
    width = median_high(map(len, rows))
    return {
        number
        for number, line in enumerate(sheet.lines)
        if (_is_beside_table(line, width) if sheet.is_table else _is_text(line, width, legend))
    }


def _is_beside_table(line: Cells, width: int) -> bool:
    if isinstance(line, str):
        # A faulty row must be reported, not passed over.
        has_words = any(map(str.isalpha, line)) and len(re.findall(r"\b\w\b", line)) < width
        return has_words or bool(DECORATION.fullmatch(line) and line.strip())
    return len(line) == 2 < width and all(cell.isdigit() and int(cell) > 2 for cell in line)


def _is_text(line: Cells, width: int, legend: Legend) -> bool:
    """Words that are not just a slip in a row, or a remark after one."""
    text = "".join(line)
    unknown = [cell for cell in text if cell not in legend]
    if not unknown or (text[:width].strip() and set(text[:width]) <= legend.keys()):
        return False
    if DECORATION.fullmatch(text):
        return True
    has_words = len(set(filter(str.isalnum, unknown))) >= 2 and any(map(str.isalpha, unknown))
    return has_words and (len(text) != width or 2 * len(unknown) >= len(text.replace(FLOOR, "")))
