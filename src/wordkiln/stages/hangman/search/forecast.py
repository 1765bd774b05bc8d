"""What the rest of a proof will cost, judged by its stages so far.

Each stage raises the lower bound by the same amount, and multiplies the steps spent by a factor
that changes only slowly. The sums are in fractions, so that every processor decides alike.
"""

from fractions import Fraction
from itertools import pairwise

TRUSTED_STAGES = 8  # a forecast that looks further ahead than this is too vague to bet on
STAGES_PER_DOUBT = 3  # one that looks twice this far ahead may be twice too high, and so on


class Forecast:
    def __init__(self) -> None:
        self._spent: list[int] = []
        self._stages_left = Fraction()

    def note(self, spent: int, stages_left: Fraction) -> None:
        """A stage has ended, and the proof has taken `spent` steps in all."""
        self._spent.append(spent)
        self._stages_left = stages_left

    def is_in_reach(self, steps: int) -> bool:
        """With a margin, since a leap that falls short raises the bound no further."""
        if not self._factors or self._stages_left > TRUSTED_STAGES:
            return False
        margin = 1 + self._stages_left / TRUSTED_STAGES
        return self._after(self._stages_left, max(self._factors)) * margin <= steps

    def is_out_of_reach(self, steps: int) -> bool:
        if not self._factors:
            return False
        doubt = max(Fraction(1), self._stages_left / STAGES_PER_DOUBT)
        return self._after(self._stages_left, min(self._factors)) > steps * doubt

    def next_stage_passes(self, steps: int) -> bool:
        return bool(self._factors) and self._after(Fraction(1), min(self._factors)) > steps

    @property
    def _factors(self) -> list[Fraction]:
        """Those of the last two stages. The first stage has none."""
        if len(self._spent) < 3:
            return []
        return [Fraction(after, before) for before, after in pairwise(self._spent[-3:])]

    def _after(self, stages: Fraction, factor: Fraction) -> Fraction:
        whole, part = divmod(stages, 1)
        return self._spent[-1] * factor**whole * (1 + part * (factor - 1))
