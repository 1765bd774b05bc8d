"""The flash that `auto` takes, decoder included, beside xz; and the time that encoding takes."""

import lzma
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import REFERENCE, Comparison, cpu_seconds
from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.stages.compression.sizes import front_coded
from wordkiln.words.default import default_dictionary
from wordkiln.words.load import load_words
from wordkiln.words.tables import DICTIONARY

LIMITS_MS = (100, 5)
BEST = "the effort best"
XZ = "xz -9e of the front-coded list"


def measure() -> Iterator[Comparison]:
    for name, words in _lists():
        for limit_ms in LIMITS_MS:
            yield from _against_xz(name, words, limit_ms)


def _against_xz(name: str, words: WordList, limit_ms: float) -> Iterator[Comparison]:
    xz = partial(lzma.compress, front_coded(words.words), preset=9 | lzma.PRESET_EXTREME)
    encodings = []
    seconds = cpu_seconds(lambda: encodings.append(encode(words, "auto", limit_ms)), repeats=1)
    if not (measurement := AVR.measure(AVR.library(encodings[0]))):
        return  # a long list fits the chip only with the longer limit
    flash_bytes, cycles = measurement.cost.flash_bytes, measurement.cost.max_cycles
    task = f"{name} within {limit_ms} ms ({encodings[0].codec})"
    yield Comparison(f"{task}: flash", flash_bytes, len(xz()), XZ, "B")
    slowest_ms = AVR.machine.milliseconds(cycles)
    yield Comparison(f"{task}: slowest call", slowest_ms, limit_ms, "the limit", "ms")
    yield Comparison(f"{task}: encoding", seconds, cpu_seconds(xz), XZ)
    quickly = partial(encode, words, "auto", limit_ms, effort="quick")
    quick_seconds = cpu_seconds(lambda: encodings.append(quickly()), repeats=1)
    best_bytes, quick_bytes = (each.predicted.flash_bytes for each in encodings)
    yield Comparison(f"{task}: flash, quick", quick_bytes, best_bytes, BEST, "B")
    yield Comparison(f"{task}: encoding, quick", quick_seconds, seconds, BEST)


def _lists() -> Iterator[tuple[str, WordList]]:
    standard = DICTIONARY.read(default_dictionary("standard"), "word", "scowl_size")
    rows = zip(standard["word"], standard["scowl_size"], strict=True)
    yield "SCOWL size 20", WordList.of(word for word, size in rows if size <= 20)
    for name in ("nine-letter.txt", "wordle.txt", "scowl35.txt"):
        if (path := REFERENCE / "words" / name).is_file():
            yield name, WordList.of(load_words(path))
