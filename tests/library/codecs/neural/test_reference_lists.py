"""What the default effort makes of real lists. Each is trained on once."""

from dataclasses import replace
from functools import cache

import pytest

from tests.library.targets.avr.measuring import measure
from wordkiln.library.choose import encode
from wordkiln.library.codecs.neural import codec
from wordkiln.library.codecs.neural.codec import fit_model
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.targets.bench.probe import Calls, Probe, build_probe

pytestmark = pytest.mark.slow

USUAL_CYCLES = AVR.machine.cycles(100)


@cache
def trained(words, max_cycles, effort):
    return replace(fit_model(words, max_cycles, AVR.machine, effort), encoding=None)


@pytest.fixture
def read(reference, monkeypatch):
    def fit_once(words, max_cycles, _, effort):
        """Subsets play no part in training."""
        return trained(replace(words, subsets={}), max_cycles, effort)

    monkeypatch.setattr(codec, "fit_model", fit_once)
    return lambda name: (reference / f"words/{name}.txt").read_text().split()


@pytest.mark.parametrize(
    ("name", "flash_bytes"), [("nine-letter", 16_890), ("wordle", 10_130), ("scowl35", 31_000)]
)
def test_the_reference_lists_fit(read, name, flash_bytes):
    cost = codec.NeuralEncoder()(WordList.of(read(name)), USUAL_CYCLES, AVR.machine).predicted
    assert cost.flash_bytes <= flash_bytes
    assert cost.ram_bytes <= 900
    assert cost.max_cycles <= USUAL_CYCLES


def test_wordle_with_its_answers(read):
    words = WordList.of(read("wordle")).with_subset("answers", read("wordle-answers"))
    library = AVR.library(encode(words, "auto", 100))
    cost = measure(library, quick=True).cost
    assert cost.flash_bytes <= 11_700
    assert cost.max_cycles <= library.encoding.predicted.max_cycles <= USUAL_CYCLES
    probe = Probe(build_probe(library, AVR.rig, calls=Calls.PREFIXES), library, AVR.rig)
    walk = probe.start("") + sum(probe.next() for _ in range(len(words) + 1))
    assert AVR.machine.milliseconds(walk) < 6_000
