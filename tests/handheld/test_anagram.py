from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordkiln.core.errors import UserError
from wordkiln.handheld.anagram.game import Anagram, avoided
from wordkiln.handheld.settings import remedies_for_build, remedies_for_words

strings = st.sets(st.text("ab", min_size=3, max_size=4), max_size=20)


@given(strings, strings)
def test_avoided_agrees_with_trying_every_order(words, offensive):
    words.add("xyz")
    orders = {word: set(map("".join, permutations(word))) for word in words}
    unsettable = {word for word in words if orders[word] <= words | offensive}
    rude = set().union(*orders.values()) & (offensive - words)
    assert avoided(words, offensive) == sorted(unsettable | rude)


def test_a_list_with_nothing_to_set_is_refused():
    with (
        pytest.raises(UserError, match=r"^firmware\.dictionary: .*no word to set"),
        remedies_for_build("auto"),
    ):
        avoided(["aaa", "eel", "ele", "lee"], [])


@pytest.mark.parametrize(
    ("word", "remedy"),
    [("ox", "min_length to 3"), ("a" * 17, "max_length to 16")],
)
def test_an_unplayable_word_is_named_with_the_remedy(word, remedy):
    with (
        pytest.raises(UserError, match=rf"'{word}'.* dictionaries\.mine\.{remedy}"),
        remedies_for_words("mine"),
    ):
        Anagram().check_words(["fox", "a" * 16, word])
