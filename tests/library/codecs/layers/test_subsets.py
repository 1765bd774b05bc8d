"""Subsets through the C, against Python's sets."""

import random

import pytest

from tests.library.codecs.checks import SANITIZED
from tests.library.codecs.layers.families import FAMILIES, LEVELS, WORDS, with_subsets
from tests.library.codecs.lists import FORMATS, KANA, noise
from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.emit import library_source
from wordkiln.library.codecs.store import read_encoding, write_encoding
from wordkiln.library.codecs.verify import HostLibrary, verify
from wordkiln.library.codecs.word_list import WordList


def check(encoding, subsets, folder):
    """Gives each subset's words as the C numbers them."""
    library, given = HostLibrary(library_source(encoding, "game"), folder, SANITIZED), {}
    texts = [*encoding.order, "", "no word"]
    for number, (name, members) in enumerate(subsets.items(), 1):
        *given[name], past_the_end = library.get(range(len(members) + 1), number)
        assert sorted(given[name]) == sorted(members)
        assert not past_the_end
        found = library.contains(map(str.encode, texts), number)
        assert found == [text in members for text in texts]
    assert given == {name: list(members) for name, members in encoding.subsets.items()}
    return given


@pytest.mark.parametrize("max_lookup_ms", [100, 0.5], ids=["uncut", "in segments"])
@pytest.mark.parametrize("family", FAMILIES)
def test_each_subset_has_its_words_and_no_others(family, max_lookup_ms, tmp_path):
    words = with_subsets(WordList.of(WORDS), FAMILIES[family])
    check(encode_anyway(words, "raw", max_lookup_ms), FAMILIES[family], tmp_path)


@pytest.mark.parametrize("codec", [*FORMATS[1:-1], pytest.param("neural", marks=pytest.mark.slow)])
def test_an_exact_subset_keeps_its_own_order_through_every_layer(codec, tmp_path):
    kana = noise(200, KANA, 1, 5)
    numbering = kana[50:] + kana[:50]
    subsets = {"days": random.Random(1).sample(kana, 40), "in_order": numbering[::3]}
    encoding = encode_anyway(
        with_subsets(WordList.numbered(numbering), subsets), codec, 20, effort="quick"
    )
    write_encoding(encoding, tmp_path / "stored.json")
    assert check(read_encoding(tmp_path / "stored.json"), subsets, tmp_path) == subsets


def test_three_levels_cost_little_more_than_their_information():
    encoding = encode_anyway(with_subsets(WordList.of(WORDS), LEVELS), "raw", 100)
    flag_bits = 8 * (encoding.data_bytes - encoding.innermost.data_bytes)
    assert flag_bits < 1.7 * len(WORDS)  # log2(3) is 1.58


@pytest.mark.slow
@pytest.mark.parametrize("count", [65_535, 70_000])
def test_a_long_list(count):
    words = noise(2 * count, "abcdefghijklmnopqrstuvwxyz", 4, 4)[:count]
    subsets = {"most": words[:-9], "few": words[::-9_000], "some": words[::3]}
    verify(library_source(encode_anyway(with_subsets(WordList.of(words), subsets), "raw", 1)))
