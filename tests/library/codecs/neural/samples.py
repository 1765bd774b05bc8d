"""Word lists and networks for the tests."""

import random
import re
from string import ascii_lowercase

import numpy as np

from wordkiln.library.codecs.neural.codec import TrainedModel
from wordkiln.library.codecs.neural.endings import Ending, SuffixChange
from wordkiln.library.codecs.neural.network import WEIGHT_PAIRS, ChipNetwork, MatrixShape
from wordkiln.library.codecs.neural.spelling import Alphabet
from wordkiln.library.codecs.word_list import MAX_LENGTH, WordList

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


def with_forms(stems, alphabet="abcdeinsy"):
    """A list, and rules for some of its words. A rule is changes, as `after -stripped +added`.

    One with no `after` is the usual change, and = in it says the last letter twice.
    """
    rng, spell = random.Random(stems), str.maketrans("abcdeinsy", alphabet)
    words = set()
    for stem in scrambled(stems, "abcdey", 1, 6):
        forms = [
            stem + "s",
            stem[:-1] + "ies",
            stem[:-1] + "in",
            stem + stem[-1] + "ed",
            stem[:-2] + "a",
        ]
        words |= {stem, *rng.sample(forms, rng.randint(0, len(forms)))}
    rules = ["-0+s y-1+ies c-0+es", "-0+in e-1+in", "-0+=ed", "-2+a", "-1+ies"]
    return [word.translate(spell) for word in sorted(words)], [r.translate(spell) for r in rules]


def _ending(rule, alphabet):
    def numbers(text):
        return alphabet.spell(WordList.of([text])).spelt()[0]

    changes = {}
    for after, stripped, doubles, added in re.findall(r"(\w?)-(\d)\+(=?)(\w+)", rule):
        changes[after and numbers(after)[0]] = SuffixChange(
            int(stripped), bool(doubles), numbers(added)
        )
    return Ending(changes.pop(""), changes)


def untrained(words: WordList, units, seed=0, rules=()):
    """Any bytes are a network. Random ones make sums wrap and answers surprise, as few do."""
    alphabet = Alphabet.of(words)
    shape = MatrixShape.of(alphabet.spell(words), units, len(rules))
    pairs = np.random.RandomState(seed).randint(256, size=(shape.rows, shape.columns // 2))
    weights = WEIGHT_PAIRS[pairs].reshape(shape.rows, -1) * shape.stored()
    endings = [_ending(rule, alphabet) for rule in rules]
    return TrainedModel(alphabet, ChipNetwork(shape, weights.astype(np.int32)), endings)
