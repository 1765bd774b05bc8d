"""One suite for every device codec, through its C under AddressSanitizer and UBSan."""

import dataclasses
import subprocess

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.library.codecs.checks import WARNINGS, check_library
from tests.library.codecs.lists import FORMATS, ODD_LISTS, noise, word_lists, wordlike
from wordkiln.core.tools.compiler import host_compiler
from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.emit import library_source
from wordkiln.library.codecs.encoding import WrongWordError
from wordkiln.library.codecs.store import read_encoding, write_encoding
from wordkiln.library.codecs.verify import verify
from wordkiln.library.codecs.word_list import MAX_WORDS, WordList
from wordkiln.library.targets.avr.target import AVR

every_codec = pytest.mark.parametrize("codec", FORMATS)


@pytest.mark.slow
@every_codec
@pytest.mark.parametrize("name", ODD_LISTS)
def test_odd_lists(codec, name, tmp_path):
    words = sorted(set(ODD_LISTS[name]))
    check_library(codec, words, 100 if len(words) < 30 else len(words) / 200, tmp_path)


@pytest.mark.slow
@every_codec
def test_random_lists(codec, tmp_path):
    # Each example is a compilation, so shrinking a failure would take minutes.
    @settings(max_examples=25, phases=[Phase.generate])
    @given(word_lists(), st.sampled_from([0.01, 0.3, 1, 100]))
    def check(words, max_lookup_ms):
        check_library(codec, words, max_lookup_ms, tmp_path)

    check()


@pytest.fixture(scope="module")
def longest_list():
    return WordList.of(noise(300_000, "abcdefghijklmnopqrstuvwxyé", 4, 9)[:MAX_WORDS])


@pytest.mark.slow
@pytest.mark.parametrize("codec", sorted(set(FORMATS) - {"neural"}))
def test_the_longest_list(codec, longest_list):
    assert len(longest_list) == MAX_WORDS
    library = AVR.library(encode_anyway(longest_list, codec, 2))
    assert "typedef uint32_t words_index_t" in library.header
    verify(library)


@every_codec
def test_a_stored_encoding_and_a_second_run_give_the_same_c(codec, tmp_path):
    words = wordlike(150, vowels="aeiöu")
    write_encoding(encode_anyway(WordList.of(words), codec, 2), tmp_path / "stored.json")
    again = encode_anyway(WordList.of(reversed(words)), codec, 2)
    assert library_source(read_encoding(tmp_path / "stored.json")) == library_source(again)


@every_codec
def test_the_source_is_also_clean_cpp(codec, tmp_path):
    words = WordList.of(wordlike(50, vowels="aé"))
    library_source(encode_anyway(words, codec, 1, effort="quick")).write(tmp_path)
    command = [host_compiler(), "-xc++", "-fsyntax-only", *WARNINGS, tmp_path / "words.c"]
    built = subprocess.run(command, capture_output=True, text=True)
    if "cc1plus" in built.stderr and "cannot execute" in built.stderr:
        pytest.skip("there is no C++ compiler")
    assert built.returncode == 0, built.stderr


@every_codec
def test_verification_notices_one_wrong_bit(codec):
    encoding = encode_anyway(WordList.of(wordlike(200, length=6)), codec, 100, effort="quick")
    verify(AVR.library(encoding))
    stream = max(encoding.tables, key=lambda table: table.size)
    values = list(stream.values)
    values[len(values) // 2] ^= 1
    damaged = dataclasses.replace(stream, values=values)
    tables = [damaged if table is stream else table for table in encoding.tables]
    with pytest.raises(WrongWordError):
        verify(AVR.library(dataclasses.replace(encoding, tables=tables)), quick=True)


def test_a_quick_check_notices_any_wrong_word():
    """The encoding claims a word that its C lacks, where no call but the cursor's is made."""
    encoding = encode_anyway(WordList.of(wordlike(2_000)), "front_coded", 100)
    order = list(encoding.order)
    order[3] += "a"
    claimed = dataclasses.replace(encoding, words=WordList.of(order), order=order)
    with pytest.raises(WrongWordError, match="words_next"):
        verify(dataclasses.replace(AVR.library(encoding), encoding=claimed), quick=True)


def test_verification_notices_a_library_that_holds_too_much():
    whole = encode_anyway(WordList.of(["cat", "cow", "dog"]), "raw", 100)
    decoder = whole.decoder.replace("return difference == 0;", "return true;")
    with pytest.raises(WrongWordError, match="words_contains"):
        verify(AVR.library(dataclasses.replace(whole, decoder=decoder)))


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("*index = search.number;", "*index = search.number / 2;", "words_find"),
        ("|| is_word(key, length);", ";", "words_has_prefix"),
        ("cursor->length && is_word", "false && is_word", "too seldom"),
        ("reader->word += length;", "reader->word = END_OF_SORTED;", "too seldom"),
    ],
)
def test_verification_notices_a_fault_in_the_other_functions(right, wrong, complaint):
    library = AVR.library(encode_anyway(WordList.of(["cat", "cats", "cow", "dog"]), "raw", 100))
    assert right in library.source
    with pytest.raises(WrongWordError, match=complaint):
        verify(dataclasses.replace(library, source=library.source.replace(right, wrong)))
