"""Find the maze in a program, and make sure that none of its rows lies elsewhere in the code."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise

from wordkiln.core.errors import UserError
from wordkiln.stages.pacman.maze.grid import FLOOR, START, WALL
from wordkiln.stages.pacman.maze.literals import Literal, literals_in
from wordkiln.stages.pacman.maze.notation import (
    SYMBOL,
    Cells,
    Legend,
    Row,
    Sheet,
    Symbols,
    legend_for,
    several_mazes,
    split_cells,
)

CODE_MARKS = "\"'`[{("
SMALLEST_SIDE = 3  # a smaller array is more likely a list of directions or places
# The name that a line assigns to or calls a method of, and a statement that makes it longer.
ASSIGNED = re.compile(r"(\w{1,80})\s*(?:\[\w*\]\s*)*(?::[^=\n]{0,80})?(?:\+?=|\.\w+\()")
GROWS = r"\b{name}\s*(?:\+=|\.(?:push|push_back|unshift|append|insert|extend|add|Add)\()"
EDITS = r"^\s*{name}(?:\[[\d, ]+\])+\s*=(?!=)"  # at a fixed place, so not a move in play
PLACED = re.compile(r"\s*\w+\[(\d{1,4})\]\s*=")
COMMENT = re.compile(r"""\s*(?://|/?\*|-- |#[ \t"'\[({])""")
PUNCTUATION = re.compile(r"""["',\[\]{}()]|(?<=\d)\.""")
FLATTENED = re.compile(r"#{4}(?=#*+.).{4,}#{4}")  # a wall at each end, and not all wall
REMEDY = "Write out every row in one array or string, or copy the rows to a file of their own."


@dataclass(frozen=True)
class Candidate:
    literal: Literal
    sheet: Sheet
    legend: Legend

    @cached_property
    def width(self) -> int:
        return max(len(row.cells) for row in self.sheet.rows)

    @cached_property
    def is_large(self) -> bool:
        return min(len(self.sheet.rows), self.width) >= SMALLEST_SIDE

    @cached_property
    def cells(self) -> list[str]:
        return [cell for row in self.sheet.rows for cell in row.cells if cell != FLOOR]

    @cached_property
    def is_in_legend(self) -> bool:
        return 2 * sum(cell in self.legend for cell in self.cells) > len(self.cells)

    @cached_property
    def is_grid(self) -> bool:
        """Whether it looks like a maze in symbols that nobody has named."""
        widths = {len(row.cells) for row in self.sheet.rows if "".join(row.cells).strip()}
        return self.is_large and len(widths) == 1 and 3 * len(set(self.cells)) <= len(self.cells)

    @property
    def is_likely(self) -> bool:
        return self.is_large and self.is_in_legend

    def has(self, symbol: str) -> bool:
        return any(self.legend.get(cell) == symbol for cell in self.cells)


def maze_in_program(text: str, symbols: Symbols) -> Sheet | None:
    """None if the text is no program, or holds nothing like a maze."""
    plain = legend_for(text, symbols, is_table=False)
    if not any(mark in text for mark in CODE_MARKS) or plain.keys() & set(CODE_MARKS):
        return None
    literals = literals_in(text)
    lines = text.split("\n")
    maze = _choose([_candidate(each, symbols) for each in literals if len(each.rows) > 1])
    if not maze or not (maze.is_likely or _is_all_code(lines, maze, symbols)):
        _refuse_one_long_row(literals, symbols)
        return None
    if line := maze.literal.gap or _line_that_changes(lines, maze.literal):
        raise UserError(
            f"row {line}: this part of the maze is not written out as a whole row, and the "
            f"program is not run. {REMEDY}"
        )
    if line := _line_out_of_order(lines, maze.literal):
        raise UserError(f"row {line}: its index does not follow that of the row above. {REMEDY}")
    if strays := _rows_in_other_literals(maze, literals) + _rows_in_broken_code(maze, lines):
        raise UserError(
            f"row {min(strays)}: looks like a row of the maze that starts at row "
            f"{maze.sheet.rows[0].number}, but is not part of its array or string. {REMEDY}"
        )
    return maze.sheet


def _candidate(literal: Literal, symbols: Symbols) -> Candidate:
    # Rows that share a line of the file are numbered onwards from it.
    numbers = accumulate((row.number for row in literal.rows), lambda a, b: max(a + 1, b))
    rows = [Row(number, row.cells) for number, row in zip(numbers, literal.rows, strict=True)]
    if all(isinstance(row.cells, str) for row in rows):
        sheet = split_cells(rows)
    else:
        sheet = Sheet(rows, is_table=True)
    sheet = replace(sheet, may_have_captions=literal.is_text)
    return Candidate(literal, sheet, legend_for(sheet.text, symbols, is_table=sheet.is_table))


def _choose(candidates: list[Candidate]) -> Candidate | None:
    likely = [each for each in candidates if each.is_likely]
    rivals = [each for each in likely if each.has(START)] or [e for e in likely if e.has(WALL)]
    if len(rivals) > 1:
        raise several_mazes([each.literal.rows[0].number for each in rivals])
    possible = rivals or [each for each in candidates if each.is_in_legend or each.is_grid]
    return max(possible, key=lambda each: len(each.cells), default=None)


def _is_all_code(lines: list[str], maze: Candidate, symbols: Symbols) -> bool:
    """Not if the literal is only a table's quoted cells, or a note beside a drawing."""
    if maze.width < 2 or not any(mark in line for line in lines for mark in "=[{("):
        return False
    own = {row.number for row in maze.literal.rows}
    outside = (Row(n, line) for n, line in enumerate(lines, 1) if n not in own)
    sheet = split_cells([row for row in outside if set(row.cells).isdisjoint("=[{(")])
    legend = legend_for(sheet.text, symbols, is_table=sheet.is_table)
    drawn = [row.cells for row in sheet.rows if set(row.cells) <= legend.keys()]
    return len({cell for cells in drawn for cell in cells} - {FLOOR}) < 2


def _refuse_one_long_row(literals: list[Literal], symbols: Symbols) -> None:
    """A maze on one line, which the program cuts into rows, begins and ends with a wall."""
    rows = [each.rows[0] for each in literals if len(each.rows) == 1]
    if not (row := max(rows, key=lambda row: len(row.cells), default=None)):
        return
    legend = legend_for("".join(row.cells), symbols, is_table=not isinstance(row.cells, str))
    if FLATTENED.fullmatch("".join(legend.get(cell, "?") for cell in row.cells)):
        raise UserError(
            f"row {row.number}: has {len(row.cells):,} tiles in one run, and nothing shows where "
            "the maze's rows end. Write each row as a string or an array, on a line of its own."
        )


def _line_that_changes(lines: list[str], literal: Literal) -> int | None:
    """As `maze.push(wall)` and `maze[2][3] = 0` do."""
    own = {row.number for row in literal.rows}
    first = literal.rows[0].number
    before = lines[max(first - 2, 0)].rstrip()
    opening = before if before.endswith(tuple("=[{(")) else lines[first - 1]
    if not (assigned := ASSIGNED.search(opening)):
        return None
    change = re.compile(f"{GROWS}|{EDITS}".format(name=assigned[1]))
    return next((n for n, x in enumerate(lines, 1) if n not in own and change.search(x)), None)


def _line_out_of_order(lines: list[str], literal: Literal) -> int | None:
    """As where `maze[2] = ...` comes before `maze[1] = ...`."""
    own = {row.number for row in literal.rows}
    matches = ((n, PLACED.match(line)) for n, line in enumerate(lines, 1) if n in own)
    places = [(n, int(found[1])) for n, found in matches if found]
    return next((n for (_, above), (n, index) in pairwise(places) if index != above + 1), None)


def _rows_in_other_literals(maze: Candidate, literals: list[Literal]) -> list[int]:
    def is_row(cells: Cells) -> bool:
        symbols = {maze.legend.get(cell) for cell in cells}
        return len(cells) == maze.width >= SMALLEST_SIDE and WALL in symbols and None not in symbols

    others = (row for each in literals if each is not maze.literal for row in each.rows)
    return [row.number for row in others if is_row(row.cells)]


def _rows_in_broken_code(maze: Candidate, lines: list[str]) -> list[int]:
    """A lost quote or bracket can hide a row from the tokens, so the lines are counted too."""

    def holds_row(line: str) -> bool:
        cells = SYMBOL.findall(PUNCTUATION.sub(" ", line)) if maze.sheet.is_table else line
        tiles = "".join(maze.legend.get(cell, "?") for cell in cells)
        runs = [run.replace(FLOOR, "") if maze.sheet.is_table else run for run in tiles.split("?")]
        return any(WALL in run and len(run.strip()) >= maze.width for run in runs)

    rows = maze.literal.rows
    own = {row.number for row in rows if "".join(row.cells).strip()}
    near = range(max(rows[0].number - 1, 1), min(rows[-1].number + 1, len(lines)) + 1)
    holding = {n for n in near if holds_row(lines[n - 1]) and not COMMENT.match(lines[n - 1])}
    # The cells of an array's row may begin on the line after its bracket.
    continued = {n + 1 for n in own if n <= len(lines) and lines[n - 1].strip() in tuple("[{(")}
    return list(holding - own - continued)
