"""Tell a maze's rows from the titles, sizes and notes above and below them."""

import re
from itertools import groupby
from statistics import median_high

from wordkiln.core.errors import UserError
from wordkiln.stages.pacman.maze.grid import FLOOR, PELLET, WALL
from wordkiln.stages.pacman.maze.notation import SYMBOL, Cells, Legend, Sheet

DECORATION = re.compile(r"\s*(={3,}|`{3,}|~{3,}|[\[\]{}();,\s]+|\d+\s*[ x,]?\s*\d*)\s*")


def captions(sheet: Sheet, legend: Legend) -> set[int]:
    """The indices of the lines that are not rows. Refuses a line that may be either."""
    lines = [row.cells for row in sheet.rows]
    rows = [line for line in lines if _trimmed(line) and set(line) <= legend.keys()]
    if not rows or not sheet.may_have_captions:
        return set()
    width = median_high(map(len, rows))
    inner_width = median_high(len(_trimmed(row)) for row in rows)
    is_caption = _is_beside_table if sheet.is_table else _is_text
    found = {
        index
        for index, line in enumerate(lines)
        if is_caption(line, width, legend) and not _holds_row(line, inner_width, legend)
    }
    drawn = [index for index, line in enumerate(lines) if _trimmed(line) and index not in found]
    for edge, beyond in ((drawn[0], drawn[0] - 1), (drawn[-1], drawn[-1] + 1)):
        is_walled = all(legend.get(cell) == WALL for cell in _trimmed(lines[edge]))
        if beyond in found and not is_walled and _may_be_row(lines[beyond], inner_width, legend):
            raise UserError(
                f"row {sheet.rows[beyond].number}: may be a caption or a row of the maze. If it is "
                "a caption, put // before it. If it is a row, use only the maze's symbols in it, "
                "or name your own, as in --wall X."
            )
    return found


def _trimmed(line: Cells) -> Cells:
    filled = [index for index, cell in enumerate(line) if cell != FLOOR]
    return line[filled[0] : filled[-1] + 1] if filled else ""


def _holds_row(line: Cells, width: int, legend: Legend) -> bool:
    """As `top: #####` does."""
    runs = (list(run) for is_known, run in groupby(line, legend.__contains__) if is_known)
    return any(len(run) - run.count(FLOOR) >= max(width, 3) for run in runs)


def _may_be_row(line: Cells, width: int, legend: Legend) -> bool:
    tiles = sum(legend.get(cell) in (WALL, PELLET) for cell in line)
    return len(_trimmed(line)) == width or 2 * tiles >= width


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
