"""Predictions and measurements, against the real program in simavr."""

import dataclasses
import itertools

import pytest

from tests.library.codecs.lists import FORMATS, ODD_LISTS, WIDEST_ALPHABET, noise, wordlike
from tests.library.targets.avr.measuring import measure
from wordkiln.core.errors import UserError
from wordkiln.library.choose import encode, encode_anyway
from wordkiln.library.codecs.encoding import FlashTable, WrongWordError
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.stages.compression.comparison import device_row

LISTS = {
    "one length": wordlike(400, length=7),
    "accents": ODD_LISTS["mixed lengths with accents"],
    "wide letters": ODD_LISTS["64 letters of 1 to 4 bytes"],
}


@pytest.mark.parametrize("codec", FORMATS)
@pytest.mark.parametrize("name", LISTS)
def test_predictions_are_close_and_never_promise_too_much(codec, name):
    encoding = encode_anyway(WordList.of(LISTS[name]), codec, 20, effort="quick")
    measured, predicted = measure(AVR.library(encoding), quick=True).cost, encoding.predicted
    assert predicted.flash_bytes == pytest.approx(measured.flash_bytes, abs=150)
    assert measured.ram_bytes <= predicted.ram_bytes
    assert measured.get_max_cycles <= predicted.get_max_cycles
    assert measured.contains_max_cycles <= predicted.contains_max_cycles
    assert predicted.max_cycles <= (2 if name == "wide letters" else 1.4) * measured.max_cycles


AWKWARD_LISTS = {
    "one long word": [*wordlike(60), "m" * 64],
    "short words of wide letters": [WIDEST_ALPHABET, *noise(40, WIDEST_ALPHABET, 1, 3)],
    "wide letters alone": list(WIDEST_ALPHABET),
    "alike but for the last": [
        *("m" * 20 + w + "m" * 20 for w in noise(60, "abc", 4, 4)),
        "z" * 44,
    ],
    "ends unlike its block": [*("a" * length + "b" for length in range(1, 40)), "z" * 40],
}


@pytest.mark.parametrize("codec", [*FORMATS[:-1], pytest.param("neural", marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", AWKWARD_LISTS)
def test_the_predicted_time_holds_for_every_word_and_for_others(codec, name):
    words = WordList.of(AWKWARD_LISTS[name])
    encoding = encode_anyway(words, codec, 15)
    last, longest = words.alphabet[-1], words.max_length
    strings = [last * (longest + 1), *noise(10, words.alphabet[-2:], longest, longest)]
    for word in words.words[::3]:
        strings += [word[:-1], word.ljust(longest, last), word.rjust(longest, last)]
    measured = measure(AVR.library(encoding), every_word=True, strings=strings).cost
    assert measured.get_max_cycles <= encoding.predicted.get_max_cycles
    assert measured.contains_max_cycles <= encoding.predicted.contains_max_cycles


@pytest.mark.slow
@pytest.mark.parametrize("codec", FORMATS)
def test_block_ends_find_the_slowest_of_all_words(codec):
    encoding = encode_anyway(WordList.of(wordlike(500)), codec, 10 if codec == "neural" else 1)
    sampled, complete = (
        measure(AVR.library(encoding), sample_cycles=1).cost,
        measure(AVR.library(encoding), every_word=True).cost,
    )
    assert sampled.max_cycles >= 0.98 * complete.max_cycles
    assert sampled.ram_bytes == complete.ram_bytes


@pytest.mark.slow
@pytest.mark.parametrize("codec", ["fast", "neural"])
def test_a_dense_list_of_over_65535_words_runs_on_the_chip(codec):
    words = WordList.of(map("".join, itertools.product("abcdefghijklmnopq", repeat=4)))
    encoding = encode(words, codec, 100, effort="quick")
    measured, predicted = measure(AVR.library(encoding), quick=True).cost, encoding.predicted
    assert predicted.flash_bytes == pytest.approx(measured.flash_bytes, abs=50)
    assert measured.ram_bytes <= predicted.ram_bytes
    assert measured.get_max_cycles <= predicted.get_max_cycles
    assert measured.contains_max_cycles <= predicted.contains_max_cycles


def test_a_decoder_of_known_cost():
    """A byte of each memory and a cycle, added to the source, add as much to the figures."""
    plain = encode_anyway(WordList.of(["cat", "dog"]), "raw", 100)

    def with_cost(flash_bytes, ram_bytes, cycles):
        work = f"""static volatile uint8_t kept[{ram_bytes}];
            volatile uint8_t local[{ram_bytes}];
            kept[0] = local[0] = FLASH_U8(PADDING + local[0]);
            __builtin_avr_delay_cycles({cycles});
            make_key(key, length);"""
        return dataclasses.replace(
            plain,
            decoder=plain.decoder.replace("make_key(key, length);", work),
            tables=[*plain.tables, FlashTable("PADDING", 1, bytes(flash_bytes), "Padding.")],
        )

    less, more = (
        measure(AVR.library(with_cost(100, 10, 10_000))).cost,
        measure(AVR.library(with_cost(600, 30, 50_000))).cost,
    )
    assert more.flash_bytes - less.flash_bytes == 500
    assert more.ram_bytes - less.ram_bytes == 2 * 20
    assert more.contains_max_cycles - less.contains_max_cycles == 40_000
    assert more.get_max_cycles == less.get_max_cycles


def test_a_wrong_word_on_the_chip_is_caught():
    encoding = encode_anyway(WordList.of(["cat", "dog"]), "raw", 100)
    with pytest.raises(WrongWordError, match="on AVR"):
        measure(AVR.library(dataclasses.replace(encoding, order=["dog", "cat"])))


@pytest.mark.parametrize("count", [4_090, 5_000], ids=["by its decoder", "by its data"])
def test_a_library_too_big_for_the_chip_says_so(count):
    encoding = encode_anyway(WordList.of(noise(count, "abcdefghijklmnop", 8, 8)), "raw", 100)
    row = device_row(encoding, AVR, chosen=False)
    assert not row["fits"]
    assert row["flash_bytes"] > 32_768
    assert row["get_max_cycles"] is None
    assert "Does not fit" in row["note"]


def test_without_the_simulator_the_row_says_it_is_predicted(monkeypatch):
    def no_simulator():
        raise UserError("simavr cannot be had")

    monkeypatch.setattr("wordkiln.library.targets.avr.rig.load_glue", no_simulator)
    row = device_row(encode_anyway(WordList.of(["cat"]), "raw", 100), AVR, chosen=True)
    assert row["fits"]
    assert row["contains_max_cycles"] is None
    assert "predicted" in row["note"]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "rival_bytes"), [("nine-letter", 22_557), ("wordle", 14_170)])
def test_the_fast_codec_with_its_decoder_beats_the_data_of_xz_and_gb_wordyl(
    name, rival_bytes, reference
):
    words = WordList.of((reference / f"words/{name}.txt").read_text().split())
    cost = measure(AVR.library(encode(words, "fast", 100))).cost
    assert cost.flash_bytes < rival_bytes
    assert cost.max_cycles < 5 * 16_000
