"""The script that finds the prices, on a chip whose true prices are known."""

import pytest

from benchmarks.calibration.chips import shipped
from benchmarks.calibration.counting import FIGURES, count, figures
from benchmarks.calibration.fitting import MARGINS, Observation, fit
from benchmarks.calibration.samples import lopsided_samples
from wordkiln.library.codecs.encoding import Cost

DIGIT = ("delta_reversed", "digit_cycles")


@pytest.fixture(scope="module")
def libraries():
    samples = (each for each in lopsided_samples() if each.name.endswith("delta_reversed"))
    return [count(sample, shipped("avr")) for sample in samples]


def cycles_at(prices, library):
    return {
        figure: sum(times * prices[price] for price, times in library.counts[figure].items())
        for figure in FIGURES["cycles"]
    }


def fitted(libraries, truth, **options):
    seen = [Observation(each, each.encoding.predicted) for each in libraries]
    seen = [
        each._replace(cost=Cost(**{**vars(each.cost), **cycles_at(truth, each.library)}))
        for each in seen
    ]
    return fit(seen, shipped("avr"), in_assembly=True, **options)


def test_the_counts_add_up_to_the_encoders_own_bound(libraries):
    for library in libraries:
        bounds = figures(library.encoding.predicted)
        for figure, cycles in cycles_at(shipped("avr"), library).items():
            assert cycles == pytest.approx(bounds[figure], rel=0.002)


def test_a_dearer_operation_is_found_and_covered_with_the_margin(libraries):
    truth = shipped("avr") | {DIGIT: 2 * shipped("avr")[DIGIT]}
    prices = fitted(libraries, truth)
    assert truth[DIGIT] * 0.9 <= prices[DIGIT] <= truth[DIGIT] * 1.15
    for library in libraries:
        for figure, cycles in cycles_at(truth, library).items():
            assert cycles_at(prices, library)[figure] >= cycles * (1 + MARGINS["cycles"]) - 1


def test_prices_fall_only_when_asked_to(libraries):
    truth = {price: value // 2 for price, value in shipped("avr").items()}
    assert fitted(libraries, truth)[DIGIT] == shipped("avr")[DIGIT]
    assert fitted(libraries, truth, rescale=True)[DIGIT] < 0.7 * shipped("avr")[DIGIT]
