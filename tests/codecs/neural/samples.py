"""Word lists and networks for the tests."""

import random
from string import ascii_lowercase

import numpy as np

from wordkiln.codecs.neural.codec import Model
from wordkiln.codecs.neural.network import WEIGHT_PAIRS, Network, Shape
from wordkiln.codecs.neural.spelling import Alphabet
from wordkiln.codecs.word_list import MAX_LENGTH, WordList

GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
SIXTY_FOUR = "".join(map(chr, range(0x4E00, 0x4E40)))
NO_LIMIT = 2**53


def inflected(stems, seed=0):
    """A toy language, with enough pattern for a network to learn."""
    rng = random.Random(seed)
    words = set()
    for _ in range(stems):
        syllables = rng.randint(1, 3)
        stem = "".join(rng.choice("bdgklmnprst") + rng.choice("aeiou") for _ in range(syllables))
        words |= {stem + ending for ending in rng.choice([("", "s"), ("n", "ned", "ning")])}
    return sorted(words)


def scrambled(count, alphabet, shortest, longest):
    rng = random.Random(count)
    return ["".join(rng.choices(alphabet, k=rng.randint(shortest, longest))) for _ in range(count)]


LISTS = {
    "one word": ["a"],
    "prefixes": ["a" * length for length in range(1, 33)],
    "one length": scrambled(90, ascii_lowercase, 5, 5),
    "inflected": inflected(40),
    "a few accents": [*inflected(30), "café", "cafés", "naïve", "€"],
    "greek": scrambled(50, GREEK, 1, 7),
    "longest and widest": scrambled(12, SIXTY_FOUR, MAX_LENGTH, MAX_LENGTH),
    "one long word": [*scrambled(150, "abc", 1, 8), "b" * 20],
}


def untrained(words: WordList, units, seed=0):
    """Any bytes are a network. Random ones make sums wrap and answers surprise, as few do."""
    alphabet = Alphabet.of(words)
    shape = Shape.of(alphabet.spell(words), len(alphabet), units)
    pairs = np.random.RandomState(seed).randint(256, size=(shape.rows, shape.columns // 2))
    weights = WEIGHT_PAIRS[pairs].reshape(shape.rows, -1) * shape.stored()
    return Model(alphabet, Network(shape, weights.astype(np.int32)))
