"""Which words hangman takes, and how it stores their levels."""

import random
from functools import partial
from itertools import product

import pytest

from wordkiln.core.errors import UserError
from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.checks import check_lengths
from wordkiln.stages.firmware.hangman import LEVELS, Hangman, offered
from wordkiln.words.language import Language, load_language, read_language


def test_length_is_counted_in_cells():
    check_lengths(["a", "ñ" * 16, "ẹ́" * 16], Hangman.lengths, "mine")
    with pytest.raises(UserError, match=f"1 with more than 16 letters, such as '{'b' * 17}'"):
        check_lengths(["a", "b" * 17], Hangman.lengths, "mine")


def test_a_phrase_that_max_length_would_keep_is_not_refused():
    check_lengths(["a b c d e f g h i j"], Hangman.lengths, "mine")


@pytest.mark.parametrize("game", [partial(Hangman, {}), partial(Anagram, ())])
def test_a_letter_of_several_characters_is_left_out_until_the_alphabet_lacks_it(game, tmp_path):
    def why_left_out(word, alphabet):
        (tmp_path / "hr.yaml").write_text(f"alphabet: [{alphabet}]")
        return game(read_language(tmp_path / "hr.yaml")).why_left_out(word)

    assert "'nj' is one letter" in why_left_out("konj", "j, k, n, nj, o")
    assert why_left_out("oko", "j, k, n, nj, o") is None
    assert why_left_out("konj", "j, k, n, o") is None


def test_only_hangman_takes_a_space():
    assert Hangman({}).why_left_out("red fox") is None
    assert "Hangman takes phrases" in Anagram().why_left_out("red fox")


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("snake_case", "uses '_' as a mark"),
        ("1-2-3", "no letter to guess"),
        ("àâçéèê", "needs 9 glyphs"),
        ("слово", "no shape for 'с'"),
        ("pomme de terre cuite", "takes 20 cells, and a row has 16"),
    ],
)
def test_a_word_is_left_out_with_its_reason(word, reason):
    assert reason in Hangman({}, load_language("fr")).why_left_out(word)


def test_a_word_is_left_out_if_the_letter_that_reveals_it_cannot_be_offered():
    language = Language("xx", "a mixture", letters="abж", plays_as={"z": "ж"})
    assert "no shape for 'ж'" in Hangman({}, language).why_left_out("baz")


@pytest.mark.parametrize(
    ("language", "needed", "letters"),
    [
        ("sv", "aö", "abcdefghijklmnopqrstuvwxyzåäö"),
        ("tr", "wéı", "abcçdeéfgğhıijklmnoöprsştuüvyzw"),
        (None, "ŋþñéèb", "abcdeèéfghijklmnñopqrstþuvwxyzŋ"),
    ],
)
def test_other_letters_follow_their_plain_form(language, needed, letters):
    assert "".join(offered(needed, load_language(language))) == letters


def test_trimming_may_empty_a_level():
    game = Hangman({"cat": "easy", "dog": "easy", "emu": "medium", "yak": "hard"})
    assert game.library(WordList.of(["yak", "cat"])).subsets == {"easy": ("cat",), "hard": ("yak",)}


@pytest.mark.slow
def test_the_levels_take_under_1_7_bits_a_word():
    luck = random.Random(1)
    tiers = {"".join(word): luck.choice(LEVELS) for word in product("abcdefgh", repeat=4)}
    words = WordList.of(tiers)
    plain, with_levels = (
        encode(each, "raw", 100) for each in (words, Hangman(tiers).library(words))
    )
    assert 1.5 < 8 * (with_levels.data_bytes - plain.data_bytes) / len(words) < 1.7
