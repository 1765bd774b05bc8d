"""What the build, the size check and the trimming need to know of a game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol

from wordkiln.library.codecs.word_list import WordList


@dataclass(frozen=True)
class Headers:
    """The C that a game generates for its words."""

    files: Mapping[str, str]
    """The text of each, by its file name."""
    data_bytes: int
    """The flash that their tables take, which the size check counts with the words."""


class Game(Protocol):
    """An instance holds whatever the game needs besides its words."""

    name: ClassVar[str]
    """Its C is in `firmware/src/games/NAME/`, and its page is `web/handheld/NAME.html`."""
    rough_bytes: ClassVar[int]
    """Stands in for the size of its code only where the words alone overflow every board."""

    def check_words(self, words: Collection[str]) -> None:
        """Raise a `UserError` if it cannot play them. This comes before any encoding."""

    def why_left_out(self, word: str) -> str | None:
        """Why the display cannot show the word in this game, if it cannot."""

    def library(self, words: WordList) -> WordList:
        """What to encode for these words: the list itself, or the list with subsets."""

    def headers(self, words: WordList) -> Headers:
        """`words` is what `library` gave, with the codec's `numbering`.

        Trimming calls both for each list that it tries.
        """
