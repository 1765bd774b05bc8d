"""Read a maze: drawn in our notation, Berkeley's or the user's own, as a table, or in code."""

from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError, errors_at
from wordkiln.core.text import read_text
from wordkiln.core.wording import counted
from wordkiln.stages.pacman.maze.captions import captions
from wordkiln.stages.pacman.maze.grid import DOOR, FLOOR, GHOST, START, WALL, Maze, Tile
from wordkiln.stages.pacman.maze.notation import (
    Legend,
    Sheet,
    Symbols,
    describe,
    legend_for,
    refuse_clashes,
    several_mazes,
    split_cells,
    uncommented_lines,
)
from wordkiln.stages.pacman.maze.program import maze_in_program

MAX_BYTES = 1_000_000
MAX_SIDE = 500
MAX_OPEN_TILES = 20_000

UNKNOWN = "?"
Position = tuple[int, int]  # a row and a column of the file, from 1


def shipped_mazes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("resources/mazes").glob("*.txt"))}


def read_maze(
    path: Path | str,
    *,
    tunnels: bool = True,
    symbols: Symbols | None = None,
    start: Position | None = None,
) -> Maze:
    """The maze in a file, or the built-in one that a string names.

    `symbols` names the file's own, as in `{"wall": "X", "pellet": "0"}`. `start` is a row and a
    column of the file, counted from 1, and overrides any start that is drawn.
    """
    file = shipped_mazes().get(path, Path(path)) if isinstance(path, str) else path
    text = read_text(file, MAX_BYTES)
    with errors_at(path):
        return parse_maze(text, tunnels=tunnels, symbols=symbols, start=start)


def parse_maze(
    text: str,
    *,
    tunnels: bool = True,
    symbols: Symbols | None = None,
    start: Position | None = None,
) -> Maze:
    """The maze that the text draws. Errors count rows and columns from 1, as an editor does."""
    sheet = _sheet_of(text.removeprefix("\ufeff"), symbols or {})
    refuse_clashes(symbols or {}, is_table=sheet.is_table)
    legend = legend_for(sheet.text, symbols or {}, is_table=sheet.is_table)
    lines = _in_our_symbols(sheet, legend)
    if not any(map(str.strip, lines)):
        raise UserError(f"is empty. Draw a maze with {describe(legend)}.")
    rows, columns = _extent(lines)
    if max(len(rows), len(columns)) > MAX_SIDE:
        raise UserError(
            f"has {counted(len(rows), 'row')} and {counted(len(columns), 'column')}, and the "
            f"limit is {MAX_SIDE} of each. Use a smaller maze."
        )

    numbers = [sheet.rows[row].number for row in rows]

    def place(tile: Tile) -> str:
        return f"row {numbers[tile[0]]}, column {columns[tile[1]] + 1}"

    grid = [lines[row][columns.start : columns.stop].ljust(len(columns)) for row in rows]
    if unknown := Maze(tuple(grid)).find(UNKNOWN):
        cells = list(dict.fromkeys(sheet.rows[rows[r]].cells[columns[c]] for r, c in unknown))
        others = f" (and {', '.join(map(repr, cells[1:6]))})" if cells[1:] else ""
        raise UserError(
            f"{place(unknown[0])}: unknown character {cells[0]!r}{others}. Use {describe(legend)}. "
            "Or name your own symbols, as in --wall X --pellet 0 --start S "
            "(in the settings, symbols: {wall: X, pellet: 0, start: S}). Put // before a remark."
        )
    if start:
        if start[0] not in numbers or start[1] - 1 not in columns:
            raise UserError(
                f"the start, row {start[0]}, column {start[1]}, is outside the maze. "
                f"Choose one from {place((0, 0))} to {place((-1, -1))}."
            )
        tile = (numbers.index(start[0]), start[1] - 1 - columns.start)
        if grid[tile[0]][tile[1]] in (WALL, DOOR):
            raise UserError(f"{place(tile)}: the start is in a wall. Choose an open tile.")
        grid = [line.replace(START, FLOOR) for line in grid]
        grid[tile[0]] = grid[tile[0]][: tile[1]] + START + grid[tile[0]][tile[1] + 1 :]
    marks = tuple(Maze(tuple(grid)).find(GHOST))
    maze = Maze(tuple(line.replace(GHOST, FLOOR) for line in grid), tunnels, marks)
    _check(maze, place)
    return maze


def _sheet_of(text: str, symbols: Symbols) -> Sheet:
    legend = legend_for(text, symbols, is_table=False)
    return maze_in_program(text, symbols) or split_cells(uncommented_lines(text, legend))


def _in_our_symbols(sheet: Sheet, legend: Legend) -> list[str]:
    """The file's lines in our symbols, with any caption above or below the maze made empty."""
    lines = ["".join(legend.get(cell, UNKNOWN) for cell in row.cells) for row in sheet.rows]
    numbers = [row.number for row in sheet.rows]
    passed_over = captions(sheet, legend)
    drawn = {row for row, line in enumerate(lines) if line.strip()} - passed_over
    runs = groupby(range(len(lines)), drawn.__contains__)
    blocks = [list(block) for is_drawn, block in runs if is_drawn]
    _refuse_several_mazes({numbers[block[0]]: [lines[row] for row in block] for block in blocks})
    if sheet.is_table and len(blocks) > 1 and (gap := blocks[0][-1] + 1) not in passed_over:
        raise UserError(
            f"row {numbers[gap]}: is empty, in the middle of the table. "
            "Remove it, or fill in its tiles."
        )
    inside = range(blocks[0][0], blocks[-1][-1]) if blocks else range(0)
    return [
        "" if row in passed_over and row not in inside else line for row, line in enumerate(lines)
    ]


def _refuse_several_mazes(blocks: dict[int, list[str]]) -> None:
    """`blocks` are the runs of drawn lines, by their first rows. One maze may have several."""
    firsts = [row for row, block in blocks.items() if any(START in line for line in block)]
    if not firsts:
        firsts = [row for row, block in blocks.items() if _is_walled_above_and_below(block)]
    if len(firsts) > 1:
        raise several_mazes(firsts)


def _is_walled_above_and_below(block: list[str]) -> bool:
    return len(block) > 2 and set(block[0].strip() + block[-1].strip()) == {WALL}


def _check(maze: Maze, place: Callable[[Tile], str]) -> None:
    starts = maze.find(START)
    if not starts:
        raise UserError(
            f"no start from {place((0, 0))} to {place((-1, -1))}. Mark one tile 'P', or give its "
            "row and column, as in --start 2,2 (in the settings, start: [2, 2])."
        )
    if len(starts) > 1:
        raise UserError(
            f"{place(starts[1])}: a second start, after the one at {place(starts[0])}. "
            "Keep one 'P'."
        )
    if len(maze.exits) > MAX_OPEN_TILES:
        raise UserError(
            f"has {len(maze.exits):,} open tiles, and the limit is {MAX_OPEN_TILES:,}. "
            "Use a smaller maze."
        )
    if cut_off := sorted(maze.pellets - maze.exits.keys()):
        others = f" (nor can {len(cut_off) - 1:,} more)" if len(cut_off) > 1 else ""
        raise UserError(
            f"{place(cut_off[0])}: this pellet cannot be reached from the start{others}. "
            f"Open a way to it{'' if maze.tunnels else ', turn tunnels on'} or remove it."
        )


def _extent(lines: list[str]) -> tuple[range, range]:
    """The rows and columns of the text that are maze, not margin.

    Spaces are floor, so a margin would lengthen the tunnels. Blanks around a drawing with walls at
    its four corners are margin. Otherwise they are floor, save for short lines above and below.
    """
    drawn = [row for row, line in enumerate(lines) if line.strip()]
    top, bottom = drawn[0], drawn[-1]
    left = min(len(lines[row]) - len(lines[row].lstrip()) for row in drawn)
    right = max(len(lines[row].rstrip()) for row in drawn)
    corners = {lines[row][at : at + 1] for row in (top, bottom) for at in (left, right - 1)}
    if corners <= {WALL} and min(bottom - top, right - left - 1) >= 2:
        return range(top, bottom + 1), range(left, right)
    width = max(len(lines[row]) for row in drawn)
    blank = FLOOR * width
    while top > 0 and lines[top - 1] == blank:
        top -= 1
    while bottom + 1 < len(lines) and lines[bottom + 1] == blank:
        bottom += 1
    return range(top, bottom + 1), range(width)
