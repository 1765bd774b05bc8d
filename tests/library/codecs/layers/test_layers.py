"""Wide alphabets and a list's own numbering, through the C on this machine and on the chip."""

import random
from functools import partial
from string import ascii_lowercase

import pytest

from tests.library.codecs.checks import SANITIZED, check_library
from tests.library.codecs.lists import FORMATS, KANA, MANY_SCRIPTS, noise, wordlike
from tests.library.targets.avr.measuring import measure
from wordkiln.core.errors import UserError
from wordkiln.library.choose import encode, encode_anyway
from wordkiln.library.codecs.emit import library_source
from wordkiln.library.codecs.layers.order import with_order
from wordkiln.library.codecs.layers.pages import with_pages
from wordkiln.library.codecs.raw.codec import encode_raw
from wordkiln.library.codecs.store import read_encoding, write_encoding
from wordkiln.library.codecs.verify import HostLibrary, verify
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.stages.compression.sizes import size_rows

SORTED = wordlike(700)


def shuffled(words):
    return random.Random(1).sample(words, len(words))


ORDERS = {
    "shuffled": shuffled(SORTED),
    "a few added at the end": [word for word in SORTED if word not in SORTED[::70]] + SORTED[::70],
    "capitals among the rest": [word.title() if len(word) == 7 else word for word in SORTED],
    "two words": ["b", "a"],
    "kana": noise(300, KANA, 2, 6),
    "many scripts, shuffled": shuffled(noise(100, MANY_SCRIPTS, 1, 12)),
    "four-byte letters": noise(60, [chr(0x10000 + 999 * step) for step in range(900)], 9, 9),
}


@pytest.mark.parametrize("name", ORDERS)
def test_the_chip_keeps_the_numbers_at_the_predicted_cost(name):
    # The codec is hurried, so that most of the time is that of the layers.
    encoder = partial(with_pages, lambda words, _, machine: encode_raw(words, 3_000, machine))
    encoding = with_order(encoder, WordList.numbered(ORDERS[name]), 80_000, AVR.machine)
    assert list(encoding.order) == ORDERS[name]
    measured, predicted = measure(AVR.library(encoding), every_word=True).cost, encoding.predicted
    assert predicted.flash_bytes == pytest.approx(measured.flash_bytes, abs=150)
    assert measured.ram_bytes <= predicted.ram_bytes
    assert measured.get_max_cycles <= predicted.get_max_cycles
    assert measured.contains_max_cycles <= predicted.contains_max_cycles


@pytest.mark.parametrize("codec", [*FORMATS[:-1], pytest.param("neural", marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ["a few added at the end", "many scripts, shuffled"])
def test_every_codec_keeps_the_numbers_and_can_be_stored(codec, name, tmp_path):
    words = ORDERS[name]
    encoding = encode(WordList.numbered(words), codec, 20, effort="quick")
    write_encoding(encoding, tmp_path / "stored.json")
    library = library_source(read_encoding(tmp_path / "stored.json"))
    assert library == library_source(encoding)
    assert HostLibrary(library, tmp_path, SANITIZED).get(range(len(words) + 1)) == [*words, ""]


def test_a_codec_is_told_that_a_list_in_a_wide_alphabet_is_numbered():
    """Or `neural` would use endings, whose order changes when `with_order` asks for less time."""
    texts = shuffled(ORDERS["kana"])
    paged = with_pages(encode_raw, WordList.numbered(texts), 80_000, AVR.machine)
    stored = paged.innermost
    real_words = dict(zip(stored.order, paged.order, strict=True))
    assert [real_words[word] for word in stored.words.numbering] == texts


@pytest.mark.parametrize("codec", ["fast", pytest.param("neural", marks=pytest.mark.slow)])
def test_a_sorted_list_pays_nothing_for_its_order(codec):
    assert encode_anyway(WordList.numbered(SORTED[:200]), codec, 100, effort="quick").layer is None


@pytest.mark.parametrize(
    ("name", "bits_a_word"),
    [("a few added at the end", 0.5), ("capitals among the rest", 2), ("shuffled", 10)],
)
def test_the_order_costs_less_the_nearer_it_is_to_sorted(name, bits_a_word):
    encoding = encode_anyway(WordList.numbered(ORDERS[name]), "front_coded", 100)
    assert 8 * sum(table.size for table in encoding.tables) <= bits_a_word * len(SORTED)


@pytest.mark.slow
@pytest.mark.parametrize("count", [65_535, 70_000])
def test_jumps_across_a_long_list(count):
    words = noise(2 * count, ascii_lowercase, 4, 4)[:count]
    words[0], words[-1] = words[-1], words[0]
    verify(AVR.library(encode_anyway(WordList.numbered(words), "raw", 1)))


@pytest.mark.parametrize("codec", FORMATS[:-1])
def test_the_longest_words_in_a_wide_alphabet(codec, tmp_path):
    words = noise(8, MANY_SCRIPTS[100:], 64, 64)
    check_library(codec, words, 100, tmp_path)


def test_neural_leaves_words_of_too_many_symbols_to_the_others():
    words = WordList.of(noise(30, MANY_SCRIPTS[100:], 64, 64))
    assert encode(words, "auto", 100).codec != "neural"
    with pytest.raises(UserError, match="or use codec auto"):
        encode(words, "neural", 100)


def test_a_letter_has_only_one_spelling_in_utf8(tmp_path):
    letters = [*KANA, "a", "é"]
    library = HostLibrary(AVR.library(encode_anyway(WordList.of(letters), "raw", 100)), tmp_path)
    overlong = [b"\xc1\xa1", b"\xe0\x81\xa1", b"\xe0\x83\xa9", b"\xf0\x83\x81\x81", b"\xe9"]
    assert library.contains([b"a", *overlong]) == [True] + [False] * len(overlong)


def test_the_size_report_takes_a_wide_alphabet():
    words = WordList.of(noise(100, MANY_SCRIPTS, 1, 5))
    sizes = {row["codec"]: row["data_bytes"] for row in size_rows(words, [])}
    assert sizes["huffman"] < sizes["pack"]
    assert sizes["raw"] > len("".join(words.words))
