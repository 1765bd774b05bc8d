"""The table of answers that are right but never set. `extra_answers.c` gives its format."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import NamedTuple

from wordkiln.stages.firmware.display.font import letters_of

QUESTIONS = ANOTHER, LONGER, TOP, DEEPER = "ANOTHER", "LONGER", "TOP", "DEEPER"
# The chip reads a block from its start, and so many decisions take it about 60 ms.
BLOCK_DECISIONS = 16_000
# What each reply usually costs in English, in tenths of a bit. It only chooses among equal letters.
USUAL_COSTS = {(TOP, True): 10, (TOP, False): 10, (DEEPER, True): 22, (DEEPER, False): 4}
DEALS_KEPT = 16
Decision = tuple[str, bool]
"""The name of a question, and the reply."""

CERTAIN = 256
"""Odds are out of this. It is also the least that the coder's state may be."""


@dataclass(frozen=True)
class ExtraAnswers:
    lengths: range
    odds: Mapping[str, int]
    block_bits: int
    """A block is for 2 ** block_bits puzzles."""
    blocks: Sequence[bytes]

    @property
    def data(self) -> bytes:
        return b"".join(self.blocks)

    @property
    def block_starts(self) -> list[int]:
        """Empty if there is just one block."""
        starts = list(accumulate(map(len, self.blocks[:-1]), initial=0))
        return starts if len(starts) > 1 else []

    @property
    def size(self) -> int:
        return len(self.data) + 2 * len(self.block_starts)


def pack_answers(puzzles: Sequence[str], answers: Mapping[str, Sequence[str]]) -> ExtraAnswers:
    """`puzzles` are in the order of their numbers, and at least one must have `answers`."""
    found = {len(letters_of(puzzle)) for puzzle in answers}
    lengths = range(min(found), max(found) + 1)
    entries = [_entry(puzzle, answers.get(puzzle, ()), lengths) for puzzle in puzzles]
    odds = _odds_of_yes(chain.from_iterable(entries))
    bits = (len(puzzles) - 1).bit_length()
    while max(map(len, blocks := _blocks(entries, 1 << bits))) > BLOCK_DECISIONS and bits:
        bits -= 1
    return ExtraAnswers(lengths, odds, bits, [_pack(block, odds) for block in blocks])


def _blocks(entries: Sequence[list[Decision]], size: int) -> list[list[Decision]]:
    return [list(chain(*entries[first : first + size])) for first in range(0, len(entries), size)]


def _entry(puzzle: str, answers: Sequence[str], lengths: range) -> list[Decision]:
    entry: list[Decision] = []
    for answer in map(letters_of, answers):
        entry.append((ANOTHER, True))
        entry += [
            (LONGER, len(answer) > length) for length in lengths[:-1] if length <= len(answer)
        ]
        entry += _cheapest_deal(letters_of(puzzle), answer)
    return [*entry, (ANOTHER, False)]


class _Deal(NamedTuple):
    cost: int
    deck: list[str]
    """Its top letter comes first."""
    decisions: tuple[Decision, ...]

    def take(self, depth: int) -> "_Deal":
        """The letters above that one go under the deck."""
        asked = range(min(depth + 1, len(self.deck) - 1))
        replies = tuple((DEEPER if passed else TOP, passed == depth) for passed in asked)
        cost = self.cost + sum(USUAL_COSTS[reply] for reply in replies)
        return _Deal(cost, self.deck[depth + 1 :] + self.deck[:depth], self.decisions + replies)


def _cheapest_deal(puzzle: list[str], answer: list[str]) -> tuple[Decision, ...]:
    """Where a letter comes twice there are several ways to deal, and a few are followed."""
    deals = [_Deal(0, puzzle[::-1], ())]
    for wanted in reversed(answer):
        deals = sorted(
            deal.take(depth)
            for deal in deals
            for depth, letter in enumerate(deal.deck)
            if letter == wanted
        )[:DEALS_KEPT]
    return deals[0].decisions


def _odds_of_yes(decisions: Iterable[Decision]) -> dict[str, int]:
    """Each is 1 to 255, so that either reply can be stored."""
    counts = Counter(decisions)

    def odds(yes: int, no: int) -> int:
        return min(max(round(CERTAIN * yes / (yes + no or 1)), 1), CERTAIN - 1)

    return {name: odds(counts[name, True], counts[name, False]) for name in QUESTIONS}


def _pack(decisions: Sequence[Decision], odds: Mapping[str, int]) -> bytes:
    """The binary case of Jarek Duda's asymmetric numeral systems.

    A chip reads it back with one multiplication a decision. The reader undoes these steps, so they
    go from the last decision to the first.
    """
    state, backwards = CERTAIN, bytearray()
    for question, yes in reversed(decisions):
        first, share = (0, odds[question]) if yes else (odds[question], CERTAIN - odds[question])
        if state >= share * CERTAIN:
            state, low = divmod(state, CERTAIN)
            backwards.append(low)
        high, rest = divmod(state, share)
        state = high * CERTAIN + first + rest
    return state.to_bytes(2, "big") + backwards[::-1]
