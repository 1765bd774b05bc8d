"""Every codec on every chip, in its simulator, against a Python set and the predicted costs."""

import copy
from dataclasses import replace
from functools import cache
from string import ascii_lowercase

import pytest

from tests.library.codecs.layers import families
from tests.library.codecs.lists import FORMATS, MANY_SCRIPTS, WIDEST_ALPHABET, noise, wordlike
from tests.library.codecs.neural.samples import GREEK, LISTS, NO_LIMIT, untrained, with_forms
from wordkiln.library.choose import encode, encode_anyway
from wordkiln.library.codecs.catalog import CODECS
from wordkiln.library.codecs.emit import with_cursor
from wordkiln.library.codecs.layers.subsets import with_subsets
from wordkiln.library.codecs.neural.codec import encode_with
from wordkiln.library.codecs.raw.codec import encode_raw
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.bench.measure import measure_on
from wordkiln.library.targets.bench.probe import Calls, Probe, build_probe
from wordkiln.library.targets.catalog import TARGETS
from wordkiln.library.targets.chip import ChipTarget

pytestmark = pytest.mark.slow

CHIPS = [name for name, target in TARGETS.items() if isinstance(target, ChipTarget)]
# The other two have the ATmega328P's prices, which test_on_the_chip.py tries on awkward lists.
REPRICED = [name for name in CHIPS if name not in ("avr", "atmega32u4")]
BRIEF = {"quick": True, "sample_cycles": 5_000_000}


@cache
def measured_once(rig, library, strings):
    """`auto` and `fast` often give the very library that another codec does."""
    return measure_on(rig, library, queries=True, strings=strings, **BRIEF).cost


def check(encoding, words, target):
    """`measure_on` raises if any answer differs from that of a set of `encoding.order`."""
    assert set(encoding.order) == set(words)
    last, longest = encoding.words.alphabet[-1], encoding.words.max_length
    strings = ["", "#", last * (longest + 1), *(word[:-1] for word in words[:: len(words) // 3])]
    library = target.library(replace(encoding, codec="any"))
    measured = measured_once(target.rig, library, tuple(strings))
    predicted = encoding.predicted
    for name, figure in vars(measured).items():
        if name.endswith("cycles"):
            assert figure <= getattr(predicted, name), name
    assert measured.ram_bytes <= predicted.ram_bytes
    assert measured.find_max_cycles > 0 < measured.prefix_max_cycles
    assert (
        measured.ram_bytes + measured.query_ram_bytes
        <= predicted.ram_bytes + predicted.query_ram_bytes
    )
    flash_bytes = target.linked_bytes(measured)
    assert target.linked_bytes(predicted) == pytest.approx(flash_bytes, abs=350, rel=0.15)
    return measured


@pytest.mark.parametrize("codec", [*CODECS, "auto"])
@pytest.mark.parametrize("chip", CHIPS)
def test_every_codec_keeps_to_its_limit(target, codec):
    words = wordlike(90, vowels="aeiouéü")
    fastest = encode_anyway(WordList.of(words), "raw" if codec == "auto" else codec, 0.001, target)
    limit = 1.5 * target.machine.milliseconds(fastest.predicted.lookup_cycles)
    measured = check(encode(WordList.of(words), codec, limit, target), words, target)
    assert 0.25 * limit < target.machine.milliseconds(measured.lookup_cycles) <= limit


@pytest.mark.parametrize("chip", REPRICED)
def test_subsets(target):
    words = wordlike(200)
    listed = WordList.of(words).with_subset("easy", words[::3]).with_subset("daily", words[::9])
    assert check(encode(listed, "fast", 200, target), words, target).subset_max_cycles


@pytest.mark.parametrize("chip", ["avr", "cortex-m0"])
def test_flags_that_are_all_marks(target):
    words = noise(900, ascii_lowercase, 3, 3)
    subsets = families.run_of_marks(words, 2)
    # The codec is given no time, so that most of the time is that of the flags.
    encoding = with_subsets(
        lambda listed, _, machine: encode_raw(listed, 1, machine),
        families.with_subsets(WordList.of(words), subsets),
        20_000,
        target.machine,
    )
    library = target.library(encoding)
    probe = Probe(build_probe(library, target.rig, calls=Calls.SUBSETS), library, target.rig)
    slowest = max(probe.contains(word, "run") for word in subsets["run"])
    assert 0.7 < slowest / encoding.predicted.subset_max_cycles <= 1


AWKWARD = {
    "one length": (wordlike(300, length=5), FORMATS[:-1]),
    "scattered letters": (noise(40, "!09AZaz~", 3, 30), ["raw"]),
    "letters of 4 bytes": (["😀" * 24, WIDEST_ALPHABET[:24], *WIDEST_ALPHABET], ["raw"]),
    "alike but for the last": (["m" * 20 + w for w in noise(40, "abc", 1, 4)], FORMATS[:-1]),
}


@pytest.mark.parametrize(
    ("name", "codec"), [(name, codec) for name, (_, codecs) in AWKWARD.items() for codec in codecs]
)
@pytest.mark.parametrize("chip", REPRICED)
def test_the_prices_hold_for_awkward_lists(target, name, codec):
    words, _ = AWKWARD[name]
    check(encode_anyway(WordList.of(words), codec, 100, target), words, target)


@pytest.mark.parametrize("turned", [20, 100], ids=["runs", "items"])
@pytest.mark.parametrize("chip", REPRICED)
def test_a_wide_alphabet_in_an_order_of_its_own(target, turned):
    words = noise(400, MANY_SCRIPTS, 1, 3)
    words[:turned], words[-turned:] = words[: -turned - 1 : -1], words[turned - 1 :: -1]
    check(encode_anyway(WordList.numbered(words), "raw", 400, target), words, target)


@pytest.mark.parametrize(("name", "units"), [("one length", 16), ("greek", 4)])
@pytest.mark.parametrize("chip", REPRICED)
def test_a_random_network_whose_sums_wrap(target, name, units):
    words = WordList.of(LISTS[name])
    cycles = target.machine.prices.neural.reference_cycles // 30
    check(encode_with(untrained(words, units), words, cycles, target.machine), words.words, target)


@pytest.mark.parametrize("alphabet", ["abcdeinsy", GREEK[:9]], ids=["text", "symbols"])
@pytest.mark.parametrize("chip", ["avr", *REPRICED])
def test_a_list_with_endings(target, alphabet):
    texts, rules = with_forms(30, alphabet)
    words, cycles = WordList.of(texts), target.machine.prices.neural.reference_cycles // 15
    encoding = encode_with(untrained(words, 4, rules=rules), words, cycles, target.machine)
    assert len(encoding.block_starts) > 2
    check(encoding, texts, target)


@pytest.mark.parametrize("chip", ["avr", "atmega2560", "cortex-m0"])
def test_the_prices_of_endings_hold_where_reading_words_is_most_of_the_work(target):
    texts, rules = with_forms(25)
    words = WordList.of("a" * 24 + text for text in texts)
    model = untrained(words, 4, rules=rules)
    model.network.weights[:] = 0
    encoding = encode_with(model, words, NO_LIMIT, target.machine)
    check(with_cursor(encoding, target.machine.prices), words.words, target)


@pytest.mark.parametrize("chip", ["avr", "cortex-m0"])
def test_a_network_too_large_for_the_assembly_runs_as_c(target):
    words, machine = WordList.of(LISTS["one length"]), TARGETS["cortex-m0"].machine
    encoding = encode_with(untrained(words, 128), words, 1, machine)
    assert measure_on(target.rig, target.library(encoding), **BRIEF)


@pytest.mark.parametrize(
    ("chip", "flags"),
    [
        ("cortex-m0", "-O0 -std=c99 -Wall -Werror"),
        ("cortex-m0", "-O2 -flto -fno-inline -Wl,-u,words_get,-u,words_contains"),
        ("cortex-m0", "-DWORDKILN_PORTABLE"),
        ("gameboy", "--opt-code-speed"),
    ],
)
def test_the_neural_decoder_under_other_flags(target, flags):
    words = WordList.of(LISTS["a few accents"])
    library = target.library(encode_with(untrained(words, 8), words, 1, target.machine))
    rig = copy.copy(target.rig)
    rig.basic_flags = (*flags.split(), *rig.basic_flags)
    assert measure_on(rig, library, **BRIEF)
