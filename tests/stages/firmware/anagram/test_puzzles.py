"""The C that deals and judges, against trying every order of each word's letters."""

import ctypes
import random
from itertools import permutations

import pytest

from tests.stages.firmware.host import compile_logic
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.display.font import letters_of
from wordkiln.words.language import NO_LANGUAGE, load_language
from wordkiln.words.rude import rude_spellings


class Puzzles:
    """The functions of puzzle.h, over text."""

    def __init__(self, folder, words, accepted=(), offensive=(), language=NO_LANGUAGE):
        self.c = ctypes.CDLL(compile_logic(Anagram(offensive, language, accepted), words, folder))
        self.c.puzzle_is_solved_by.restype = ctypes.c_bool
        self.c.text_to_utf8.restype = ctypes.c_char_p

    def _text(self, name):
        cells = ctypes.byref(ctypes.c_char.in_dll(self.c, name))
        buffer = ctypes.create_string_buffer(128)
        return self.c.text_to_utf8(cells, buffer).decode()

    def deal(self, count):
        """Each word with its scramble. `solves` is about the latest."""
        for _ in range(count):
            self.c.puzzle_next()
            yield self._text("puzzle_word"), self._text("puzzle_scramble")

    def solves(self, text):
        buffer = ctypes.create_string_buffer(text.encode(), 128)
        self.c.text_to_cells(buffer)
        return self.c.puzzle_is_solved_by(buffer)


def orders(word):
    return set(map("".join, permutations(letters_of(word))))


def shuffled(word, luck):
    letters = letters_of(word)
    return "".join(luck.sample(letters, len(letters)))


@pytest.mark.parametrize(
    ("alphabet", "lengths"),
    [("abcde", [3]), ("abcdefg", [5]), ("abcdef", [3, 4, 6]), ("anñéßẹ́o", [3, 4, 5])],
)
def test_just_the_accepted_orders_are_right(tmp_path, alphabet, lengths):
    luck, letters = random.Random(1), letters_of(alphabet)
    words = {"".join(luck.choices(letters, k=luck.choice(lengths))) for _ in range(60)}
    accepted = {shuffled(word, luck) for word in luck.choices(sorted(words), k=70)}
    offensive = {shuffled(word, luck) for word in luck.choices(sorted(words), k=12)}
    right = words | accepted - offensive
    settable = {word for word in words if orders(word) - right - offensive}
    puzzles = Puzzles(tmp_path, words, accepted, offensive)

    dealt = set()
    for word, _ in puzzles.deal(len(settable)):
        dealt.add(word)
        assert set(filter(puzzles.solves, orders(word))) == orders(word) & right
    assert dealt == settable
    for word, scramble in puzzles.deal(30 * len(settable)):
        assert sorted(letters_of(scramble)) == sorted(letters_of(word))
        assert scramble not in right | offensive


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "this hits glass loop snug tilt assistant sixteen unconstitutional"),
        ("es", "tapó túpac lúcido cómico cañón niñoco pingüino"),
        ("pt", "suco cura lúcido açúcar"),  # it has rude words of two letters
    ],
)
def test_no_scramble_holds_a_rude_word_anywhere(tmp_path, code, words):
    language, words = load_language(code), words.split()
    rude = rude_spellings(language)

    def is_rude(text):
        return rude.is_in(language.letters_of(text))

    luck = random.Random(4)
    assert any(is_rude(shuffled(word, luck)) for word in words * 20)
    dealt = set(Puzzles(tmp_path, words, language=language).deal(5_000))
    assert {word for word, _ in dealt} == set(words)
    assert [scramble for _, scramble in dealt if is_rude(scramble)] == []


def test_thousands_of_answers_of_any_length_are_found_in_their_blocks(tmp_path):
    luck = random.Random(2)
    words = {"".join(luck.choices("abcdefghij", k=luck.randint(6, 16))) for _ in range(700)}
    answers = {
        word: [shuffled(word, luck) for _ in range(luck.randrange(7))] for word in sorted(words)
    }
    accepted = {answer for each in answers.values() for answer in each}
    puzzles = Puzzles(tmp_path, words, accepted)
    assert len(accepted) > 2000
    assert "EXTRA_BLOCK_STARTS" in (tmp_path / "accepted.h").read_text()

    for word, _ in puzzles.deal(len(words)):
        assert all(map(puzzles.solves, answers[word]))
        for answer in answers[word][:1]:
            for near in (answer[1] + answer[0] + answer[2:], answer[:-2] + answer[:-3:-1]):
                assert puzzles.solves(near) == (near in accepted or near in words)


def test_an_answer_that_shares_runs_of_letters_costs_less():
    luck = random.Random(3)
    words = WordList.numbered("".join(luck.sample("abcdefghijklmnop", 9)) for _ in range(200))

    def cost(answers):
        return (
            Anagram(accepted=answers).headers(words).data_bytes
            - Anagram().headers(words).data_bytes
        )

    any_order = cost([shuffled(word, luck) for word in words.words])
    assert any_order < 200 * 3
    assert cost([word[4:] + word[:4] for word in words.words]) < any_order / 2
