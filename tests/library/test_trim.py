import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.codecs.lists import wordlike
from wordkiln.core.errors import UserError
from wordkiln.library.choose import encode, encoder_for_trimming
from wordkiln.library.codecs.encoding import Cost, Encoding, FlashTable
from wordkiln.library.codecs.verify import verify
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.trim import commonest_first, trim
from wordkiln.words.tables import DICTIONARY

MANY = [f"{number:05}" for number in range(40_000)]


def over(limit):
    return lambda encoding: encoding.predicted.flash_bytes - limit


def sized_by(data_bytes, calls):
    """A codec whose size is a given function of the number of words."""

    def codec(words):
        calls.append(len(words))
        table = FlashTable("DATA", 1, bytes(data_bytes(len(words))), "")
        return Encoding("model", words, words.words, [table], "", Cost(table.size + 2000, 0, 0, 0))

    return codec


def like_training(count):
    return round(7.6 * count**0.85) + random.Random(count).randrange(20)


def row(word, **columns):
    return dict.fromkeys(DICTIONARY.schema.names) | {"word": word, **columns}


def test_order_is_by_count_then_zipf_then_scowl_size():
    rows = [
        row("top", count=9, scowl_size=70, source="scowl"),
        row("known", count=2, scowl_size=35, source="scowl"),
        row("tied", count=2, scowl_size=50, source="scowl"),
        row("mine", zipf=0, source="w.txt"),
        row("puppy", zipf=4.1, scowl_size=35, source="scowl"),
        row("hund", zipf=4, source="lexicon"),
        row("byte", zipf=3.1, scowl_size=10, source="scowl"),
    ]
    assert commonest_first(rows[::-1]) == [each["word"] for each in rows]


def test_ties_fall_evenly_over_the_alphabet_whatever_the_order_given():
    ranked = commonest_first(map(row, MANY[:2000]))
    assert ranked == commonest_first(map(row, MANY[:2000][::-1]))
    assert all(450 < kept < 550 for kept in Counter(word[1] for word in ranked[:1000]).values())


@given(st.integers(2010, 2450), st.integers(1, 9))
def test_a_short_list_keeps_exactly_the_most_that_fit(limit, word_bytes):
    trimmed = trim(MANY[:300], sized_by(lambda count: word_bytes * count, []), over(limit))
    most = min(300, (limit - 2000) // word_bytes)
    assert trimmed.encoding.words.words == tuple(MANY[:most])
    assert trimmed.dropped == MANY[most:300]


@pytest.mark.parametrize("count", [16_698, 40_000])
@pytest.mark.parametrize("limit", [9_000, 27_100, 28_600, 50_000])
def test_a_long_list_takes_few_tries_and_wastes_little(count, limit):
    calls = []
    trimmed = trim(MANY[:count], sized_by(like_training, calls), over(limit))
    most = min(count, ((limit - 2000) / 7.6) ** (1 / 0.85))
    assert trimmed.encoding.predicted.flash_bytes <= limit
    assert len(trimmed.encoding.words) >= 0.994 * most
    assert len(calls) <= 7  # bisection takes 14


def test_a_list_that_fits_is_encoded_once_and_kept_whole():
    calls = []
    assert trim(MANY[:9000], sized_by(like_training, calls), over(30_000)).dropped == []
    assert calls == [9000]


def test_no_room_for_one_word():
    with pytest.raises(UserError, match="Even one word"):
        trim(MANY[:500], sized_by(like_training, []), over(100))


def test_with_a_real_codec():
    ranked = commonest_first(row(word, count=n) for n, word in enumerate(wordlike(2000)))
    trimmed = trim(ranked, lambda words: encode(words, "delta_reversed", 100), over(4000))
    assert 3980 <= trimmed.encoding.predicted.flash_bytes <= 4000
    assert trimmed.encoding.words.words == WordList.of(ranked[: -len(trimmed.dropped)]).words


def test_dropping_a_few_words_takes_one_training(monkeypatch):
    from wordkiln.library.codecs.neural import codec

    trainings, fit_model = [], codec.fit_model
    monkeypatch.setattr(codec, "fit_model", lambda *a: trainings.append(a) or fit_model(*a))
    ranked = [*commonest_first(map(row, wordlike(300))), "longestandrarést"]
    encoder = encoder_for_trimming("neural", 100, effort="quick")
    limit = encoder(WordList.of(ranked)).predicted.flash_bytes - 10
    trimmed = trim(ranked, encoder, over(limit))
    assert len(trainings) == 1
    assert 0 < len(trimmed.dropped) < 30
    assert trimmed.encoding.predicted.flash_bytes <= limit
    verify(AVR.library(trimmed.encoding))
