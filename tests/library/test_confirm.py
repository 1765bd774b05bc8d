"""A compiler that is slower than any that the prices know of."""

from dataclasses import replace

import pytest

from tests.library.codecs.lists import wordlike
from wordkiln import embed_words
from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr import rig
from wordkiln.library.targets.avr.target import AVR
from wordkiln.stages.compression.comparison import confirmed_choice

WORDS = wordlike(300)


@pytest.fixture
def unoptimised(with_avr_tools, monkeypatch):
    monkeypatch.setattr(rig, "FLAGS", (*rig.FLAGS, "-O0"))


@pytest.mark.parametrize(("codec", "asked", "kept"), [("raw", 1, 1), ("fast", 100, 5)])
def test_embed_encodes_again(unoptimised, caplog, codec, asked, kept):
    library = embed_words(WORDS, codec=codec, max_lookup_ms=asked)
    assert "Encoding it again" in caplog.text
    assert library.slowest_measured_ms <= library.slowest_call_ms <= kept
    assert library.data_bytes > encode(WordList.of(WORDS), codec, asked).data_bytes


def test_the_pipeline_encodes_again(unoptimised):
    words = WordList.of(WORDS).with_subset("some", WORDS[::30])
    first = encode(words, "raw", 2)
    encoding, row = confirmed_choice(first, 2, replace(AVR, codecs={"raw": AVR.codecs["raw"]}))
    assert encoding.words.subsets == words.subsets
    assert encoding.data_bytes == row["data_bytes"] != first.data_bytes
    assert row["get_max_cycles"] <= row["subset_max_cycles"] <= 2 * 16_000


def test_what_cannot_be_made_quick_enough_is_not_written(unoptimised, embed, tmp_path):
    limit = encode(WordList.of(["cat"]), "raw", 100).predicted.max_cycles / 16_000
    status, said = embed("cat", "--codec", "raw", "--max-lookup-ms", str(limit))
    assert status
    assert "cannot be made quick enough" in said
    assert not (tmp_path / "my lib").exists()


def test_a_library_within_its_limit_is_the_same_with_and_without_tools(with_avr_tools):
    library = embed_words(WORDS, codec="raw", max_lookup_ms=1)
    assert library.time_measured
    assert library.source == AVR.library(encode(WordList.of(WORDS), "raw", 1)).source
