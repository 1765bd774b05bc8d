"""Learn a list's endings: the rules that make walks, hoped and tries from walk, hope and try.

Nothing here knows a language. Words are bytes, a letter's number in each, as in spelling.py.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from operator import itemgetter
from typing import NamedTuple

MAX_ENDINGS = 16
MAX_STRIPPED = 2
MAX_ADDED = 7
MIN_KEPT = 3
"""The fewest letters that a stem and a word must share to be learnt from. Fewer agree by chance."""

SAMPLE_WORDS = 40_000
SAMPLE_RUNS = 100

# In letters that need not be spelt, each of which saves about half a bit.
ENDING_PRICE = 650
EXCEPTION_PRICE = 90


class SuffixChange(NamedTuple):
    """Take letters off a word, or say its last letter twice, then add some."""

    stripped: int
    doubles: bool
    added: bytes

    def of(self, stem: bytes) -> bytes:
        doubled = stem[-1:] if self.doubles else b""
        return stem[: len(stem) - self.stripped] + doubled + self.added


@dataclass(frozen=True)
class Ending:
    usual: SuffixChange
    exceptions: Mapping[int, SuffixChange]
    """The changes that replace the usual one, by the last letter of the stem."""

    def after(self, last: int) -> SuffixChange:
        return self.exceptions.get(last, self.usual)

    def of(self, stem: bytes) -> bytes | None:
        change = self.after(stem[-1])
        return change.of(stem) if len(stem) > change.stripped else None


Pairs = dict[tuple[int, SuffixChange], list[tuple[bytes, bytes]]]
"""Stems and the words made from them, by the stem's last letter and the change."""


def learn_endings(words: Sequence[bytes]) -> tuple[Ending, ...]:
    """Again and again, take the ending that saves most of what is still spelt out.

    The words are sorted. The ending that makes most of them comes first.
    """
    sample = _sample(words)
    scale = len(words) / len(sample)
    pairs = _common_pairs(sample, scale)
    # Making worker saves no letters if workers must be spelt out, and its flag still costs.
    continued = {word for word, after in pairwise(sample) if after.startswith(word)}
    endings: list[tuple[int, Ending]] = []
    made: set[bytes] = set()
    while pairs and len(endings) < MAX_ENDINGS:
        # The forms of one ending, such as -s, -es and -ies, finish with the same letter.
        worth: dict[int, Counter[tuple[int, SuffixChange]]] = defaultdict(Counter)
        for (last, change), found in pairs.items():
            letters = len(change.added) + change.doubles
            saved = sum(-1 if word in continued else letters for _, word in found)
            worth[change.added[-1]][last, change] = round(saved * scale)
        gain, ending = max(map(_best_ending, worth.values()), key=itemgetter(0))
        if gain < ENDING_PRICE:
            break
        taken = [found for (last, change), found in pairs.items() if change == ending.after(last)]
        endings.append((sum(map(len, taken)), ending))
        made.update(word for _, word in chain(*taken))
        pairs = {key: list(filter(made.isdisjoint, found)) for key, found in pairs.items()}
    return tuple(ending for _, ending in sorted(endings, key=itemgetter(0), reverse=True))


def ending_table(endings: Sequence[Ending], codes: bytes) -> bytes:
    """ENDINGS in docs/internals/formats.md. `codes` is what ends a word, then the letters."""
    table = bytearray()
    for ending in endings:
        for last, change in [*sorted(ending.exceptions.items()), (-1, ending.usual)]:
            form = 16 * (1 - change.doubles + change.stripped) + len(change.added)
            table += bytes([codes[last + 1], form, *(codes[letter + 1] for letter in change.added)])
    return bytes(table)


def _sample(words: Sequence[bytes]) -> Sequence[bytes]:
    """Runs of neighbours from all through a sorted list, since a word's forms are near it."""
    if len(words) <= SAMPLE_WORDS:
        return words
    starts = (run * len(words) // SAMPLE_RUNS for run in range(SAMPLE_RUNS))
    return [word for start in starts for word in words[start : start + SAMPLE_WORDS // SAMPLE_RUNS]]


def _common_pairs(words: Sequence[bytes], scale: float) -> Pairs:
    pairs: Pairs = defaultdict(list)
    for stem, word, change in _pairs(words):
        pairs[stem[-1], change].append((stem, word))
    least = EXCEPTION_PRICE / MAX_ADDED / scale
    common = {key: found for key, found in pairs.items() if len(found) >= least}
    stems: dict[bytes, set[bytes]] = defaultdict(set)
    for stem, word in chain(*common.values()):
        stems[word].add(stem)
    # Hopping is no form of hopped, since both are forms of hop.
    return {
        key: [(stem, word) for stem, word in found if stems[word].isdisjoint(stems[stem])]
        for key, found in common.items()
    }


def _pairs(words: Sequence[bytes]) -> Iterator[tuple[bytes, bytes, SuffixChange]]:
    """Each word with the shortest that starts as it does, for each length of that start.

    Any longer one is likely another form of the same stem, as walks is beside walking.
    """
    shortest: dict[bytes, bytes] = {}
    for word in sorted(words, key=len):
        for kept in range(max(MIN_KEPT, len(word) - MAX_ADDED), len(word)):
            stem, added = shortest.get(word[:kept]), word[kept:]
            if stem and stem[kept : kept + 1] != added[:1]:
                doubles = len(stem) == kept and len(added) > 1 and added[0] == stem[-1]
                yield stem, word, SuffixChange(len(stem) - kept, doubles, added[doubles:])
        for kept in range(max(MIN_KEPT, len(word) - MAX_STRIPPED), len(word) + 1):
            shortest.setdefault(word[:kept], word)


def _best_ending(worth: Counter[tuple[int, SuffixChange]]) -> tuple[int, Ending]:
    """The change that is worth most overall, with exceptions where they pay for their bytes."""
    totals: Counter[SuffixChange] = Counter()
    for (_, change), letters in worth.items():
        totals[change] += letters
    [(usual, gain)] = totals.most_common(1)
    exceptions: dict[int, SuffixChange] = {}
    for (last, change), letters in worth.most_common():
        extra = letters - worth[last, usual] - EXCEPTION_PRICE
        if extra > 0 and last not in exceptions:
            exceptions[last] = change
            gain += extra
    return gain, Ending(usual, exceptions)
