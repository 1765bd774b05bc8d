import re
from collections import Counter

import pytest

from tests.library.codecs.lists import noise, wordlike
from wordkiln.core.errors import UserError
from wordkiln.library.choose import DEFAULT_MAX_LOOKUP_MS, EFFORTS, encode, encode_anyway
from wordkiln.library.codecs.catalog import CODECS
from wordkiln.library.codecs.neural.gradients import learn
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.targets.catalog import TARGETS
from wordkiln.library.targets.js.codecs.neural.gradients import add_gradients
from wordkiln.stages.compression.settings import max_lookup_ms
from wordkiln.stages.schemas import load_schema

CYCLES_PER_MS = 16_000


@pytest.mark.parametrize(("count", "limit"), [(5, 100), (120, 100), (400, 100), (200, 0.5)])
def test_auto_gives_the_least_flash_of_all_codecs_within_the_limit(count, limit):
    words = WordList.of(wordlike(count))
    costs = [encode_anyway(words, codec, limit).predicted for codec in CODECS]
    least = min(cost.flash_bytes for cost in costs if cost.lookup_cycles <= limit * CYCLES_PER_MS)
    chosen = encode(words, "auto", limit).predicted
    assert chosen.flash_bytes == least
    assert chosen.lookup_cycles <= limit * CYCLES_PER_MS


@pytest.mark.parametrize("target", ["avr", pytest.param("js", marks=pytest.mark.slow)])
def test_the_quick_effort_trains_far_less_for_nearly_the_same_size(target, monkeypatch):
    sizes, visits = {}, Counter()

    def count(name, real, visited):
        def counting(*arguments):
            visits[effort] += len(arguments[visited])
            return real(*arguments)

        monkeypatch.setattr(name, counting)

    count("wordkiln.library.codecs.neural.training.learn", learn, 3)
    count("wordkiln.library.targets.js.codecs.neural.training.add_gradients", add_gradients, 1)
    for effort in EFFORTS:
        encoding = encode(WordList.of(wordlike(200)), "neural", 100, TARGETS[target], effort)
        sizes[effort] = encoding.predicted.flash_bytes
    assert 0 < visits["quick"] < visits["best"] / 3
    assert sizes["quick"] < 1.05 * sizes["best"]


def test_an_unknown_effort_is_refused():
    with pytest.raises(UserError, match=r"no effort 'fast'\. Give quick or best"):
        encode(WordList.of(["a"]), "raw", 100, effort="fast")


def test_a_tiny_list_is_not_trained_on(monkeypatch):
    monkeypatch.setattr(
        "wordkiln.library.codecs.neural.codec.fit_model", lambda *_: pytest.fail("trained")
    )
    assert encode(WordList.of(wordlike(30)), "auto", 100).codec == "raw"


def test_skipping_the_training_cannot_lose():
    smallest = encode_anyway(WordList.of(["a"]), "neural", 100)
    assert smallest.predicted.flash_bytes >= CODECS["neural"].least_flash_bytes(AVR.machine)


@pytest.mark.parametrize("codec", ["auto", "fast"])
def test_an_impossible_limit_names_one_that_works(codec):
    words = WordList.of(wordlike(100))
    with pytest.raises(UserError, match=r"max_lookup_ms is 0\.001") as refusal:
        encode(words, codec, 0.001)
    needed = float(re.search(r"needs ([\d.]+) ms", str(refusal.value))[1])
    assert encode(words, codec, needed).predicted.lookup_cycles <= needed * CYCLES_PER_MS


def test_an_unknown_codec_suggests_the_nearest():
    with pytest.raises(UserError, match="Did you mean 'delta_reversed'"):
        encode(WordList.of(["a"]), "delta-reversed", 100)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ([], "has no words"),
        (["a" * 65], "a word of 65 letters"),
        (map(str, range(250_001)), "250,001 words"),
    ],
    ids=["empty", "length", "count"],
)
def test_lists_past_the_limits_are_refused(words, complaint):
    with pytest.raises(UserError, match=f"^mine.txt .*{complaint}"):
        WordList.of(words, "mine.txt")


def test_the_fast_codec_learns_from_context():
    """Each letter fixes the next, so the tails should cost next to nothing."""
    starts = noise(3000, "abcdefghijklmnop", 4, 4)
    chains = [start + "abcdefghijklmnopabcdefg".partition(start[-1])[2][:7] for start in starts]
    short, long = (encode_anyway(WordList.of(words), "fast", 5) for words in (starts, chains))
    assert long.data_bytes < short.data_bytes + len(starts) / 3


def test_the_workflow_knows_the_same_codecs_and_default():
    assert load_schema("firmware.yaml")["properties"]["codec"]["enum"] == ["auto", *CODECS]
    assert max_lookup_ms({"compression": None}) == DEFAULT_MAX_LOOKUP_MS


def test_reversed_words_find_prefixes_in_a_copy_or_else_with_a_warning(caplog):
    few, many = (WordList.of(wordlike(count)) for count in (300, 4_000))
    scanned, copied = (encode(few, "delta_reversed", limit).predicted for limit in (100, 2))
    assert copied.max_cycles <= 2 * CYCLES_PER_MS < scanned.prefix_max_cycles
    assert copied.prefix_flash_bytes > scanned.prefix_flash_bytes + 1_000
    assert not caplog.text
    assert encode(many, "delta_reversed", 2).predicted.lookup_cycles <= 2 * CYCLES_PER_MS
    assert "a search for a prefix may take" in caplog.text
