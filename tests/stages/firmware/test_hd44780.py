"""The display model must be able to fail."""

import pytest

from tests.stages.firmware.hd44780 import PICTURE, Display, TimingError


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


def run(*steps):
    """A display that is on and blank, and then given instructions (numbers) and data (bytes)."""
    display, now = start(), 1e9
    for step in (0x28, 0x01, 0x06, 0x0C, *steps):
        select = isinstance(step, bytes)
        for nibble in (half for byte in (step if select else [step]) for half in divmod(byte, 16)):
            for enable in (False, True, False):
                now += 5e6
                display.set_pins(now, select=select, enable=enable, data=nibble)
    return display


GLYPH_1, TOP_LEFT, CURSOR_ON = 0x48, 0x80, 0x0E
CORNER = bytes([0x1F, *[0x10] * 7])


def test_a_glyph_shows_under_both_its_codes_and_the_cursor_fills_its_last_row():
    display = run(GLYPH_1, CORNER, TOP_LEFT, b"\x01\x09A", TOP_LEFT, CURSOR_ON)
    assert display.rows[0].strip() == PICTURE * 2 + "A"
    assert display.pixels(0, 0) == ["#####", *["#...."] * 6, "#####"]
    assert display.pixels(0, 1) == ["#####", *["#...."] * 7]
    assert display.pixels(0, 2) is None


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        *(([bytes([code])], "ROMs differ") for code in (0x10, 0x5C, 0x7E, 0xEE, 0xFF)),
        ([GLYPH_1, CORNER[:7], TOP_LEFT, b"\x01"], "before it was loaded"),
        ([GLYPH_1, CORNER, TOP_LEFT, b"\x09", GLYPH_1, b"\0"], "changed while shown"),
        ([CURSOR_ON, GLYPH_1, CORNER], "cursor strayed"),
    ],
)
def test_a_wrong_character_is_caught(steps, message):
    with pytest.raises(AssertionError, match=message):
        run(*steps)
