"""How a maze's file is written: its cells, what they stand for, and the captions round them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median_high

from wordkiln.core.errors import UserError, suggest
from wordkiln.stages.pacman.maze.grid import DOOR, ENERGIZER, FLOOR, GHOST, PELLET, START, WALL

Cells = Sequence[str]  # a line of a drawing is its own characters
Legend = dict[str, str]  # from a cell of the file to our symbol for it
Symbols = Mapping[str, str | int]  # from a kind of tile to the user's symbols for it

KINDS = {
    "wall": WALL,
    "pellet": PELLET,
    "energizer": ENERGIZER,
    "floor": FLOOR,
    "start": START,
    "ghost": GHOST,
    "door": DOOR,
}
OURS = {symbol: symbol for symbol in KINDS.values()}
# Capsules need not be visited in Berkeley's search problems. Its ghosts may be numbered.
BERKELEY = {"%": WALL, ".": PELLET, "P": START, " ": FLOOR, "o": FLOOR}
BERKELEY |= dict.fromkeys("G1234", GHOST)

# A row as a program holds it: `"#..#",` or `[1, 0, 1],`, perhaps after `name = [`.
ASSIGNMENT = re.compile(r"^\s*[A-Za-z_][^=\"']{0,80}=")
QUOTED_ROW = re.compile(r"""([\"'])([^\"',;\t]{2,})\1""")
SYNTAX = " \t[]{}(),;"
INTEGER = re.compile(r"-?\d+")
SYMBOL = re.compile(r"-?\d+|.")
DECIMAL = re.compile(r"-?\d+(\.\d+|(\.\d+)?[eE][+-]\d+)")  # as NumPy and spreadsheets write 1
DELIMITERS = (",", ";", "\t", None)  # None stands for spaces
DECORATION = re.compile(r"\s*(={3,}|`{3,}|~{3,}|[\[\]{}();,\s]+|\d+\s*[ x,]?\s*\d*)\s*")


def legend_for(text: str, symbols: Symbols, *, is_table: bool) -> Legend:
    """The user's symbols, and for the rest either ours or Berkeley's.

    In a drawing each character is a symbol. In a table, commas part symbols such as `10,11`.
    """
    named: Legend = {}
    for kind, given in symbols.items():
        if kind not in KINDS:
            raise UserError(f"'{kind}' is not a kind of tile. {suggest(kind, KINDS)}")
        listed = str(given).split(",") if is_table else str(given).replace(",", "") or str(given)
        for symbol in (each.strip() or FLOOR for each in listed):
            if named.setdefault(symbol, KINDS[kind]) != KINDS[kind]:
                raise UserError(f"{symbol!r} is named for two kinds of tile. Keep one of them.")
    return (BERKELEY if text.count("%") > text.count(WALL) else OURS) | named


def describe(legend: Legend) -> str:
    """As in `'#' (wall), '.' (pellet)`."""
    kinds = ((kind, [cell for cell in legend if legend[cell] == KINDS[kind]]) for kind in KINDS)
    return ", ".join(f"{' or '.join(map(repr, cells))} ({kind})" for kind, cells in kinds if cells)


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
    """Whether the line is a heading. A row with a few faulty cells is not, and gets reported."""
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
