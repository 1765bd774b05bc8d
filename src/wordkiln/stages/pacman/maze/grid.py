"""A maze as a grid of tiles, and the steps that lead between them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

Tile = tuple[int, int]  # row and column, from 0
Step = tuple[Tile, Tile]  # two neighbours, the lesser first

WALL, DOOR, FLOOR, PELLET, ENERGIZER, START = "#- .oP"
GHOST = "G"
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def step_between(a: Tile, b: Tile) -> Step:
    return (a, b) if a < b else (b, a)


@dataclass(frozen=True)
class Maze:
    """Rows of equal length with one start. `reader.parse_maze` makes one from a user's text."""

    rows: tuple[str, ...]
    tunnels: bool = True
    ghost_marks: tuple[Tile, ...] = ()  # where ghosts start; they are floor in `rows`

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def start(self) -> Tile:
        return self.find(START)[0]

    @cached_property
    def pellets(self) -> frozenset[Tile]:
        return frozenset(self.find(PELLET + ENERGIZER))

    @cached_property
    def exits(self) -> dict[Tile, dict[Tile, str]]:
        """For each tile that the start can reach, in reading order: its neighbours and moves."""
        found: dict[Tile, dict[Tile, str]] = {}
        pending = [self.start]
        while pending:
            if (tile := pending.pop()) not in found:
                found[tile] = self._exits_of(tile)
                pending.extend(found[tile])
        return dict(sorted(found.items()))

    @cached_property
    def steps(self) -> list[Step]:
        return [(a, b) for a, neighbours in self.exits.items() for b in neighbours if a < b]

    def find(self, symbols: str) -> list[Tile]:
        return [
            (row, column)
            for row, line in enumerate(self.rows)
            for column, symbol in enumerate(line)
            if symbol in symbols
        ]

    def moves_along(self, tiles: Iterable[Tile]) -> str:
        return "".join(self.exits[a][b] for a, b in pairwise(tiles))

    def walk(self, moves: str, origin: Tile | None = None) -> list[Tile]:
        """The origin, which is the start unless given, and the tiles that legal moves lead to."""
        tiles = [origin or self.start]
        for move in moves:
            tiles.append(self._wrap(tiles[-1], move))
        return tiles

    def _wrap(self, tile: Tile, move: str) -> Tile:
        down, right = MOVES[move]
        return (tile[0] + down) % self.height, (tile[1] + right) % self.width

    def _exits_of(self, tile: Tile) -> dict[Tile, str]:
        exits: dict[Tile, str] = {}
        for move, (down, right) in MOVES.items():
            row, column = target = self._wrap(tile, move)
            if target == tile or self.rows[row][column] in (WALL, DOOR):
                continue
            # In a maze two tiles wide, a tunnel only repeats the plain step.
            if target == (tile[0] + down, tile[1] + right):
                exits[target] = move
            elif self.tunnels:
                exits.setdefault(target, move)
        return exits
