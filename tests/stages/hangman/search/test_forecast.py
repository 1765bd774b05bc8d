from fractions import Fraction

from wordkiln.stages.hangman.search.forecast import Forecast


def after(spent, stages_left):
    forecast = Forecast()
    for steps in spent:
        forecast.note(steps, Fraction(stages_left))
    return forecast


def test_steady_doubling_is_carried_forward():
    forecast = after([100, 200, 400], "5/2")  # 800, 1,600, and half of the way to 3,200
    assert [forecast.is_in_reach(steps) for steps in (2400, 3200)] == [False, True]
    assert [forecast.is_out_of_reach(steps) for steps in (2399, 2400)] == [True, False]
    assert [forecast.next_stage_passes(steps) for steps in (799, 800)] == [True, False]


def test_nothing_is_decided_on_little_or_mixed_evidence():
    for forecast, steps in [
        (after([100, 200], 2), 1),
        (after([100, 200], 2), 10**9),
        (after([100, 400, 800], 2), 5_000),  # between 3,200 and 12,800
        (after([100, 200, 400], 12), 500_000),  # 1,638,400, but that is far ahead
        (after([100, 200, 400], 12), 10**9),
    ]:
        assert not forecast.is_in_reach(steps)
        assert not forecast.is_out_of_reach(steps)
