import hashlib
import lzma
import os
import subprocess
import sys
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import pytest

from tests.library.codecs.neural.samples import LISTS, inflected, untrained
from wordkiln.library.codecs.neural import gradients
from wordkiln.library.codecs.neural.codec import NeuralEncoder
from wordkiln.library.codecs.neural.examples import Examples, from_training
from wordkiln.library.codecs.neural.spelling import Alphabet
from wordkiln.library.codecs.neural.stems import Stems
from wordkiln.library.codecs.neural.training import new_learner
from wordkiln.library.codecs.neural.trie import build_trie
from wordkiln.library.codecs.verify import verify
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR

USUAL_CYCLES = 1_600_000


def spelt(words):
    spelling = Alphabet.of(words).spell(words)
    rows = zip(spelling.letters.tolist(), spelling.lengths, strict=True)
    return spelling, {tuple(letters[:length]) for letters, length in rows}


@pytest.mark.parametrize("name", LISTS)
def test_the_trie_is_the_sorted_prefixes(name):
    spelling, words = spelt(WordList.of(LISTS[name]))
    prefixes = sorted({word[:length] for word in words for length in range(len(word) + 1)})
    trie = build_trie(Stems.of(spelling))
    assert trie.depth.tolist() == list(map(len, prefixes))
    assert trie.is_word.tolist() == [prefix in words for prefix in prefixes]
    for node, prefix in enumerate(prefixes):
        assert not node or (*prefixes[trie.parent[node]], trie.letter[node]) == prefix
        letters = [other[-1] for other in prefixes[1:] if other[:-1] == prefix]
        assert trie.children[node] == sum(1 << letter for letter in letters)
        assert trie.first_child[node] == min(letters, default=-1)
        assert trie.last_child[node] == max(letters, default=-1)


def plain_bits(weights, shape, endings):
    """The cost of some stems and their endings, under the same network with nothing rounded."""
    words = set(endings)

    def bits(sums, column, answer):
        return np.logaddexp2(0, (-1 if answer else 1) * sums[column] / 256 / 3)

    def visit(prefix, sums, has_sibling):
        below = {word[len(prefix)] for word in words - {prefix} if word[: len(prefix)] == prefix}
        total = 0
        if not shape.fixed_length:
            total += bits(sums, shape.end_column, prefix in words)
            if prefix in words:
                for ending in range(shape.endings):
                    makes_word = endings[prefix] >> ending & 1
                    total += bits(sums, shape.ending_column + ending, makes_word)
                    sums = sums + 63 * weights[shape.ending_row + ending] * makes_word
                total += bits(sums, shape.children_column, bool(below))
                sums = sums + 63 * weights[shape.word_row] * bool(below)
        for letter in range(max(below, default=-1) + 1):
            if letter < shape.letters - 1:
                total += bits(sums, shape.letter_column + letter, letter in below)
            if letter in below:
                inputs = weights[shape.letter_row + letter] + weights[shape.depth_row + len(prefix)]
                levels = np.maximum(0, (sums + 63 * inputs)[: shape.units] / 256 - 0.5)
                total += visit(
                    (*prefix, letter), levels @ weights[: shape.units], letter < max(below)
                )
                sums = sums + 63 * weights[shape.sibling_row] * (letter == min(below) < max(below))
        return total + (bits(sums, shape.sibling_column, has_sibling) if prefix else 0)

    return visit((), np.zeros(shape.columns), False)


@pytest.mark.parametrize(
    ("texts", "rules"),
    [
        ("ab abc abd b ba cab cad dab", []),
        ("aab aac abd cab dcc", []),
        ("ab abc abd abba b ba bc bd cab cad cabc cabd dab dabc", ["-0+c", "-0+d", "-1+d"]),
    ],
)
def test_the_gradient_is_the_slope_of_the_cost(texts, rules):
    words = WordList.of(texts.split())
    model = untrained(words, 8, rules=rules)
    stems = Stems.of(spelt(words)[0], model.endings)
    letters = dict(zip(map(tuple, stems.spelling.spelt()), stems.endings, strict=True))
    shape, weights = model.network.shape, model.network.weights // 2
    slopes = np.zeros(weights.shape)
    for place in zip(*np.nonzero(shape.stored()), strict=True):
        nudge = np.zeros(weights.shape)
        nudge[place] = 0.01
        above, below = (plain_bits(weights + way * nudge, shape, letters) for way in (1, -1))
        slopes[place] = (above - below) / 0.02

    learner = new_learner(weights, np.zeros(weights.shape, bool), shape)
    examples = Examples.of(build_trie(stems), shape)
    gradients.learn(learner, shape, examples, np.zeros(1, np.int64), 0.0, 0)
    mean = from_training(learner.mean, shape)
    found = mean / (1 - gradients.BETA_1) / (3 * 256 * gradients.CERTAIN)
    for rows in (
        slice(shape.units),
        slice(shape.units, shape.letter_row),
        slice(shape.letter_row - max(1, shape.endings), shape.letter_row),
        slice(shape.letter_row, None),
    ):
        assert np.linalg.norm((found - slopes)[rows]) < 0.2 * np.linalg.norm(slopes[rows])


def xz_bytes(words):
    pairs = pairwise(["", *words])
    shared = [sum(map(old.startswith, accumulate(new))) for old, new in pairs]
    text = "".join(
        f"{chr(48 + skip)}{word[skip:]}" for skip, word in zip(shared, words, strict=True)
    )
    return len(lzma.compress(text.encode(), preset=9 | lzma.PRESET_EXTREME))


def digest():
    encoding = NeuralEncoder()(WordList.of(inflected(100)), 200_000, AVR.machine)
    return hashlib.sha256(b"".join(bytes(table.values) for table in encoding.tables)).hexdigest()[
        :16
    ]


def test_a_trained_model_beats_xz():
    words = WordList.of(inflected(400))
    encoding = NeuralEncoder()(words, USUAL_CYCLES, AVR.machine)
    verify(AVR.library(encoding))
    assert encoding.predicted.max_cycles <= USUAL_CYCLES
    assert encoding.data_bytes < 0.8 * xz_bytes(words.words)


def test_a_library_that_nearly_fills_the_chip_is_trained_for_longer():
    words = WordList.of(inflected(100))
    usual = NeuralEncoder()(words, USUAL_CYCLES, AVR.machine).predicted.flash_bytes
    full = replace(AVR.machine, flash_bytes=usual)
    assert NeuralEncoder()(words, USUAL_CYCLES, full).predicted.flash_bytes < usual


def test_an_impossible_limit_still_gives_a_library():
    encoding = NeuralEncoder()(WordList.of(inflected(20)), 100, AVR.machine)
    verify(AVR.library(encoding))
    assert encoding.constants["UNITS"] == 4


def test_training_gives_the_same_bytes_on_every_machine():
    """Change the digest only along with the training or the format."""
    assert digest() == "de57cb8409d8db0e"


@pytest.mark.slow
def test_training_gives_the_same_bytes_with_no_vector_extensions(tmp_path):
    script = "from tests.library.codecs.neural.test_training import digest; print(digest())"
    settings = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    other = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[4], env=os.environ | settings
    )
    assert other.decode().strip() == digest()
