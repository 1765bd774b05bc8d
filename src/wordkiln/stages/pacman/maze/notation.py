"""How a maze's file is written: its rows, their cells, and what those stand for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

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

QUOTED_ROW = re.compile(r"""([\"'])([^\"',;\t]{2,})\1""")
SYNTAX = " \t[]{}(),;"
INTEGER = re.compile(r"-?\d+")
SYMBOL = re.compile(r"-?\d+|.")
DECIMAL = re.compile(r"-?\d+(\.\d*|(\.\d+)?[eE][+-]\d+)")  # as NumPy and spreadsheets write 1
DELIMITERS = (",", ";", "\t", None)  # None stands for spaces
SLASH_COMMENT = re.compile(r"(?P<row>[^/]*+)(?://|/\*(?=.*\*/\s*$))(?P<remark>.*)")
HASH_COMMENT = re.compile(r"(?P<row>\s*+\d[\d\s,;.-]*+)(?<=\s)#(?P<remark>.*)")  # after numbers


def legend_for(text: str, symbols: Symbols, *, is_table: bool) -> Legend:
    """The user's symbols, and for the rest either ours or Berkeley's."""
    usual = BERKELEY if text.count("%") > text.count(WALL) else OURS
    return usual | dict(_named(symbols, is_table))


def refuse_clashes(symbols: Symbols, *, is_table: bool) -> None:
    named: Legend = {}
    for cell, symbol in _named(symbols, is_table):
        if named.setdefault(cell, symbol) != symbol:
            raise UserError(f"{cell!r} is named for two kinds of tile. Keep one of them.")


def _named(symbols: Symbols, is_table: bool) -> Iterator[tuple[str, str]]:
    """In a drawing each character is a symbol. In a table, commas part symbols such as `10,11`."""
    for kind, given in symbols.items():
        if kind not in KINDS:
            raise UserError(f"'{kind}' is not a kind of tile. {suggest(kind, KINDS)}")
        listed = str(given).split(",") if is_table else str(given).replace(",", "") or str(given)
        yield from ((cell.strip() or FLOOR, KINDS[kind]) for cell in listed)


def describe(legend: Legend) -> str:
    """As in `'#' (wall), '.' (pellet)`."""
    kinds = ((kind, [cell for cell in legend if legend[cell] == KINDS[kind]]) for kind in KINDS)
    return ", ".join(f"{' or '.join(map(repr, cells))} ({kind})" for kind, cells in kinds if cells)


class Row(NamedTuple):
    number: int  # of its line in the file, from 1
    cells: Cells


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    is_table: bool  # whether delimiters parted its cells
    may_have_captions: bool = True

    @property
    def text(self) -> str:
        return "".join(cell for row in self.rows for cell in row.cells)


def uncommented_lines(text: str, legend: Legend) -> list[Row]:
    """A line that is only a comment is left out, since an empty one would be floor."""
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        parts = "/" not in legend and SLASH_COMMENT.fullmatch(line)
        parts = parts or HASH_COMMENT.fullmatch(line)
        if parts and not parts["row"].strip():
            continue
        # If only tiles follow, the mark may be a slip of the hand within a row.
        has_remark = parts and set(parts["remark"]) - legend.keys() - set("/,;\t")
        rows.append(Row(number, parts["row"].rstrip() if parts and has_remark else line))
    return rows


def split_cells(rows: list[Row]) -> Sheet:
    """A table if most of the lines are rows of one, and otherwise a drawing."""
    lines = [(number, str(line).rstrip("\t\r")) for number, line in rows]
    written = sum(1 for _, line in lines if line.strip(SYNTAX))
    for delimiter in DELIMITERS:
        parted = (_cells(line, delimiter) for _, line in lines if len(line.split(delimiter, 1)) > 1)
        # Spaces are floor in a drawing, so they part only numbers.
        symbol = SYMBOL if delimiter else INTEGER
        if 2 * sum(_is_row_of(symbol, cells) for cells in parted) > written:
            return Sheet([Row(n, _cells(line, delimiter)) for n, line in lines], is_table=True)
    return Sheet([Row(n, _unquoted(line)) for n, line in lines], is_table=False)


def plain_cell(cell: str) -> str:
    return f"{float(cell):g}" if DECIMAL.fullmatch(cell) else cell or FLOOR


def several_mazes(first_rows: list[int]) -> UserError:
    return UserError(
        f"holds {'two' if len(first_rows) == 2 else len(first_rows)} mazes: the first starts at "
        f"row {first_rows[0]} and the second at row {first_rows[1]}. Put each in a file of its own."
    )


def _cells(line: str, delimiter: str | None) -> list[str]:
    if line.lstrip().startswith(tuple("[]{}()")):
        line = line.strip(SYNTAX)
    return [plain_cell(part.strip().strip("\"'")) for part in line.split(delimiter)]


def _is_row_of(symbol: re.Pattern[str], cells: Cells) -> bool:
    return len(cells) > 1 and set(cells) != {FLOOR} and all(map(symbol.fullmatch, cells))


def _unquoted(line: str) -> str:
    """A spreadsheet may put quotes round some of a drawing's lines."""
    quoted = QUOTED_ROW.fullmatch(line.strip(SYNTAX))
    return quoted[2] if quoted else line
