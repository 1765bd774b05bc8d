"""Pack yes-or-no decisions into bytes, each at the cost that its odds deserve.

This is the binary case of Jarek Duda's asymmetric numeral systems, which a chip reads back with
one multiplication a decision. `extra_answers.c` has the reader.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

Decision = tuple[str, bool]
"""The name of a question, and the reply."""

CERTAIN = 256
"""Odds are out of this. It is also the least that the coder's state may be."""


def odds_of_yes(questions: Iterable[str], decisions: Iterable[Decision]) -> dict[str, int]:
    """Each is 1 to 255, so that either reply can be stored."""
    counts = Counter(decisions)

    def odds(yes: int, no: int) -> int:
        return min(max(round(CERTAIN * yes / (yes + no or 1)), 1), CERTAIN - 1)

    return {name: odds(counts[name, True], counts[name, False]) for name in questions}


def pack(decisions: Sequence[Decision], odds: Mapping[str, int]) -> bytes:
    """The reader undoes these steps, so they go from the last decision to the first."""
    state, backwards = CERTAIN, bytearray()
    for question, yes in reversed(decisions):
        first, share = (0, odds[question]) if yes else (odds[question], CERTAIN - odds[question])
        if state >= share * CERTAIN:
            state, low = divmod(state, CERTAIN)
            backwards.append(low)
        high, rest = divmod(state, share)
        state = high * CERTAIN + first + rest
    return state.to_bytes(2, "big") + backwards[::-1]
