"""The display model must be able to fail."""

import pytest

from tests.handheld.hd44780 import Display, TimingError


def start(power_on=50e6, set_up=100, pulse=500, gaps=(5e6, 2e5, 1e5, 1e5), first=3):
    display, now = Display(), power_on
    for nibble, gap in zip((first, 3, 3, 2), gaps, strict=True):
        display.set_pins(now - 1000, select=True, enable=False, data=nibble)
        for delay, enable in ((0, False), (set_up, True), (pulse, False)):
            now += delay
            display.set_pins(now, select=False, enable=enable, data=nibble)
        now += gap
    return display


def test_the_datasheets_sequence_passes():
    assert start().four_bits


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"power_on": 30e6}, "busy"),
        ({"gaps": (4e6, 2e5, 1e5, 1e5)}, "busy"),
        ({"gaps": (5e6, 2e5, 40e3, 1e5)}, "busy"),
        ({"pulse": 400}, "pulse width"),
        ({"set_up": 0}, "address set-up"),
        ({"first": 2}, "by instruction"),
    ],
)
def test_a_breach_is_caught(fault, message):
    with pytest.raises(TimingError, match=message):
        start(**fault)
