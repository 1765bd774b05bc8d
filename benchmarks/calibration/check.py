"""Hold the shipped prices to lists that they were not fitted to."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.calibration.counting import FIGURES, figures
from benchmarks.calibration.samples import samples
from benchmarks.calibration.trial import QUICK_CYCLES, full_cost
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.targets.bench.rig import Rig
from wordkiln.library.targets.chip import ChipTarget


class Share(NamedTuple):
    """How much of a bound the worst call that was found takes."""

    share: float
    figure: str
    sample: str


def shares_of_bounds(target: ChipTarget, rig: Rig, seed: int, rounds: int) -> Iterator[Share]:
    """The prices are fitted with the seed 0."""
    slower = target.machine.prices.raw.skip_cycles / AVR.machine.prices.raw.skip_cycles
    for sample in samples(seed, rounds):
        encoding = sample.encode(sample.limit(target), target)
        if cost := full_cost(encoding, rig, round(QUICK_CYCLES * slower)):
            measured, bounds = figures(cost), figures(encoding.predicted)
            for figure in (*FIGURES["cycles"], *FIGURES["stack_bytes"]):
                if measured[figure]:
                    yield Share(measured[figure] / bounds[figure], figure, sample.name)
