"""What the search for a route past the ghosts gives. It is light to import, unlike the search."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordkiln.stages.pacman.tours.problems import Tour

DEFAULT_GHOST_BUDGET = 30
LAST_LEVEL = 21  # every later level is the same
FRAMES_PER_SECOND = 60


class Pose(NamedTuple):
    actor: str
    x: int
    y: int
    heading: str
    state: str | None  # `house`, `scatter` or `chase`; None for Pac-Man


@dataclass(frozen=True)
class GhostRoute:
    """`moves`, `inputs`, `length` and `frames` are None if no route was found."""

    lower_bound: int  # that of the tour with no ghosts
    moves: str | None = None  # one of `UDLR` for each step
    inputs: str | None = None  # one for each frame after frame 0
    poses: Sequence[tuple[Pose, ...]] = field(default=(), repr=False)  # for each frame from 0
    level: int = LAST_LEVEL

    @property
    def length(self) -> int | None:
        return None if self.moves is None else len(self.moves)

    @property
    def frames(self) -> int | None:
        return None if self.inputs is None else len(self.inputs) + 1

    @property
    def optimal(self) -> bool:
        return self.length == self.lower_bound

    @property
    def tour(self) -> Tour | None:
        """The moves alone, as the pictures take them."""
        return None if self.moves is None else Tour("pellets", False, self.moves, self.lower_bound)

    @property
    def verdict(self) -> str:
        if self.tour:
            return self.tour.verdict
        return "no route was found within the work budget, and there may be none"
