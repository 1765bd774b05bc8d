"""The flash that `auto` takes on each chip, and the neural decoder's cycles beside the AVR's."""

from collections.abc import Iterator

from benchmarks.harness import REFERENCE, Comparison
from wordkiln.library.choose import DEFAULT_MAX_LOOKUP_MS, encode
from wordkiln.library.codecs.encoding import Cost, Encoding
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.catalog import TARGETS
from wordkiln.words.load import load_words

LISTS = {
    "wordle.txt": ("atmega2560", "cortex-m0", "gameboy"),
    "wordle-answers.txt": ("attiny85",),
    "scowl35.txt": ("cortex-m0",),
    "enable1.txt": ("cortex-m0",),
}


def measure() -> Iterator[Comparison]:
    for name, chips in LISTS.items():
        if not (path := REFERENCE / "words" / name).is_file():
            continue
        words = WordList.of(load_words(path))
        for_avr = encode(words, "auto", DEFAULT_MAX_LOOKUP_MS)
        for chip in chips:
            encoding = encode(words, "auto", DEFAULT_MAX_LOOKUP_MS, TARGETS[chip])
            cost, task = _cost(encoding, chip), f"{name} on {chip} ({encoding.codec})"
            baseline = for_avr.predicted.flash_bytes
            yield Comparison(f"{task}: flash", cost.flash_bytes, baseline, "avr, predicted", "B")
            slowest = TARGETS[chip].machine.milliseconds(cost.max_cycles)
            yield Comparison(f"{task}: slowest", slowest, DEFAULT_MAX_LOOKUP_MS, "the limit", "ms")
        if name == "wordle.txt":
            ours, avr = (_cost(for_avr, chip).lookup_cycles for chip in ("cortex-m0", "avr"))
            yield Comparison("The AVR's library on cortex-m0", ours, avr, "avr", "cycles")


def _cost(encoding: Encoding, chip: str) -> Cost:
    measurement = TARGETS[chip].measure(TARGETS[chip].library(encoding), quick=True)
    assert measurement, f"it does not fit {chip}"
    return measurement.cost
