"""What a designer asks of a board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.core.wording import counted
from wordkiln.stages.ruzzle.rules.board import Shape
from wordkiln.stages.ruzzle.rules.game import Game

MOST_BOARDS = 10_000
DEFAULT_BUDGET = 60


class WordTotals(NamedTuple):
    words: int
    score: int
    rare: int


@dataclass(frozen=True, kw_only=True)
class Order:
    """With `min_zipf`, only words so common count and score. The others are the rare ones."""

    size: str | None = None
    holes: Sequence[str] = ()
    count: int = 1
    best: bool = False
    min_words: int = 0
    max_words: int | None = None
    with_words: Sequence[str] = ()
    min_zipf: float | None = None
    max_rare: int | None = None
    allow_rude: bool = False
    seed: int = 0
    budget: int = DEFAULT_BUDGET

    @property
    def avoids_rude(self) -> bool:
        """A record is whatever scores best."""
        return not (self.allow_rude or self.best)

    def shape(self, game: Game) -> Shape:
        return Shape.parse(self.size) if self.size else game.sizes[0]

    def open_tiles(self, game: Game) -> list[int]:
        shape = self.shape(game)
        holes = {shape.tile_at(place) for place in self.holes}
        return [tile for tile in range(shape.tiles) if tile not in holes]

    def check(self, game: Game) -> None:
        """Refuse what no word list could make possible."""
        if len(self.open_tiles(game)) < 2:
            raise UserError("The holes leave fewer than two tiles. Give fewer, or a larger size.")
        if not 1 <= self.count <= MOST_BOARDS:
            raise UserError(f"The count is {self.count:,}. Ask for 1 to {MOST_BOARDS:,} boards.")
        if self.max_words is not None and self.min_words > self.max_words:
            raise UserError(
                f"No board has at least {counted(self.min_words, 'word')} and at most "
                f"{self.max_words:,}. Swap the two."
            )
        if self.max_rare is not None and self.min_zipf is None:
            raise UserError("Say which words are rare, with `min_zipf` or --min-zipf, such as 3.")

    def shortfall(self, totals: WordTotals) -> int:
        """By how many words a board misses the order."""
        words, _, rare = totals
        too_many = 0 if self.max_words is None else words - self.max_words
        too_rare = 0 if self.max_rare is None else rare - self.max_rare
        return max(0, self.min_words - words, too_many) + max(0, too_rare)
