"""The portable C, through a compiler with faults of its own."""

import pytest

from tests.codecs.lists import FORMATS, MANY_SCRIPTS, noise, wordlike
from tests.codecs.neural.samples import LISTS, untrained
from tests.targets.gameboy import run_on_game_boy
from wordkiln.codecs.emit import library_source
from wordkiln.codecs.neural.codec import encode_with
from wordkiln.codecs.word_list import WordList
from wordkiln.embed.choose import best_effort
from wordkiln.targets.avr.target import AVR

pytestmark = pytest.mark.slow


def check(encoding, folder, flags=()):
    order = encoding.order
    indexes = [*range(0, len(order), len(order) // 3), len(order) - 1]
    right = "".join(f"{order[at]}1{int(order[at] + 'a' in order)}" for at in indexes)
    assert run_on_game_boy(library_source(encoding), indexes, folder, flags) == right


@pytest.mark.parametrize("codec", sorted(set(FORMATS) - {"neural"}))
@pytest.mark.parametrize(("length", "vowels"), [(5, "aeiou"), (None, "aeiouéü€")])
def test_the_simple_codecs(codec, length, vowels, tmp_path):
    words = WordList.of(wordlike(600, length=length, vowels=vowels))
    check(best_effort(words, codec, 2), tmp_path)


@pytest.mark.parametrize("turned", [40, 300], ids=["runs", "items"])
def test_a_wide_alphabet_in_an_order_of_its_own(turned, tmp_path):
    words = noise(600, MANY_SCRIPTS, 2, 5)
    words[:turned], words[-turned:] = words[: -turned - 1 : -1], words[turned - 1 :: -1]
    check(best_effort(WordList.numbered(words), "raw", 5), tmp_path)


@pytest.mark.parametrize(
    ("name", "units", "flags"),
    [
        ("one length", 8, []),
        ("inflected", 32, []),
        ("greek", 4, []),
        ("a few accents", 8, ["--opt-code-speed"]),
    ],
)
def test_the_neural_codec(name, units, flags, tmp_path):
    words = WordList.of(LISTS[name])
    check(encode_with(untrained(words, units), words, 60_000, AVR.machine), tmp_path, flags)
