"""Refuse a list that is far too big for the board, without the minutes that training takes."""

import math
from collections.abc import Sequence

from wordkiln.library.choose import best_effort
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.boards import BOARDS
from wordkiln.library.trim import FIRST_TRY_WORDS
from wordkiln.stages.firmware.errors import HopelessListError

# The size of the smallest codec beside that of `front_coded`: as a rule, and with room for doubt.
USUAL_SHARE = 0.85
LEAST_SHARE = 0.5
SAMPLE_WORDS = 40_000
RUN_WORDS = 1_000


def check_might_fit(words: Sequence[str], board: str) -> None:
    """`words` are sorted. A list that comes anywhere near passes, and the build will tell."""
    if len(words) <= FIRST_TRY_WORDS:
        return
    size, limit = _front_coded_bytes(words), BOARDS[board].flash_limit
    if LEAST_SHARE * size > limit:
        raise HopelessListError(board, len(words), round(int(USUAL_SHARE * size) - limit, -3))


def _front_coded_bytes(words: Sequence[str]) -> int:
    """From a sample of runs of neighbours, since a word costs what it adds to the one before."""
    step = -(-len(words) // SAMPLE_WORDS)
    starts = range(0, len(words), step * RUN_WORDS)
    sample = WordList.of(word for start in starts for word in words[start : start + RUN_WORDS])
    return best_effort(sample, "front_coded", math.inf).data_bytes * len(words) // len(sample)
