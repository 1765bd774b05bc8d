"""What a walk can be asked to cover, the work allowed for finding it, and the answer."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from wordkiln.core.errors import UserError, suggest
from wordkiln.core.progress import Progress
from wordkiln.core.wording import counted
from wordkiln.stages.pacman.maze.grid import Maze, Step, Tile, step_between
from wordkiln.stages.pacman.maze.junctions import corridors_of

PROBLEMS = ("all_corridors", "pellet_corridors", "pellets")

Run = tuple[Tile, ...]

DEFAULT_BUDGET = 60
MAX_BUDGET = 1_000_000
OPERATIONS_PER_UNIT = 10**9  # about a second's worth


@dataclass(frozen=True)
class Tour:
    """A walk from the start as moves of `UDLR`, and a length that no such walk can beat."""

    problem: str
    closed: bool
    moves: str
    lower_bound: int

    @property
    def length(self) -> int:
        return len(self.moves)

    @property
    def optimal(self) -> bool:
        return self.length == self.lower_bound

    @property
    def verdict(self) -> str:
        steps = counted(self.length, "step")
        if self.optimal:
            return f"{steps}, proven shortest"
        gap = (self.length - self.lower_bound) / max(1, self.lower_bound)
        gap = max(gap, 0.0001)  # 0.00% would read as a proof
        return f"{steps}, not proven shortest: {gap:.2%} over the bound of {self.lower_bound:,}"


@dataclass(frozen=True)
class Demand:
    """Tiles to visit, and runs of those tiles to walk in either direction."""

    tiles: frozenset[Tile]
    runs: list[Run]
    closed: bool

    @cached_property
    def steps(self) -> frozenset[Step]:
        return frozenset(step_between(a, b) for run in self.runs for a, b in pairwise(run))


class Budget:
    """A limit that counts operations, not seconds, so that every machine stops alike."""

    def __init__(self, units: float, label: str) -> None:
        self.left = int(units * OPERATIONS_PER_UNIT)
        self._progress = Progress(f"{label}, work budget used", self.left)
        self._unreported = 0

    def spend(self, operations: int) -> None:
        self.left -= operations
        self._unreported += operations
        # A pause before the first whole unit is numba compiling, which "0% used" would not explain.
        if self._unreported >= OPERATIONS_PER_UNIT:
            self._progress.advance(self._unreported)
            self._unreported = 0


def demand_of(maze: Maze, problem: str, closed: bool) -> Demand:
    if problem not in PROBLEMS:
        raise UserError(f"Unknown problem '{problem}'. {suggest(problem, PROBLEMS)}")
    if problem == "pellets":
        return Demand(maze.pellets, [], closed)
    runs: list[Run] = []
    for corridor in corridors_of(maze):
        if corridor.pellets or problem == "all_corridors":
            # From a start inside a corridor, the two halves may be walked at different times.
            tiles = corridor.tiles
            split = tiles.index(maze.start) if maze.start in tiles else 0
            runs += [half for half in (tiles[: split + 1], tiles[split:]) if len(half) > 1]
    return Demand(frozenset(tile for run in runs for tile in run), runs, closed)
