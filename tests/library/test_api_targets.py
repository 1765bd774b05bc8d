"""`embed --target`. The tests of the targets run the results in the simulators."""

import re

import pytest

from tests.library.codecs.lists import wordlike
from wordkiln import embed_words
from wordkiln.core.errors import UserError

TEXT = "\n".join(wordlike(400))


@pytest.mark.parametrize(
    ("target", "chip", "boards"),
    [
        ("atmega32u4", "an ATmega32U4 at 16 MHz", "leonardo arduboy"),
        ("atmega2560", "an ATmega2560 at 16 MHz", "mega"),
        ("attiny85", "an ATtiny85 at 8 MHz", "attiny85 digispark"),
        ("cortex-m0", "a Cortex-M0 at 48 MHz", "pico samd21 stm32f072 stm32f030"),
        ("gameboy", "a Game Boy at 4.194 MHz", "rom_only one_bank"),
    ],
)
def test_a_target_has_its_own_clock_and_boards(embed, target, chip, boards):
    status, said = embed(TEXT, "--target", target, "--codec", "raw")
    assert status == 0
    assert f"for any string, on {chip}" in said
    assert re.findall(r"Board (\w+) +fits", said) == boards.split()
    assert "Not simulated" in said


def test_avr_gives_each_chip_its_own_limits(embed):
    _, said = embed("\n".join(wordlike(3_600, length=8)), "--codec", "raw")
    assert re.findall(r"Board (\w+) +fits", said) == ["uno", "nano", "pro_mini", "bare", "mega"]
    assert re.findall(r"Board (\w+) +does not", said) == [
        *("leonardo", "arduboy", "attiny85", "digispark")
    ]
    assert "--target atmega2560" in said


def test_a_slower_chip_or_clock_gets_shorter_blocks():
    def block_words(**options):
        library = embed_words(TEXT.split(), codec="front_coded", max_lookup_ms=100, **options)
        return int(re.search(r"#define BLOCK_WORDS (\d+)", library.source)[1])

    assert block_words(target="gameboy") < block_words(clock_mhz=1) < block_words()


def test_a_limit_that_the_chip_cannot_keep_is_refused(embed):
    status, said = embed(TEXT, "--target", "gameboy", "--codec", "raw", "--max-lookup-ms", "1")
    assert status == 1
    assert "Raise the limit" in said


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"target": "cortex"}, "Did you mean 'cortex-m0'"),
        ({"target": "pico"}, "use the target cortex-m0"),
        ({"target": "Arduboy"}, "use the target atmega32u4"),
        ({"target": "esp32"}, "any 32-bit board use cortex-m0"),
        ({"target": None}, "no target"),
        ({"clock_mhz": 16_000_000}, "Give it in megahertz"),
        ({"clock_mhz": float("nan")}, "Give it in megahertz"),
    ],
)
def test_a_wrong_target_or_clock_is_explained(options, complaint):
    with pytest.raises(UserError, match=complaint):
        embed_words(["cat"], **options)
