"""Read a maze in our notation, or a layout of Berkeley's Pac-Man projects."""

from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.text import read_text
from wordkiln.pacman.maze.grid import DOOR, ENERGIZER, FLOOR, GHOST, PELLET, START, WALL, Maze, Tile
from wordkiln.pacman.maze.shipped import shipped_mazes

MAX_BYTES = 1_000_000
MAX_SIDE = 500
MAX_OPEN_TILES = 20_000

SYMBOLS = {symbol: symbol for symbol in (WALL, DOOR, FLOOR, PELLET, ENERGIZER, START)} | {
    GHOST: FLOOR
}
LEGEND = "'#' (wall), '.' (pellet), 'o' (energizer), 'P' (start), '-' (ghost door) or a space"
# Capsules and ghosts, lettered or numbered, need not be visited in Berkeley's search problems.
BERKELEY_SYMBOLS = {"%": WALL, ".": PELLET, "P": START} | dict.fromkeys(" oG1234", FLOOR)
BERKELEY_LEGEND = "'%' (wall), '.' (pellet), 'P' (start), or 'o', 'G' or a space (floor)"


def read_maze(path: Path | str, *, tunnels: bool = True) -> Maze:
    """The maze in a file, or the built-in one that a string names."""
    file = shipped_mazes().get(path, Path(path)) if isinstance(path, str) else path
    return parse_maze(read_text(file, MAX_BYTES), tunnels=tunnels, source=str(path))


def parse_maze(text: str, *, tunnels: bool = True, source: str = "maze") -> Maze:
    """The maze that the text draws. Errors count rows and columns from 1, as an editor does."""
    lines = [line.rstrip("\t\r") for line in text.removeprefix("\ufeff").split("\n")]
    berkeley = text.count("%") > text.count(WALL)
    symbols, legend = (BERKELEY_SYMBOLS, BERKELEY_LEGEND) if berkeley else (SYMBOLS, LEGEND)
    if not any(map(str.strip, lines)):
        raise UserError(f"{source}: is empty. Draw a maze with {legend}.")
    rows, columns = _extent(lines)
    if max(len(rows), len(columns)) > MAX_SIDE:
        raise UserError(
            f"{source}: has {len(rows):,} rows and {len(columns):,} columns, and the limit is "
            f"{MAX_SIDE} of each. Use a smaller maze."
        )

    def place(tile: Tile) -> str:
        return f"row {rows[tile[0]] + 1}, column {columns[tile[1]] + 1}"

    grid = [lines[row][columns.start : columns.stop].ljust(len(columns)) for row in rows]
    for row, line in enumerate(grid):
        for column, symbol in enumerate(line):
            if symbol not in symbols:
                raise UserError(
                    f"{source}: {place((row, column))}: unknown character {symbol!r}. Use {legend}."
                )
    marks = tuple(Maze(tuple(grid)).find("G1234"))
    maze = Maze(tuple(line.translate(str.maketrans(symbols)) for line in grid), tunnels, marks)

    starts = maze.find(START)
    if not starts:
        raise UserError(
            f"{source}: no start from {place((0, 0))} to {place((-1, -1))}. Mark one tile 'P'."
        )
    if len(starts) > 1:
        raise UserError(
            f"{source}: {place(starts[1])}: a second start, after the one at {place(starts[0])}. "
            "Keep one 'P'."
        )
    if len(maze.exits) > MAX_OPEN_TILES:
        raise UserError(
            f"{source}: has {len(maze.exits):,} open tiles, and the limit is {MAX_OPEN_TILES:,}. "
            "Use a smaller maze."
        )
    if cut_off := sorted(maze.pellets - maze.exits.keys()):
        others = f" (nor can {len(cut_off) - 1:,} more)" if len(cut_off) > 1 else ""
        raise UserError(
            f"{source}: {place(cut_off[0])}: this pellet cannot be reached from the start{others}. "
            f"Open a way to it{'' if tunnels else ', turn tunnels on'} or remove it."
        )
    return maze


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
    if corners <= {WALL, "%"} and min(bottom - top, right - left - 1) >= 2:
        return range(top, bottom + 1), range(left, right)
    width = max(len(lines[row]) for row in drawn)
    blank = FLOOR * width
    while top > 0 and lines[top - 1] == blank:
        top -= 1
    while bottom + 1 < len(lines) and lines[bottom + 1] == blank:
        bottom += 1
    return range(top, bottom + 1), range(width)
