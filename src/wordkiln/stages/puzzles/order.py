"""What a user asks for, and the faults in it that show before any word is read."""

import re
from dataclasses import dataclass, field

from wordkiln.core.errors import UserError, suggest
from wordkiln.core.wording import listed

CONUNDRUM, PANGRAM, WORD_SEARCH = KINDS = ("conundrum", "pangram", "word-search")
MAX_COUNT, MAX_SIDE = 10_000, 40
SHORTEST_ANSWER, FEWEST_ANSWERS, MOST_ANSWERS = 4, 10, 400  # of a pangram, by default
# As steps in the row and the column.
DIRECTIONS = {
    "right": (0, 1),
    "down": (1, 0),
    "down-right": (1, 1),
    "up-right": (-1, 1),
    "left": (0, -1),
    "up": (-1, 0),
    "down-left": (1, -1),
    "up-left": (-1, -1),
}
FORWARD = ["right", "down", "down-right", "up-right"]
SETS_OF_DIRECTIONS = {"easy": ["right", "down"], "forward": FORWARD, "all": list(DIRECTIONS)}
KIND_OF_OPTION = dict.fromkeys(["min_answers", "max_answers"], PANGRAM) | dict.fromkeys(
    ["size", "directions", "per_grid"], WORD_SEARCH
)
RANGES = {
    "count": range(1, MAX_COUNT + 1),
    "length": range(3, MAX_SIDE + 1),
    "min_answers": range(1, 100_000),
    "max_answers": range(1, 100_000),
    "per_grid": range(1, 201),
}


@dataclass(frozen=True)
class Order:
    """None leaves the choice to the maker, which suits it to the words."""

    kind: str
    count: int | None = None
    seed: int = 0
    length: int | None = None
    min_answers: int | None = None
    max_answers: int | None = None
    size: int | str | None = None
    directions: str | list[str] | None = None
    per_grid: int | None = None
    has_flags: bool = field(default=False, kw_only=True)
    """Whether the user gives options as a command's flags."""

    def option(self, name: str) -> str:
        """As this user writes it."""
        return f"--{name.replace('_', '-')}" if self.has_flags else f"`{name}`"

    def check(self) -> None:
        if self.kind not in KINDS:
            raise UserError(f"There is no puzzle '{self.kind}'. {suggest(str(self.kind), KINDS)}")
        for name, kind in KIND_OF_OPTION.items():
            if getattr(self, name) is not None and kind != self.kind:
                raise UserError(f"{self.option(name)} is for a {kind} only. Leave it out.")
        for name, allowed in RANGES.items():
            value = getattr(self, name)
            if value is not None and not (isinstance(value, int) and value in allowed):
                raise UserError(
                    f"{self.option(name)} should be a whole number from {allowed[0]} to "
                    f"{allowed[-1]:,}, not {value!r}."
                )
        if self.min_answers and self.max_answers and self.min_answers > self.max_answers:
            fewest, most = self.option("min_answers"), self.option("max_answers")
            raise UserError(f"{fewest} is more than {most}. Change one of them.")
        self.shape()
        self.allowed_directions()

    def answer_bounds(self, is_short_list: bool) -> tuple[int, int]:
        """A pangram's fewest and most. A bound that is not given gives way to one that is."""
        usual = 1 if is_short_list else FEWEST_ANSWERS
        if most := self.max_answers:
            return self.min_answers or min(usual, (most + 1) // 2), most
        fewest = self.min_answers or usual
        return fewest, max(MOST_ANSWERS, 2 * fewest)

    def shape(self) -> tuple[int, int] | None:
        """A grid's rows and columns."""
        if self.size is None:
            return None
        found = re.fullmatch(r"\s*(\d{1,4})(?:\s*[xX×*]\s*(\d{1,4}))?\s*", str(self.size))
        rows, columns = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if min(rows, columns) < 2 or max(rows, columns) > MAX_SIDE:
            raise UserError(
                f"{self.option('size')} cannot be {self.size!r}. Give a number from 2 to "
                f"{MAX_SIDE}, or rows and columns such as 10x12."
            )
        return rows, columns

    def allowed_directions(self) -> list[str]:
        typed = self.directions or "all"
        text = typed if isinstance(typed, str) else " ".join(map(str, typed))
        chosen: set[str] = set()
        for name in re.findall(r"[^\s,]+", text.lower().replace("_", "-")) or [text]:
            if name not in SETS_OF_DIRECTIONS | DIRECTIONS:
                raise UserError(
                    f"{self.option('directions')} cannot be '{name}'. Give "
                    f"{listed(SETS_OF_DIRECTIONS, 'or')}, or some of: {','.join(DIRECTIONS)}."
                )
            chosen.update(SETS_OF_DIRECTIONS.get(name, [name]))
        return [name for name in DIRECTIONS if name in chosen]
