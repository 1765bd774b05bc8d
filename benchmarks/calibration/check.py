"""Hold the shipped prices to lists that they were not fitted to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchmarks.calibration.counting import FIGURES, figures
from benchmarks.calibration.samples import dense_samples, samples
from benchmarks.calibration.trial import QUICK_CYCLES, full_cost
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.targets.bench.rig import Rig
from wordkiln.library.targets.chip import ChipTarget


class Share(NamedTuple):
    """How much of a bound the worst call that was found takes."""

    share: float
    figure: str
    sample: str
    compiler: str


def shares_of_bounds(
    target: ChipTarget, rigs: Sequence[Rig], seed: int, rounds: int
) -> Iterator[Share]:
    """The prices are fitted with the seed 0."""
    slower = target.machine.prices.raw.skip_cycles / AVR.machine.prices.raw.skip_cycles
    for sample in [*samples(seed, rounds), *dense_samples()]:
        encoding = sample.encode(sample.limit(target), target)
        for rig in rigs:
            if not (cost := full_cost(encoding, rig, round(QUICK_CYCLES * slower))):
                continue
            measured, bounds = figures(cost), figures(encoding.predicted)
            compiler = rig.compiler().version()
            for figure in (*FIGURES["cycles"], *FIGURES["stack_bytes"]):
                if measured[figure]:
                    yield Share(measured[figure] / bounds[figure], figure, sample.name, compiler)
