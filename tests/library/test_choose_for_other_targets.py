"""An encoder goes by the target that it is given, and by nothing that it knows of an AVR."""

from dataclasses import replace

import pytest

from tests.library.codecs.lists import wordlike
from wordkiln.library.choose import encode, encode_anyway
from wordkiln.library.codecs.catalog import CODECS
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR

WORDS = WordList.of(wordlike(300))


def avr_but(**changes):
    return replace(AVR, machine=replace(AVR.machine, **changes))


@pytest.mark.parametrize("codec", CODECS)
def test_a_clock_twice_as_fast_is_worth_twice_the_time(codec):
    doubled = avr_but(cycles_per_ms=2 * AVR.machine.cycles_per_ms)
    at_the_usual_clock = encode_anyway(WORDS, codec, 4, AVR, "quick")
    assert encode_anyway(WORDS, codec, 2, doubled, "quick") == at_the_usual_clock


def test_auto_goes_by_the_targets_prices():
    few, prices = WordList.of(wordlike(10)), AVR.machine.prices
    dear_raw = avr_but(c_prices=replace(prices, raw=replace(prices.raw, code_bytes=10_000)))
    assert encode(few, "auto", 100, AVR).codec == "raw"
    assert encode(few, "auto", 100, dear_raw).codec != "raw"
