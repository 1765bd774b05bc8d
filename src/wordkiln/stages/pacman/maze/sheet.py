"""Split a maze's text into cells, and tell its rows from the titles and brackets around them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_high

from wordkiln.stages.pacman.maze.grid import FLOOR
from wordkiln.stages.pacman.maze.notation import Legend

Cells = Sequence[str]  # a line of a drawing is its own characters

# A row as a program holds it: `"#..#",` or `[1, 0, 1],`, perhaps after `name = [`.
ASSIGNMENT = re.compile(r"^\s*[A-Za-z_][^=\"']{0,80}=")
QUOTED_ROW = re.compile(r"""([\"'])([^\"',;\t]{2,})\1""")
SYNTAX = " \t[]{}(),;"
INTEGER = re.compile(r"-?\d+")
SYMBOL = re.compile(r"-?\d+|.")
DECIMAL = re.compile(r"-?\d+(\.\d+|(\.\d+)?[eE][+-]\d+)")  # as NumPy and spreadsheets write 1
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
    written = sum(1 for line in lines if line.strip(SYNTAX))
    for delimiter in DELIMITERS:
        rows = (_cells(body, delimiter) for body in bodies if len(body.split(delimiter, 1)) > 1)
        # Spaces are floor in a drawing, so they part only numbers.
        symbol = SYMBOL if delimiter else INTEGER
        if 2 * sum(_is_row_of(symbol, row) for row in rows) > written:
            return Sheet([_cells(body, delimiter) for body in bodies], is_table=True)
    quoted = [QUOTED_ROW.fullmatch(body.strip(SYNTAX)) for body in bodies]
    drawn = [row[2] if row else line for row, line in zip(quoted, lines, strict=True)]
    return Sheet(list(drawn), is_table=False)


def _cells(line: str, delimiter: str | None) -> list[str]:
    if line.lstrip().startswith(tuple("[]{}()")):
        line = line.strip(SYNTAX)
    cells = (part.strip().strip("\"'") or FLOOR for part in line.split(delimiter))
    return [f"{float(cell):g}" if DECIMAL.fullmatch(cell) else cell for cell in cells]


def _is_row_of(symbol: re.Pattern[str], cells: Cells) -> bool:
    return len(cells) > 1 and set(cells) != {FLOOR} and all(map(symbol.fullmatch, cells))


def captions(sheet: Sheet, legend: Legend) -> set[int]:
    """The numbers of the lines that are titles, comments, sizes or brackets, and not rows."""
    rows = [line for line in sheet.lines if "".join(line).strip() and set(line) <= legend.keys()]
    if not rows:
        return set()
    width = median_high(map(len, rows))
    is_caption = _is_beside_table if sheet.is_table else _is_text
    return {number for number, line in enumerate(sheet.lines) if is_caption(line, width, legend)}


def _is_beside_table(line: Cells, width: int, legend: Legend) -> bool:
    """A row with a few faulty cells must be reported, not passed over."""
    known = sum(cell in legend and cell != FLOOR for cell in line)
    is_heading = len(line) < width or any(not SYMBOL.fullmatch(cell) for cell in line)
    return not set(line) <= legend.keys() and is_heading and 2 * known < width


def _is_text(line: Cells, width: int, legend: Legend) -> bool:
    """Whether the line is a caption, and not a row with a typing mistake or a remark after it."""
    text = "".join(line)
    unknown = [cell for cell in text if cell not in legend]
    if not unknown or (text[:width].strip() and set(text[:width]) <= legend.keys()):
        return False
    if DECORATION.fullmatch(text):
        return True
    has_words = len(set(filter(str.isalnum, unknown))) >= 2 and any(map(str.isalpha, unknown))
    return has_words and (len(text) != width or 2 * len(unknown) >= len(text.replace(FLOOR, "")))
