"""Which words go into a game: those that the display can show and the board can hold."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache

from wordkiln.core.tables import Row
from wordkiln.library.choose import best_effort, encoder_for_trimming
from wordkiln.library.codecs.encoding import Encoding
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.boards import BOARDS
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.trim import FIRST_TRY_WORDS, commonest_first, trim
from wordkiln.stages.firmware.build import Firmware, build_firmware, over_flash
from wordkiln.stages.firmware.display.font import letters_of
from wordkiln.stages.firmware.errors import (
    HopelessListError,
    NoWordToSetError,
    UnplayableWordsError,
)
from wordkiln.stages.firmware.game import HandheldGame

# The size of the smallest codec beside that of `front_coded`: as a rule, and with room for doubt.
USUAL_SHARE = 0.85
LEAST_SHARE = 0.5
SAMPLE_WORDS = 40_000
RUN_WORDS = 1_000


def left_out(game: HandheldGame, words: Sequence[str]) -> dict[str, str]:
    """The reason for each word that the display cannot show. At least one word must remain."""
    too_short = [word for word in words if len(letters_of(word)) < game.lengths[0]]
    too_long = [word for word in words if len(letters_of(word)) > game.lengths[-1]]
    if too_short or too_long:
        raise UnplayableWordsError(game.lengths, too_short, too_long)
    reasons = {word: reason for word in words if (reason := game.why_left_out(word))}
    if len(reasons) == len(words):
        raise NoWordToSetError(
            f"the display can show none of its words ({words[0]!r}: {reasons[words[0]]}). "
            "The games take words in a Latin alphabet."
        )
    return reasons


def check_might_fit(words: Sequence[str], board: str) -> None:
    """Refuse a list that is far too big, without the minutes that training takes.

    `words` are sorted. A list that comes anywhere near passes, and the build will tell.
    """
    if len(words) <= FIRST_TRY_WORDS:
        return
    size, limit = _front_coded_bytes(words), BOARDS[board].flash_limit
    if LEAST_SHARE * size > limit:
        over = over_flash(round(int(USUAL_SHARE * size) - limit, -3), board)
        raise HopelessListError(
            f"The firmware would be about {over}, since it has {len(words):,} words."
        )


def _front_coded_bytes(words: Sequence[str]) -> int:
    """From a sample of runs of neighbours, since a word costs what it adds to the one before."""
    step = -(-len(words) // SAMPLE_WORDS)
    starts = range(0, len(words), step * RUN_WORDS)
    sample = WordList.of(word for start in starts for word in words[start : start + RUN_WORDS])
    return best_effort(sample, "front_coded", math.inf).data_bytes * len(words) // len(sample)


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
    AVR.check(AVR.library(trimmed.encoding))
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
