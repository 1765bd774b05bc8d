import gzip
import lzma
from fractions import Fraction
from itertools import product
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.codecs.lists import ODD_LISTS, word_lists, wordlike
from wordkiln.library.codecs.encoding import WrongWordError
from wordkiln.library.codecs.huffman import canonical_code, code_lengths
from wordkiln.library.codecs.layers.pages import as_stored
from wordkiln.library.codecs.packing import Packing
from wordkiln.library.codecs.schemes import SCHEMES, Header, Scheme
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.compression.sizes import front_coded, huffman_rows, size_rows

# Published with the Conundrometer.
LETTER_COUNTS = [5736, 1385, 3147, 3235, 9310, 1091, 2538, 1747, 6905, 121, 693, 3976, 2076]
LETTER_COUNTS += [5522, 4667, 2138, 163, 5626, 7116, 5334, 2532, 830, 696, 212, 1038, 268]


def encoded(name, entries):
    words = WordList.of(entries)
    return SCHEMES[name].encode(words, Header.of(words))


def test_published_packed_numbers():
    words = ["aardvarks", "abandoned", "pyromania", "quadrants"]
    aardvarks, abandoned, pyromania, quadrants = Packing.of(WordList.of(words)).pack_all(words)
    assert (aardvarks, abandoned) == (18376312146, 34799563907)
    assert quadrants - pyromania == 943455207794


def test_published_chunks():
    assert list(encoded("delta", ["aardvarks"])) == [68, 58, 65, 10, 210]
    assert encoded("delta_reversed", ["skravdraa"]) == encoded("delta", ["aardvarks"])


def test_published_huffman_bits():
    counts = dict(zip(ascii_lowercase, LETTER_COUNTS, strict=True))
    assert sum(counts[letter] * bits for letter, bits in code_lengths(counts).items()) == 329_306


def test_sizes_of_the_nine_letter_list(reference):
    words = (reference / "words/nine-letter.txt").read_text().split()
    assert {name: len(encoded(name, words)) for name in SCHEMES} == {
        "raw": 78_183,
        "pack": 52_122,
        "huffman": 41_207,
        "delta": 30_350,
        "delta_reversed": 27_245,
    }


@given(st.lists(st.integers(1, 50), min_size=2, max_size=5))
def test_huffman_code_is_prefix_free_and_as_short_as_any(counts):
    code = canonical_code(code_lengths(dict(enumerate(counts))))
    assert not any(a != b and code[b].startswith(code[a]) for a in code for b in code)
    shortest = min(
        sum(count * length for count, length in zip(counts, lengths, strict=True))
        for lengths in product(range(1, len(counts)), repeat=len(counts))
        if sum(32 >> length for length in lengths) <= 32
    )
    assert sum(counts[value] * len(bits) for value, bits in code.items()) == shortest


@given(word_lists() | st.sampled_from(list(ODD_LISTS.values())))
def test_every_scheme_round_trips(entries):
    listed = WordList.of(entries)
    for name, scheme in SCHEMES.items():
        words = as_stored(listed) if name == "raw" else listed
        header = Header.of(words)
        assert sorted(scheme.decode(scheme.encode(words, header), header)) == list(words.words)


def test_the_huffman_table_accounts_for_the_huffman_size():
    words = wordlike(200)
    rows = list(huffman_rows(WordList.of(words)))
    assert {row["letter"]: row["count"] for row in rows}["<end>"] == 200
    assert sum(Fraction(1, 2 ** len(row["code"])) for row in rows) == 1
    bits = sum(row["count"] * len(row["code"]) for row in rows)
    assert len(encoded("huffman", words)) == -(-bits // 8)


def test_reference_rows_are_those_of_the_usual_tools():
    words = wordlike(500)
    text = "\n".join([*words, ""]).encode()
    sizes = {row["codec"]: row["data_bytes"] for row in size_rows(WordList.of(words), [])}
    assert sizes["gzip"] == len(gzip.compress(text, 9))
    assert sizes["xz"] == len(lzma.compress(text, preset=6 | lzma.PRESET_EXTREME))
    assert all(sizes[f"{tool}_prepared"] < sizes[tool] for tool in ("gzip", "xz", "brotli", "zstd"))


def test_front_coding():
    assert front_coded(["cart", "car", "cat", "dog"]) == b"\0car\3t\2t\0dog"


def test_the_report_refuses_a_scheme_that_loses_a_word(monkeypatch):
    raw = SCHEMES["raw"]
    monkeypatch.setitem(SCHEMES, "raw", Scheme(lambda *a: raw.encode(*a)[:-1], raw.decode))
    with pytest.raises(WrongWordError, match="raw"):
        list(size_rows(WordList.of(["cat", "dog"]), []))
