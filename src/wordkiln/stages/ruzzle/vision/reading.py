"""What was made of a capture."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from wordkiln.core.wording import printable
from wordkiln.stages.ruzzle.rules.board import Board, Bonus, Shape

Corners = tuple[tuple[float, float], ...]


class Status(StrEnum):
    OK = "ok"
    UNSURE = "unsure"
    NO_BOARD = "no_board"
    UNREADABLE = "unreadable"


class Verdict(NamedTuple):
    """A reading as the tables, the JSON and the Python API give it."""

    status: str
    board: str | None  # in typed form
    reason: str
    doubtful: tuple[int, ...]


@dataclass(frozen=True)
class Reading:
    """An unsure reading's board is the best guess. `corners` start at the board's top left."""

    status: Status
    board: Board | None = None
    reason: str = ""
    doubtful: tuple[int, ...] = ()
    corners: Corners | None = None

    @property
    def shape(self) -> Shape | None:
        return self.board.shape if self.board else None

    @property
    def tiles(self) -> list[tuple[str, Bonus]]:
        board = self.board
        return list(zip(board.letters, board.bonuses, strict=True)) if board else []

    @property
    def sure_tiles(self) -> dict[int, tuple[str, Bonus]]:
        return {tile: each for tile, each in enumerate(self.tiles) if tile not in self.doubtful}

    @property
    def verdict(self) -> Verdict:
        board = str(self.board) if self.board else None
        return Verdict(self.status.value, board, printable(self.reason), self.doubtful)
