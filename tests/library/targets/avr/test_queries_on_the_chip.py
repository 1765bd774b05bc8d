"""Numbers, prefixes, cursors and subsets in simavr: their answers, and their predicted costs."""

import pytest

from tests.library.codecs.layers.families import FAMILIES, WORDS, with_subsets
from tests.library.codecs.lists import FORMATS, KANA, noise, wordlike
from tests.library.codecs.neural.samples import untrained
from tests.library.targets.avr.measuring import measure
from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.layers.subsets import with_subsets as subsets_layer
from wordkiln.library.codecs.raw.codec import encode_raw
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.boards import ATMEGA328P
from wordkiln.library.targets.avr.rig import AvrRig
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.targets.bench.probe import build_probe

RIG = AvrRig(ATMEGA328P)
LISTS = {
    "mixed": (WordList.of(wordlike(30)), 4),
    "short": (WordList.of(noise(300, "abcdefghijkl", 1, 2)), 100),
    "one length, in many blocks": (WordList.of(wordlike(300, length=5)), 0.2),
    "alike": (WordList.of("é" * 14 + word + "m" * 9 for word in noise(30, "abc", 4, 4)), 4),
    "layered": (WordList.numbered(noise(50, KANA, 1, 9)[::-1]), 4),
}


@pytest.fixture
def no_training(monkeypatch):
    monkeypatch.setattr(
        "wordkiln.library.codecs.neural.codec.fit_model", lambda words, *_: untrained(words, 4)
    )


def check_prediction(encoding, **options):
    predicted = encoding.predicted
    measured = measure(AVR.library(encoding), queries=True, **options).cost
    for calls in ("find", "prefix"):
        assert 0 < vars(measured)[f"{calls}_max_cycles"] <= vars(predicted)[f"{calls}_max_cycles"]
    assert measured.subset_max_cycles <= predicted.subset_max_cycles
    for size in ("flash_bytes", "find_flash_bytes", "prefix_flash_bytes"):
        assert vars(predicted)[size] == pytest.approx(vars(measured)[size], abs=200)
    assert measured.ram_bytes <= predicted.ram_bytes
    assert (
        measured.ram_bytes + measured.query_ram_bytes
        <= predicted.ram_bytes + predicted.query_ram_bytes
    )


@pytest.mark.parametrize("codec", FORMATS)
@pytest.mark.parametrize(
    "name", ["mixed", *(pytest.param(name, marks=pytest.mark.slow) for name in list(LISTS)[1:])]
)
def test_every_word_and_near_miss_is_within_the_prediction(codec, name, no_training):
    words, max_lookup_ms = LISTS[name]
    strings = [word[:-1] for word in words.words[::9]]
    encoding = encode_anyway(words, codec, max_lookup_ms)
    check_prediction(encoding, every_word=len(words) < 200, strings=strings)


@pytest.mark.parametrize("max_cycles", [1_000_000, 12_000], ids=["uncut", "in segments"])
@pytest.mark.parametrize(
    "subsets",
    [
        FAMILIES["levels"],
        pytest.param({"half": WORDS[::2]}, marks=pytest.mark.slow),
        pytest.param({"few": WORDS[::-40]}, marks=pytest.mark.slow),
    ],
    ids=["levels", "half", "few"],
)
def test_subsets_are_within_the_prediction(subsets, max_cycles):
    # The codec is given no time, so that most of the time is that of the flags.
    encoding = subsets_layer(
        lambda words, _, machine: encode_raw(words, 1, machine),
        with_subsets(WordList.of(WORDS), subsets),
        max_cycles,
        AVR.machine,
    )
    measured = measure(AVR.library(encoding), quick=True, strings=WORDS[::-7]).cost
    assert measured.subset_max_cycles <= encoding.predicted.subset_max_cycles <= max_cycles
    assert measured.ram_bytes <= encoding.predicted.ram_bytes
    assert encoding.predicted.flash_bytes == pytest.approx(measured.flash_bytes, abs=200)


@pytest.mark.parametrize("codec", FORMATS)
def test_a_program_pays_nothing_for_what_it_does_not_call(codec, no_training):
    turned = WORDS[100:] + WORDS[:100]
    words = WordList.numbered(turned).with_subset("some", turned[::-4])
    library = AVR.library(encode_anyway(words, codec, 20))
    whole, basic = (build_probe(library, RIG, flags).sizes for flags in ([], ["-DWORDKILN_BASIC"]))
    assert whole.flash_bytes <= basic.flash_bytes
    assert whole.static_ram_bytes == basic.static_ram_bytes
