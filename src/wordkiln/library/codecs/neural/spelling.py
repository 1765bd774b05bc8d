"""Spell words as the decoder sees them: letters numbered from the commonest, in trie order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.library.codecs.blocks import shared_starts
from wordkiln.library.codecs.word_list import MAX_LENGTH, MAX_SYMBOLS, WordList

END = -1
"""Follows the last letter of a word, and sorts before every letter."""

# Up to here, the nodes for further bytes of UTF-8 cost less than the code that would convert it.
MAX_EXTRA_NODES = 3_000
MAX_EXTRA_SHARE = 0.25


@dataclass(frozen=True)
class Alphabet:
    """The decoder's letters, commonest first, since it asks about them in that order.

    A list that `wants_sorted` has them in sorted order, which takes more questions.
    """

    codes: bytes
    """The byte that stands for each letter in what the decoder reads and writes."""
    characters: str | None
    """None if the codes are UTF-8 itself. Otherwise a code is a place in this string."""

    @classmethod
    def of(cls, words: WordList) -> "Alphabet":
        characters: str | None = "".join(sorted(set("".join(words.words))))
        uses = _node_counts(_coded(words.words, characters))
        if words.max_bytes <= MAX_LENGTH:
            byte_uses = _node_counts(_coded(words.words, None))
            allowed = min(MAX_EXTRA_NODES, MAX_EXTRA_SHARE * uses.total())
            if len(byte_uses) <= MAX_SYMBOLS and byte_uses.total() - uses.total() <= allowed:
                characters, uses = None, byte_uses
        commonest_first = sorted(uses, key=lambda code: (-uses[code], code))
        return cls(bytes(sorted(uses) if words.wants_sorted else commonest_first), characters)

    def __len__(self) -> int:
        return len(self.codes)

    def spell(self, words: WordList) -> "Spelling":
        coded = _coded(words.words, self.characters)
        unknown = self.characters and set("".join(words.words)) - set(self.characters)
        if unknown or set(b"".join(coded)) - set(self.codes):
            raise ValueError("the words have letters that the model was not trained on")
        ranks = bytes.maketrans(self.codes, bytes(range(len(self))))
        ranked = sorted(zip((word.translate(ranks) for word in coded), words.words, strict=True))
        spelt, order = zip(*ranked, strict=True)
        width, padding = max(map(len, spelt)) + 1, END.to_bytes(signed=True)
        rows = bytearray().join(word.ljust(width, padding) for word in spelt)
        return Spelling(self, order, np.frombuffer(rows, np.int8).reshape(-1, width))


@dataclass(frozen=True)
class Spelling:
    """A list in the decoder's order."""

    alphabet: Alphabet
    words: Sequence[str]
    letters: NDArray[np.int8]
    """A row for each word, filled out with at least one `END`."""

    @cached_property
    def lengths(self) -> Ints:
        return np.asarray((self.letters != END).sum(axis=1), np.int64)

    @cached_property
    def shared(self) -> Ints:
        """How many letters each word shares with the one before."""
        return np.append(0, (self.letters[1:] != self.letters[:-1]).argmax(axis=1))

    def spelt(self) -> list[bytes]:
        """Each word with a letter's number in each byte."""
        rows = zip(self.letters, self.lengths.tolist(), strict=True)
        return [row.tobytes()[:length] for row, length in rows]

    def part(self, rows: Ints) -> "Spelling":
        return Spelling(self.alphabet, [self.words[row] for row in rows], self.letters[rows])


def _coded(words: Sequence[str], characters: str | None) -> list[bytes]:
    if characters is None:
        return [word.encode() for word in words]
    places = {ord(character): place for place, character in enumerate(characters)}
    return [word.translate(places).encode() for word in words]


def _node_counts(words: Sequence[bytes]) -> Counter[int]:
    """How many nodes of the trie have each code."""
    ordered = sorted(words)
    shared = shared_starts(ordered)
    return Counter(b"".join(word[skip:] for word, skip in zip(ordered, shared, strict=True)))
