import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.library.codecs.checks import STRICT
from tests.library.codecs.neural.plain_decoder import assert_round_trip
from tests.library.codecs.neural.samples import (
    LISTS,
    NO_LIMIT,
    SIXTY_FOUR,
    inflected,
    scrambled,
    untrained,
)
from wordkiln.library.codecs.neural.codec import encode_with
from wordkiln.library.codecs.verify import HostLibrary
from wordkiln.library.codecs.word_list import MAX_LENGTH, WordList
from wordkiln.library.targets.avr.target import AVR


@pytest.mark.parametrize("name", LISTS)
def test_the_c_and_the_manual_agree_on_any_network(name, tmp_path):
    words = WordList.of(LISTS[name])
    encoding = encode_with(untrained(words, 12), words, 200_000, AVR.machine)
    assert_round_trip(encoding, words)
    HostLibrary(AVR.library(encoding), tmp_path, STRICT).check()


@settings(max_examples=60)
@given(
    texts=st.sets(st.text("abé", min_size=1, max_size=5), min_size=1, max_size=40),
    max_cycles=st.sampled_from([1, 30_000, NO_LIMIT]),
    seed=st.integers(0, 99),
)
def test_any_small_list_comes_back(texts, max_cycles, seed):
    words = WordList.of(texts)
    assert_round_trip(encode_with(untrained(words, 4, seed), words, max_cycles, AVR.machine), words)


def test_a_block_holds_no_more_words_or_bytes_than_its_header_can_say():
    cheap = WordList.of(f"{number:010b}" for number in range(1024))
    model = untrained(cheap, 4)
    model.network.weights[:] = 0
    assert_round_trip(encode_with(model, cheap, NO_LIMIT, AVR.machine), cheap)
    dear = WordList.of(scrambled(40, SIXTY_FOUR, 32, 32))
    assert_round_trip(encode_with(untrained(dear, 16), dear, NO_LIMIT, AVR.machine), dear)


def test_a_word_that_the_network_gets_wrong_at_every_turn_still_fits_a_block():
    words = WordList.of(scrambled(3, SIXTY_FOUR, MAX_LENGTH, MAX_LENGTH))
    model = untrained(words, 4)
    model.network.weights[model.network.shape.stored()] = 0x55
    assert_round_trip(encode_with(model, words, NO_LIMIT, AVR.machine), words)


def test_a_tighter_limit_is_met_with_more_blocks():
    words = WordList.of(inflected(300))
    model = untrained(words, 8)
    limits = (1_000_000, 180_000, 120_000)
    encodings = [encode_with(model, words, limit, AVR.machine) for limit in limits]
    for encoding, limit in zip(encodings[1:], limits[1:], strict=True):
        assert 0.85 * limit < encoding.predicted.max_cycles <= limit
    blocks = [len(encoding.block_starts) for encoding in encodings]
    assert blocks[0] < blocks[1] < blocks[2]


@pytest.mark.parametrize(("name", "reads_text"), [("a few accents", True), ("greek", False)])
def test_utf8_is_coded_as_it_is_only_where_long_letters_are_rare(name, reads_text):
    words = WordList.of(LISTS[name])
    assert encode_with(untrained(words, 4), words, NO_LIMIT, AVR.machine).reads_text == reads_text


def test_an_accent_in_a_shared_prefix_counts_once():
    words = WordList.of("déé" + word for word in LISTS["inflected"])
    assert encode_with(untrained(words, 4), words, NO_LIMIT, AVR.machine).reads_text


@pytest.mark.parametrize("name", ["one length", "inflected", "greek"])
def test_a_model_encodes_a_part_of_its_list(name):
    model = untrained(WordList.of(LISTS[name]), 8)
    for part in (LISTS[name][::3], LISTS[name][:1]):
        words = WordList.of(part)
        assert_round_trip(encode_with(model, words, 200_000, AVR.machine), words)


@pytest.mark.parametrize(
    ("name", "word"),
    [("one length", "abc"), ("one length", "abcdef"), ("inflected", "z"), ("greek", "\x01")],
)
def test_a_model_refuses_what_it_has_no_weights_for(name, word):
    with pytest.raises(ValueError, match="not trained on"):
        encode_with(
            untrained(WordList.of(LISTS[name]), 4), WordList.of([word]), NO_LIMIT, AVR.machine
        )
