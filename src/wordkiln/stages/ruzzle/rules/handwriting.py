"""How a typed board sets its tiles apart, which tells the tile Th and the bonus tw from letters."""

import re
from typing import NamedTuple, Self

NUMBERED = {"dl": "2L", "tl": "3L", "dw": "2W", "tw": "3W"}
NAMED_BONUS = re.compile("|".join(NUMBERED), re.IGNORECASE)
NO_TILE = re.compile(r"#.*|\Asep=.|[23][lw]", re.IGNORECASE)
BRACKETED = re.compile(r"\[\w{2,3}\]")
RUN = re.compile(rf"{NO_TILE.pattern}|{BRACKETED.pattern}|(?P<letters>[^\W\d_]+)", re.IGNORECASE)
# A bonus alone, or on one side of a tile.
CELL = re.compile(r"(?:[dt][lw](?:.|qu)?|(?:.|qu)[dt][lw])", re.IGNORECASE)


class Handwriting(NamedTuple):
    is_spaced: bool
    """Most tiles stand alone, so those that do not belong together."""
    is_upper: bool
    """Most letters are capitals, so a small one belongs to its neighbour."""

    @classmethod
    def of(cls, text: str) -> Self:
        cells = re.findall(r"[\w.]+", BRACKETED.sub(".", NO_TILE.sub("", text)))
        letters = NAMED_BONUS.sub("", " ".join(cells))
        return cls(
            is_spaced=2 * sum(len(cell) == 1 for cell in cells) > len(cells),
            is_upper=sum(map(str.isupper, letters)) > 2 * sum(map(str.islower, letters)),
        )

    def is_one_tile(self, letters: str) -> bool:
        """Qu is left to the game's rules, since where it has none the game is likely wrong."""
        is_titled = letters.istitle() and "ß" not in letters  # which has no capital
        return (self.is_spaced or (self.is_upper and is_titled)) and letters.lower() != "qu"

    def with_numbered_bonuses(self, text: str) -> str:
        """With 2L for dl, and so on. Every character keeps its place, for messages to point at."""
        return RUN.sub(lambda run: self._numbered(run[0]) if run["letters"] else run[0], text)

    def _numbered(self, run: str) -> str:
        is_cell = self.is_spaced and CELL.fullmatch(run)

        def bonus(name: re.Match[str]) -> str:
            stands_out = is_cell or (self.is_upper and name[0].islower())
            return NUMBERED[name[0].lower()] if stands_out else name[0]

        return NAMED_BONUS.sub(bonus, run)
