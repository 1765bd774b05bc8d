"""A reading, its best words and their swipes, as text."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from wordkiln.core.wording import printable
from wordkiln.stages.ruzzle.rules.board import Board
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.show.wording import HOW_TO_FIX, WHAT_IS_UNSURE, marks, summary
from wordkiln.stages.ruzzle.vision.reading import Reading

ARROWS = ("↖↑↗", "← →", "↙↓↘")
DIAGRAM_WIDTH = 24
BOLD, FAINT, GREEN_TILE, PLAIN = "\x1b[1m", "\x1b[2m", "\x1b[1;97;42m", "\x1b[0m"


def describe_reading(
    reading: Reading, finds: Sequence[Find], scowl_sizes: Mapping[str, int | None], top: int
) -> str:
    board, reason = reading.board, printable(reading.reason)
    lines = [f"{reading.status.replace('_', ' ')}: {board or reason}"]
    if board:
        if reason:
            lines.append(reason)
        if reading.doubtful:
            lines.append(HOW_TO_FIX)
        width = shutil.get_terminal_size().columns
        lines += ["", describe_board(board, reading.doubtful), ""]
        lines += textwrap.wrap(summary(finds), width)
        if best := finds[:top]:
            lines.append("Start at the letter in brackets, and follow the arrows.")
            if not all(find.sure for find in best):
                lines.append(WHAT_IS_UNSURE)
            lines += _Diagrams(board, reading.doubtful, best).side_by_side(scowl_sizes, width)
    return "\n".join(lines)


def describe_board(board: Board, guessed: Sequence[int] = ()) -> str:
    faces = board.faces(guessed)
    width = max(2, *map(len, faces))
    tiles = [f"{bonus:>3}{face:{width}}" for bonus, face in zip(board.bonuses, faces, strict=True)]
    return "\n".join("".join(row).rstrip() for row in board.by_rows(tiles))


class _Diagrams:
    """Swipes on one board, all of one width. A guess, and a word that rests on one, gets a `?`."""

    def __init__(self, board: Board, guessed: Sequence[int], finds: Sequence[Find]) -> None:
        self._board, self._guessed, self._finds = board, guessed, finds
        self._colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self._faces = board.faces(guessed)
        self._cell = 3 + max(map(len, self._faces))
        titles = (len(self._title(find)) + 1 for find in finds)
        self._width = max(DIAGRAM_WIDTH, self._cell * board.shape.columns + 4, *titles)

    def side_by_side(self, scowl_sizes: Mapping[str, int | None], width: int) -> Iterator[str]:
        """The lines of as many rows of diagrams as it takes to stay within `width` columns."""
        drawn = [self._lines(find, scowl_sizes.get(find.word)) for find in self._finds]
        across = max(1, width // self._width)
        for first in range(0, len(drawn), across):
            yield ""
            for parts in zip(*drawn[first : first + across], strict=True):
                yield "".join(parts).rstrip()

    def _lines(self, find: Find, scowl_size: int | None) -> list[str]:
        columns = self._board.shape.columns
        cells = [self._styled(" ·" if face else "", self._cell, FAINT) for face in self._faces]
        for tile, following in pairwise([*find.path, find.path[-1]]):
            down = following // columns - tile // columns
            right = following % columns - tile % columns
            arrow, face = ARROWS[down + 1][right + 1], self._faces[tile]
            if tile == find.path[0]:
                start = self._styled(f"[{face}]", 0, GREEN_TILE)
                cells[tile] = start + arrow.ljust(self._cell - len(face) - 2)
            else:
                cells[tile] = self._styled(f" {face}{arrow}", self._cell, BOLD)
        title, size = self._title(find), f" SCOWL {scowl_size} " if scowl_size else " "
        gap = " " * (self._width - self._cell * columns)
        return [
            self._styled(title, 0, BOLD) + self._styled(size, self._width - len(title), FAINT),
            *("".join(row) + gap for row in self._board.by_rows(cells)),
        ]

    def _title(self, find: Find) -> str:
        return f"{find.word}{marks(find, self._guessed)} {find.score}"

    def _styled(self, text: str, width: int, style: str) -> str:
        return f"{style}{text:{width}}{PLAIN}" if self._colour else text.ljust(width)
