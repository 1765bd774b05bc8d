"""A list, and families of its subsets."""

import random

from tests.library.codecs.lists import wordlike

WORDS = wordlike(600)
SHUFFLED = random.Random(1).sample(WORDS, len(WORDS))
LEVELS = {"easy": SHUFFLED[:200], "medium": SHUFFLED[200:400], "hard": SHUFFLED[400:]}
FAMILIES = {
    "levels": LEVELS,
    "one inside another": {f"top_{count}": SHUFFLED[:count] for count in (5, 550, 40, 300, 9, 90)},
    "extremes": {
        "all": WORDS,
        "first": WORDS[:1],
        "last": WORDS[-1:],
        "nearly_all": WORDS[1:],
        "Clump": WORDS[250:300],
        "same_clump": WORDS[250:300],
        "overlapping": WORDS[::2],
    },
}


def run_of_marks(words, share):
    """The slowest flags to read: each code passes a mark, and no test folds into a constant."""
    cut = len(words) - len(words) // share + 1
    return {"run": words[cut:], "rest": words[:cut], "ends": [words[0], words[-1]]}


def with_subsets(words, subsets):
    for name, members in subsets.items():
        words = words.with_subset(name, members)
    return words
