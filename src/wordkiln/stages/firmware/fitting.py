"""Which words go into a game: those that the display can show and the board can hold."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache

from wordkiln.core.tables import Row
from wordkiln.library.choose import encoder_for_trimming
from wordkiln.library.codecs.encoding import Encoding
from wordkiln.library.targets.avr.boards import BOARDS
from wordkiln.library.trim import commonest_first, trim
from wordkiln.stages.firmware.build import Firmware, build_firmware
from wordkiln.stages.firmware.game import HandheldGame, NoWordToSetError


def left_out(game: HandheldGame, words: Sequence[str]) -> dict[str, str]:
    """The reason for each word that the display cannot show. At least one word must remain."""
    reasons = {word: reason for word in words if (reason := game.why_left_out(word))}
    if len(reasons) == len(words):
        raise NoWordToSetError(
            f"the display can show none of its words ({words[0]!r}: {reasons[words[0]]})."
            + ("" if words[0].isascii() else " The games take words in a Latin alphabet.")
        )
    return reasons


def trim_to_board(
    game: HandheldGame,
    dictionary: Sequence[Row],
    board: str,
    kit: str,
    codec: str,
    max_lookup_ms: float,
) -> tuple[Firmware, list[Row]]:
    """The game, and the rows of the dictionary that it leaves out, commonest first."""
    builds: dict[int, Firmware] = {}

    def excess(encoding: Encoding) -> int:
        firmware = builds[len(encoding.words)] = build_firmware(game, encoding, kit)
        return firmware.flash_bytes - BOARDS[board].flash_limit

    encode = encoder_for_trimming(codec, max_lookup_ms)
    trimmed = trim(commonest_first(dictionary), lambda words: encode(game.library(words)), excess)
    rows = {row["word"]: row for row in dictionary}
    return builds[len(trimmed.encoding.words)], [rows[word] for word in trimmed.dropped]


def most_that_fit(build: Callable[[int], Firmware], count: int, board: str) -> tuple[Firmware, int]:
    """The build with as many of `count` extras as the board holds, and how many that is.

    If it does not even fit with none, that build is the one to report.
    """
    build = cache(build)

    def overflows(extras: int) -> bool:
        return build(extras).flash_bytes > BOARDS[board].flash_limit

    if overflows(count):
        count = 0 if overflows(0) else bisect_left(range(count), True, key=overflows) - 1
    return build(count), count
