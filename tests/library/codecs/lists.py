"""Word lists for the tests: odd ones by name, and random ones."""

import itertools
import random
from string import ascii_lowercase

from hypothesis import strategies as st

from wordkiln.library.codecs.catalog import CODECS

# `fast` is `front_coded` with a tighter limit.
FORMATS = [codec for codec in CODECS if codec != "fast"]
WIDEST_ALPHABET = "aé€😀" + "".join(map(chr, range(0x4E00, 0x4E00 + 60)))
KANA = "".join(map(chr, range(0x3041, 0x3097)))
MANY_SCRIPTS = (
    "".join(
        chr(point)
        for points in [
            range(33, 127),
            range(0x3B1, 0x3CA),
            range(0x4E00, 0x9F00, 97),
            (0x7FF, 0x800),
        ]
        for point in points
    )
    + "\uffff\U00010000😀\U0010ffff"
)


def wordlike(count, *, length=None, seed=1, vowels="aaeeeiou"):
    """Made-up words with syllables and endings, so that a model has something to learn."""
    chance = random.Random(seed)
    onsets = [*"bcdfglmnprrssttvw", "st", "ch", "br", "pl", "qu", "z", "j", "k", "x", "y"]
    words = set()
    while len(words) < count:
        stem = "".join(chance.choice(onsets) + chance.choice(vowels) for _ in range(9))
        stem = stem[: length or chance.randint(2, 8)]
        for ending in chance.sample(["", "", "s", "ed", "ing"], 2):
            words.add(stem[: length - len(ending)] + ending if length else stem + ending)
    return sorted(chance.sample(sorted(words), count))


def noise(count, alphabet, shortest, longest, seed=1):
    chance = random.Random(seed)
    sizes = (chance.randint(shortest, longest) for _ in range(count))
    return sorted({"".join(chance.choices(alphabet, k=size)) for size in sizes})


ODD_LISTS = {
    "one word of one letter": ["a"],
    "one word of the longest": ["z" * 63 + "é"],
    "prefixes in a one-letter alphabet": ["a" * length for length in range(1, 65)],
    "every string": ["".join(letters) for letters in itertools.product("ab", repeat=8)],
    "every letter alone": list(ascii_lowercase),
    "C syntax": ["*/", "/*", '"', "\\", "??/", "%s", "$count", "words_get", "o'clock"],
    "64 letters of 1 to 4 bytes": [*WIDEST_ALPHABET, *noise(60, WIDEST_ALPHABET, 1, 32)],
    "the longest words in the widest alphabet": noise(12, WIDEST_ALPHABET, 64, 64),
    "one word of 256 bytes among plain ones": [*noise(700, "abc", 12, 12), "😀" * 64],
    "mixed lengths with accents": wordlike(300, vowels="aeiouéüå"),
    "hundreds of letters of 1 to 4 bytes": noise(150, MANY_SCRIPTS, 1, 8),
}


def word_lists():
    alphabets = st.sampled_from(["a", "ab", "abc", ascii_lowercase, "aéß", WIDEST_ALPHABET])
    lengths = st.sampled_from([(1, 1), (1, 4), (5, 5), (1, 32), (32, 32), (1, 64)])

    def lists(alphabet, bounds):
        word = st.text(alphabet, min_size=bounds[0], max_size=bounds[1])
        return st.lists(word, min_size=1, max_size=40, unique=True)

    return st.tuples(alphabets, lengths).flatmap(lambda choice: lists(*choice))
