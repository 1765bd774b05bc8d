"""A game's rules in one language: its boards, its tiles, and what a word earns."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wordkiln.stages.ruzzle.rules.board import HOLE, LONGEST_TILE, MOST_TILES, Board, Bonus, Shape
from wordkiln.words.language import Language

LONGEST_WORD = MOST_TILES * LONGEST_TILE
RUZZLE = "ruzzle"


class Find(NamedTuple):
    word: str
    score: int
    path: tuple[int, ...]  # tiles from 0, row by row, holes counted

    @property
    def sure(self) -> bool:
        """Whether the game all but surely takes the word. No field, as programs unpack three."""
        return True


@dataclass(frozen=True, kw_only=True)
class Game:
    """A word earns (its tiles' points) × (their word bonuses) + the score for its length."""

    code: str
    name: str
    language: Language
    """Its `values` are this game's, and name every letter that a tile may show."""
    sizes: list[Shape]
    holes: bool
    shortest_words: dict[int, int]
    """The fewest letters of a word, on boards of so many tiles or more."""
    long_tiles: dict[str, int]
    """The points of each tile of several letters that the game deals."""
    never_dealt: list[str]
    bonuses: list[Bonus]
    """The bonuses that a board gets when it is made to order."""
    length_scores: list[int]
    """The score for each number of letters up to `LONGEST_WORD`."""
    dice: list[list[str]]
    unconfirmed: list[str]
    lacks_values: bool
    """The game scores by tile values, but none are known in this language."""

    @property
    def alphabet(self) -> str:
        return "".join(self.language.values)

    @cached_property
    def faces(self) -> list[str]:
        """What the game's own tiles may show."""
        return [face for face in (*self.alphabet, *self.long_tiles) if face not in self.never_dealt]

    def shortest_on(self, shape: Shape) -> int:
        reached = (tiles for tiles in self.shortest_words if tiles <= shape.tiles)
        return self.shortest_words[max(reached, default=min(self.shortest_words))]

    def points(self, tile: str) -> int:
        """A long tile with no value of its own is worth its letters together."""
        return self.long_tiles.get(tile, sum(self.language.values[letter] for letter in tile))

    def playable(self, words: Iterable[str]) -> list[str]:
        """Of words as tiles spell them, those that some board could hold, sorted, once each."""
        alphabet, shortest = self.alphabet, min(self.shortest_words.values())
        fitting = (word for word in words if shortest <= len(word) <= LONGEST_WORD)
        return sorted(dict.fromkeys(word for word in fitting if not word.strip(alphabet)))

    def oddities(self, board: Board) -> str:
        """Sentences on what the game itself would not deal, since that may be a typing mistake."""
        odd = [] if board.shape in self.sizes else [f"{board.shape} board"]
        if not self.holes and HOLE in board.letters:
            odd.append("missing tile")
        for letters in dict.fromkeys(board.letters):
            if letters != HOLE and letters not in self.faces:
                odd.append(f"{self.language.upper(letters)} tile")
        return " ".join(f"{self.name} itself has no {thing}." for thing in odd)
