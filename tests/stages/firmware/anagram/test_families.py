import random
from itertools import permutations
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordkiln.core.errors import UserError
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.anagram.families import families, rude_texts
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.anagram.scramble_filter import smallest_filter
from wordkiln.stages.firmware.checks import check_lengths
from wordkiln.stages.firmware.game import NoWordToSetError
from wordkiln.words.language import load_language

strings = st.sets(st.text("ab", min_size=3, max_size=4), max_size=20)


@given(strings, strings, strings)
def test_families_agree_with_trying_every_order(words, offensive, accepted):
    found = families(words, offensive, accepted)
    assert sorted(word for family in found for word in family.words) == sorted(words)
    for family in found:
        orders = set(map("".join, permutations(min(family.words))))
        assert family.words == orders & words
        assert family.offensive == orders & offensive - words
        assert family.extra_answers == orders & accepted - offensive - words
        assert sorted(family.scrambles()) == sorted(orders - words - offensive - accepted)
        assert family.scramble_count == len(orders - words - offensive - accepted)


def test_thirty_offensive_scrambles_take_a_few_bytes():
    luck = random.Random(1)
    words = ["".join(luck.sample(ascii_lowercase, 9)) for _ in range(500)]
    offensive = [word[::-1] for word in words[:30]]
    screen, _ = smallest_filter(families(words, offensive))
    assert all(map(screen.stops, offensive))
    assert screen.size <= 8


def test_the_filter_grows_until_each_word_keeps_its_only_scramble():
    pairs = list(permutations("abcdefgh", 2))
    screen, _ = smallest_filter(
        families([a + a + b for a, b in pairs], [a + b + a for a, b in pairs])
    )
    assert all(screen.stops(a + b + a) and not screen.stops(b + a + a) for a, b in pairs)


def test_rude_words_are_sought_with_any_accents_where_some_word_has_their_letters():
    found = families(["típula", "púlpito", "tapú", "cono", "ñu"])
    assert {"púta", "púto"} <= (texts := rude_texts(found, load_language("es")))
    assert not {"coño", "puto"} & texts


def test_a_word_keeps_its_only_scramble_though_that_is_part_of_a_rude_word():
    found = families(["fuu", "uuf", "fuucks"])
    screen, _ = smallest_filter(found, rude=["kufu"])
    assert screen.stops("uckufu")
    assert not screen.stops("ufu")


def test_a_list_with_nothing_to_set_is_refused():
    with pytest.raises(NoWordToSetError, match="no word to set"):
        Anagram(accepted=["ele", "lee"]).headers(WordList.numbered(["aaa", "eel"]))


@pytest.mark.parametrize(
    ("word", "remedy"),
    [("ox", "min_length to 3"), ("a" * 17, "max_length to 16")],
)
def test_an_unplayable_word_is_named_with_the_remedy(word, remedy):
    with pytest.raises(UserError, match=rf"'{word}'.* dictionaries\.mine\.{remedy}"):
        check_lengths(["fox", "a" * 16, word], Anagram.lengths, "mine")
