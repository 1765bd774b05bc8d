"""Seeded libraries that differ in every way that a decoder's costs can. Most are awkward."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from string import ascii_lowercase

import numpy as np

from tests.library.codecs.layers import families
from tests.library.codecs.lists import KANA, MANY_SCRIPTS, WIDEST_ALPHABET, noise, wordlike
from tests.library.codecs.neural.samples import GREEK, untrained, with_forms
from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.emit import with_cursor, with_overlong_strings
from wordkiln.library.codecs.encoding import Encoding
from wordkiln.library.codecs.layers.order import with_order
from wordkiln.library.codecs.layers.subsets import with_subsets
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.codecs.neural.codec import encode_with
from wordkiln.library.codecs.neural.network import WEIGHT_PAIRS
from wordkiln.library.codecs.raw.codec import encode_raw
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.chip import ChipTarget

Encode = Callable[[int, ChipTarget], Encoding]
"""Takes a limit in cycles."""

PLAIN_CODECS = ("raw", "delta_reversed", "front_coded")
PRINTABLE = "".join(map(chr, range(48, 112)))
ALPHABETS = (
    *("ab", "abcde", ascii_lowercase, ascii_lowercase, PRINTABLE),  # which need no table
    *("!09AZaz~", PRINTABLE[::2] + "yz", ascii_lowercase + "éü", "αω", GREEK),
    *("aé€😀", WIDEST_ALPHABET[4:], "".join(map(chr, range(0x1F600, 0x1F610)))),
)
PAGED_ALPHABETS = (KANA, MANY_SCRIPTS, "".join(map(chr, range(0x1F300, 0x2F300, 257))))
DENSE = ["".join(letters) for letters in itertools.product(PRINTABLE[:41], repeat=3)]
"""Enough words to need numbers of 32 bits, which still fit most chips."""


@dataclass(frozen=True)
class Sample:
    name: str
    encode: Encode
    slowness: float
    """Where its limit lies between the fastest layout's time and `most_times` that, from 0 to 1."""
    most_times: int
    fixed_limit: float = 0
    """In `reference_cycles`. The finest blocks of a very long list would fit no chip."""

    def limit(self, target: ChipTarget) -> int:
        if self.fixed_limit:
            return round(self.fixed_limit * target.machine.prices.neural.reference_cycles)
        fastest = self.encode(1, target).predicted.lookup_cycles
        slowest = self.encode(self.most_times * fastest, target).predicted.max_cycles
        return round(fastest * (slowest / fastest) ** self.slowness) if self.slowness else 1


def samples(seed: int, rounds: int) -> Iterator[Sample]:
    """Each round has a list for each kind of library. More rounds begin with the same ones."""
    for number in range(rounds):
        for kind in KINDS:
            chance = Random(name := f"{kind}-{seed}-{number}")
            slowness = (1, 0, 0.5, 0.8)[number % 4]
            encode, most_times = KINDS[kind](chance, number + seed)
            yield Sample(name, encode, slowness, most_times)


def lopsided_samples() -> Iterator[Sample]:
    """Lists in which one operation is nearly all of the work, as chance seldom has it."""
    short = noise(200, ascii_lowercase, 1, 3)
    lists = {
        "one long word": [*short, "z" * 64],
        "long openings": ["m" * 60 + word for word in short[::4]],
        "long noise": noise(16, ascii_lowercase, 30, 64),
        "every string": list(map("".join, itertools.product("abcdefgh", repeat=3))),
    }
    for (name, words), codec in itertools.product(lists.items(), PLAIN_CODECS):
        yield Sample(f"{name} in {codec}", _in_codec(WordList.of(words), codec), 1, 100)
    for width, alphabet in enumerate([PRINTABLE[::2] + "yz", GREEK, WIDEST_ALPHABET]):
        for name, letters in (("first", alphabet[0]), ("last", alphabet[-1])):
            words = WordList.of([*alphabet, letters * 64])
            yield Sample(f"the {name} letter of table {width}", _in_codec(words, "raw"), 0, 1)
    words = noise(900, ascii_lowercase, 3, 3)
    for step in (2, 3, 300):
        listed = WordList.of(words).with_subset("some", [*words[:-1:step], words[-1]])
        encode, most_times = _layer_alone(with_subsets, listed, 4)
        yield Sample(f"flags on one word in {step}", encode, 1, most_times)
    for share, slowness in itertools.product((2, 8, 30), (1, 0)):
        listed = families.with_subsets(WordList.of(words), families.run_of_marks(words, share))
        encode, most_times = _layer_alone(with_subsets, listed, 4)
        name = f"flags on the last 1/{share} of the words, at {slowness}"
        yield Sample(name, encode, slowness, most_times)


def dense_samples() -> Iterator[Sample]:
    """Lists of more than 65,535 words, which take too long to count, and are only checked."""
    words = WordList.of(DENSE)
    yield Sample("dense-neural", _with_network(words, 4, _says_yes), 0, 1, 0.06)
    yield Sample("dense-front_coded", _in_codec(words, "front_coded"), 0, 1, 0.03)


def _words(chance: Random, turn: int, alphabets: Sequence[str], most_letters: int) -> list[str]:
    """Up to about `most_letters` in all. The alphabets take turns, so that a few rounds try all."""
    alphabet = alphabets[turn * 5 % len(alphabets)]
    longest = chance.choice([size for size in (2, 4, 7, 12, 30, 64) if 12 * size <= most_letters])
    count = max(2, most_letters // longest // chance.choice([1, 1, 3, 20]))
    seed, last = chance.getrandbits(32), alphabet[-1]
    short = noise(count, alphabet, 1, min(3, longest - 1), seed)
    filler = last * (longest - max(map(len, short)))
    spelling = str.maketrans(ascii_lowercase, (alphabet * 26)[:26])
    shapes = [
        noise(count, alphabet, 1, longest, seed),
        noise(count, alphabet, longest, longest, seed),
        [filler + word for word in short],
        [word + filler for word in short],
        [filler + word.rjust(longest - len(filler), last) for word in short],
        [
            *noise(4 * count, alphabet, 1, min(4, longest), seed)[: most_letters // 4],
            last * longest,
        ],
        [word.translate(spelling) for word in wordlike(min(count, most_letters // 7), seed=seed)],
    ]
    words = chance.choice(shapes)
    # Every letter is used, and the slowest to look up makes a word of the greatest length.
    size = max(map(len, words))
    every_letter = (
        alphabet[at : at + size].ljust(size, last) for at in range(0, len(alphabet), size)
    )
    return sorted({*words, *every_letter, last * size})


def _in_codec(words: WordList, codec: str) -> Encode:
    def encode(cycles: int, target: ChipTarget) -> Encoding:
        return encode_anyway(words, codec, target.machine.milliseconds(cycles), target)

    return encode


def _plain(codec: str) -> Callable[[Random, int], tuple[Encode, int]]:
    def draw(chance: Random, turn: int) -> tuple[Encode, int]:
        return _in_codec(WordList.of(_words(chance, turn, ALPHABETS, 1_200)), codec), 100

    return draw


def _with_subsets(chance: Random, words: list[str]) -> WordList:
    listed = WordList.of(words)
    for name in "abc"[: chance.randint(1, 3)]:
        share = chance.choice([0.02, 0.2, 0.5, 0.9])
        words = [word for word in words[:-1] if chance.random() < share] + words[-1:]
        listed = listed.with_subset(name, words)
    return listed


def _with_runs_moved(chance: Random, words: list[str], moves: Sequence[int]) -> WordList:
    for _ in range(chance.choice(moves)):
        moved = slice(start := chance.randrange(len(words)), start + chance.choice([1, 1, 9]))
        run, words[moved] = words[moved], []
        place = chance.randrange(len(words))
        words[place:place] = run
    return WordList.numbered(words)


def _layer(chance: Random, turn: int) -> tuple[Encode, int]:
    if turn % 3 == 0:
        words = _words(chance, turn // 3, PAGED_ALPHABETS, 300)
        return _in_codec(WordList.of(words), "raw"), 3
    words = noise(chance.choice([30, 200, 700]), ascii_lowercase, 3, 3, chance.getrandbits(32))
    if turn % 3 == 1:
        return _in_codec(_with_subsets(chance, words), "raw"), 30
    return _in_codec(_with_runs_moved(chance, words, [1, 4, 12, len(words)]), "raw"), 100


def _layer_alone(layer: Callable[..., Encoding], words: WordList, times: int) -> tuple[Encode, int]:
    """Round a codec that hardly takes any time, so that no spare time of that hides the layer's."""

    def quickest(words: WordList, _: int, machine: Machine) -> Encoding:
        encoding = with_overlong_strings(encode_raw(words, 1, machine), machine.prices)
        return with_cursor(encoding, machine.prices)

    def encode(cycles: int, target: ChipTarget) -> Encoding:
        # A layer gets only a share of the time, which must be enough for a run or two.
        least = 8 * target.machine.prices.order.run_cycles
        return layer(quickest, words, times * max(cycles, least), target.machine)

    return encode, 30


def _order(chance: Random, turn: int) -> tuple[Encode, int]:
    words = noise(chance.choice([500, 900]), ascii_lowercase, 3, 3, chance.getrandbits(32))
    listed = _with_runs_moved(chance, words, [1, 4, 12, 40, 70])
    return _layer_alone(with_order, listed, chance.choice([2, 5, 10]))


def _contexts_or_subsets(chance: Random, turn: int) -> tuple[Encode, int]:
    if (turn + turn // 4) % 2:
        words = noise(chance.choice([200, 900]), ascii_lowercase, 3, 3, chance.getrandbits(32))
        return _layer_alone(with_subsets, _with_subsets(chance, words), 4)
    # A letter mostly follows from the two before it, and perhaps its place, as in a long list.
    alphabet, period = ascii_lowercase[: chance.choice([4, 6, 10])], chance.choice([1, 1, 5])
    usual = defaultdict(lambda: chance.choice(alphabet))
    words, lengths = [], chance.choice([[10], [7, 10, 14]])
    for _ in range(300):
        word, length = "".join(chance.choices(alphabet, k=2)), chance.choice(lengths)
        while len(word) < length:
            follows = chance.random() < 0.85
            word += usual[word[-2:], len(word) % period] if follows else chance.choice(alphabet)
        words.append(word)
    return _in_codec(WordList.of(words), "front_coded"), 10


def _random(weights: np.ndarray) -> None:
    """Sums wrap, half of the units are active, and each answer takes many bits."""


def _zero(weights: np.ndarray) -> None:
    weights[:] = 0


def _says_yes(weights: np.ndarray) -> None:
    """Every unit is active, and a dense list takes next to no bits."""
    small = WEIGHT_PAIRS[(WEIGHT_PAIRS > 8).all(axis=1)]
    weights[:] = np.tile(small[small.max(axis=1).argmin()], weights.shape[1] // 2)


def _small(weights: np.ndarray) -> None:
    """As after a training, in which answers take few bits."""
    pairs = weights.reshape(-1, 2)
    pairs[abs(pairs).max(axis=1) > 48] = 0


def _with_network(
    words: WordList, units: int, adjust: Callable[[np.ndarray], None], rules: Sequence[str] = ()
) -> Encode:
    model = untrained(words, units, len(words), rules)
    adjust(weights := model.network.weights)
    weights *= model.network.shape.stored()

    def encode(cycles: int, target: ChipTarget) -> Encoding:
        prices = target.machine.prices
        encoding = encode_with(model, words, cycles, target.machine)
        return replace(with_cursor(with_overlong_strings(encoding, prices), prices), codec="neural")

    return encode


def _network(chance: Random, words: Sequence[str], rules: Sequence[str] = ()) -> tuple[Encode, int]:
    units, adjust = chance.choice([4, 4, 8, 24]), chance.choice([_random, _zero, _says_yes, _small])
    return _with_network(WordList.of(words), units, adjust, rules), 8


def _neural(chance: Random, turn: int) -> tuple[Encode, int]:
    if turn % 5 == 4:  # many blocks that are quick to read, so that finding one takes the time
        return _network(chance, noise(600, "abc", chance.choice([1, 6]), 6, chance.getrandbits(32)))
    return _network(chance, _words(chance, turn, ALPHABETS, chance.choice([60, 150, 360])))


def _endings(chance: Random, turn: int) -> tuple[Encode, int]:
    alphabet = GREEK[:9] if turn % 3 == 2 else "abcdeinsy"
    words, rules = with_forms(chance.randint(10, 70), alphabet)
    opening = alphabet[0] * chance.choice([0, 0, 6, 24])
    return _network(chance, [opening + word for word in words], rules)


KINDS = {
    **{codec: _plain(codec) for codec in PLAIN_CODECS},
    "layer": _layer,
    "neural": _neural,
    "endings": _endings,
    "order": _order,
    "other": _contexts_or_subsets,
}
