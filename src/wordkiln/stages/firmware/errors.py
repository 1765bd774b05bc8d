"""Why a game cannot be built. Each error holds the facts, and `settings.py` adds the remedies."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordkiln.core.errors import UserError
from wordkiln.core.wording import counted
from wordkiln.library.targets.avr.boards import BOARDS, RAM_BYTES


@dataclass
class UnplayableWordsError(UserError):
    min_length: int
    max_length: int
    too_short: Sequence[str]
    too_long: Sequence[str]

    def __str__(self) -> str:
        return f"the game takes words of {self.min_length} to {self.max_length} letters"


class NoWordToSetError(UserError):
    """The game could play these words, but can make a round of none of them."""


@dataclass
class HopelessListError(UserError):
    """So far too big for the board that an estimate settles it."""

    board: str
    word_count: int
    excess_bytes: int

    def __str__(self) -> str:
        return (
            f"The firmware would be about {_over_flash(self.excess_bytes, self.board)}, "
            f"since it has {self.word_count:,} words."
        )


@dataclass
class FlashOverflowError(UserError):
    board: str
    words_bytes: int
    decoder_bytes: int
    game_bytes: int
    is_estimate: bool

    @property
    def flash_bytes(self) -> int:
        return self.words_bytes + self.decoder_bytes + self.game_bytes

    def __str__(self) -> str:
        about = "about " if self.is_estimate else ""
        excess = self.flash_bytes - BOARDS[self.board].flash_limit
        return (
            f"The firmware is {about}{_over_flash(excess, self.board)}. "
            f"It needs {about}{self.flash_bytes:,}: words {self.words_bytes:,}, "
            f"decoder {self.decoder_bytes:,}, game {self.game_bytes:,}."
        )


@dataclass
class RamOverflowError(UserError):
    static_bytes: int
    stack_bytes: int

    def __str__(self) -> str:
        needed = self.static_bytes + self.stack_bytes
        return (
            f"The firmware is {counted(needed - RAM_BYTES, 'byte')} over the RAM limit of "
            f"{RAM_BYTES:,} bytes. It needs {needed:,}: variables {self.static_bytes:,}, "
            f"stack {self.stack_bytes:,}."
        )


def _over_flash(excess: int, board: str) -> str:
    limit = BOARDS[board].flash_limit
    return f"{counted(excess, 'byte')} over the flash limit of {limit:,} bytes for board '{board}'"
