"""Drop the rarest words until a list fits, with few encodings, since each may mean training."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.wording import counted
from wordkiln.library.codecs.encoding import Encoding
from wordkiln.library.codecs.word_list import MAX_WORDS, WordList
from wordkiln.words.tables import PUBLISHED

# More than an ATmega328P holds of a natural language, so a longer list is not tried whole at first.
FIRST_TRY_WORDS = 20_000
# Size grows as about this power of the number of words, since a denser list packs better.
USUAL_POWER = 0.85
# Room left over is let be if it is under this share of the data, or after so many tries.
TOLERANCE = 0.001
STRICT_TRIES = 5


@dataclass(frozen=True)
class Trimmed:
    encoding: Encoding
    dropped: list[str]
    """The words that were left out, commonest first."""


@dataclass(frozen=True)
class _Try:
    count: int
    excess: int
    encoding: Encoding

    @property
    def word_bytes(self) -> float:
        return self.encoding.data_bytes / self.count


def commonest_first(dictionary: Iterable[Mapping[str, Any]]) -> list[str]:
    """The words of a dictionary's rows by count, then zipf, then SCOWL size, then a hash.

    No count is a count of 0, and among equal counts the user's own words outlast published ones.
    The hash is so that no part of the alphabet suffers most.
    """

    def rank(row: Mapping[str, Any]) -> tuple[int, bool, float, int, bytes]:
        return (
            -(row["count"] or 0),
            row["source"] in PUBLISHED,
            -(row["zipf"] or 0),
            row["scowl_size"] or 0,
            hashlib.sha256(row["word"].encode()).digest(),
        )

    return [row["word"] for row in sorted(dictionary, key=rank)]


def trim(
    ranked: Sequence[str],
    encode: Callable[[WordList], Encoding],
    excess: Callable[[Encoding], int],
) -> Trimmed:
    """The longest start of `ranked` that fits, or very nearly.

    `excess` gives the bytes by which an encoding is over the limit, negative if it has room.
    """
    tries: list[_Try] = []
    fitting: _Try | None = None
    too_many = min(len(ranked), MAX_WORDS) + 1
    count = min(len(ranked), FIRST_TRY_WORDS)
    while True:
        encoding = encode(WordList.of(ranked[:count]))
        tries.append(latest := _Try(count, excess(encoding), encoding))
        state = "over" if latest.excess > 0 else "spare"
        log.info("%s: %s B %s", counted(count, "word"), f"{abs(latest.excess):,}", state)
        if latest.excess <= 0:
            fitting = latest
        else:
            too_many = count
        if too_many == 1:
            raise UserError(f"Even one word is {latest.excess:,} B too much. Use a bigger board.")
        if fitting and (fitting.count + 1 == too_many or _is_close(fitting, len(tries))):
            return Trimmed(fitting.encoding, list(ranked[fitting.count :]))
        enough = fitting.count if fitting else 0
        count = _estimate(tries)
        if not enough < count < too_many:
            whole_is_untried = count >= too_many > max(attempt.count for attempt in tries)
            count = too_many - 1 if whole_is_untried else (enough + too_many) // 2


def _is_close(fitting: _Try, tries: int) -> bool:
    """Training makes sizes a little noisy, so the standard falls as the tries mount up."""
    tolerance = TOLERANCE * 2.0 ** max(0, tries - STRICT_TRIES)
    return -fitting.excess <= tolerance * fitting.encoding.data_bytes


def _estimate(tries: list[_Try]) -> int:
    """Go from the latest try to the middle of the tolerance, if size is a power of the count."""
    latest, power = tries[-1], USUAL_POWER
    # Two tries close together show more noise than slope.
    if apart := [other for other in tries if abs(other.count - latest.count) > latest.count // 20]:
        other = min(apart, key=lambda other: abs(other.count - latest.count))
        slope = (other.excess - latest.excess) / (other.count - latest.count)
        power = min(1.0, max(0.5, 2 * slope / (other.word_bytes + latest.word_bytes)))
    shrink = max(-0.5, min(1.0, latest.excess / latest.encoding.data_bytes + TOLERANCE / 2))
    # Close to (1 - shrink) ** (1 / power), which might round another way on another machine.
    count = round(latest.count * (1 - shrink) / (1 + shrink * (1 / power - 1)))
    return count if count != latest.count else count + (-1 if latest.excess > 0 else 1)
