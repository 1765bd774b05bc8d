"""Why a game cannot be built. Each error keeps what `settings.py` needs to add its remedies."""

from collections.abc import Sequence

from wordkiln.core.errors import UserError


class UnplayableWordsError(UserError):
    def __init__(self, lengths: range, too_short: Sequence[str], too_long: Sequence[str]) -> None:
        super().__init__(f"the game takes words of {lengths[0]} to {lengths[-1]} letters")
        self.lengths, self.too_short, self.too_long = lengths, too_short, too_long


class NoWordToSetError(UserError):
    """The game could play these words, but can make a round of none of them."""


class HopelessListError(UserError):
    """So far too big for the board that an estimate settles it."""


class FlashOverflowError(UserError):
    def __init__(self, message: str, flash_bytes: int) -> None:
        super().__init__(message)
        self.flash_bytes = flash_bytes


class RamOverflowError(UserError):
    """The variables and the stack need more RAM than the chip has."""
