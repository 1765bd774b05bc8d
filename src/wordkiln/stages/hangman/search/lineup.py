"""A *lineup* is the words of one length, laid out in arrays for the kernels that play them.

A *part* is the set of candidates that some run of guesses and answers leaves. It is a range of
`Lineup.order`; a guess splits it in place into smaller parts, one for each answer. Each word has a
random key, as in Zobrist hashing. A search recognises a part by the sum of those keys, however it
reached the part.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Int32, Int64, Ints, UInt64, record_dtype
from wordkiln.core.errors import UserError

MAX_LETTERS = 1000
MAX_WORDS_TIMES_LETTERS = 250_000_000
MAX_LENGTH = 64  # a letter's places in a word are the bits of one integer
MISS = 0  # the answer to a letter that the word lacks
NO_LETTER = -1

Records = NDArray[Any]  # numba passes each of its rows by reference


class WordSet(Protocol):
    """A part, as a record."""

    key: UInt64
    start: Int32
    size: Int32
    depth: Int32  # how many splits led here
    missed: Int32  # 1 if the last of them was a miss
    slot: Int64  # where the memo keeps it, once a search has looked


PART = record_dtype(WordSet)
CHOICE = np.dtype([("letter", "i8"), ("hits", "i8"), ("estimate", "i8")])
TALLY = np.dtype([("key", "u8"), ("size", "i4"), ("next", "u4")])


class Lineup(NamedTuple):
    """Letters are numbered in alphabetical order, and words in the order given.

    Indices are unsigned, which spares the kernels a test for negative ones.
    """

    letters: NDArray[np.uint16]  # [word]: the number of its distinct letters, then each of them
    answers: NDArray[np.uint32]  # [letter, word]: MISS, or a number for the places that it fills
    shapes: NDArray[np.uint32]  # [word]: equal where letters repeat alike, as in "all" and "too"
    keys: NDArray[np.uint64]  # [word]
    order: NDArray[np.uint32]  # the words, arranged so that those of each part are side by side
    parts: Records  # [depth, i]: the parts of the latest split at each depth
    choices: Records  # [depth, i]: the letters worth guessing there, best first
    tallies: Records  # scratch for counting letters, answers or shapes; all 0 between calls
    ranks: Ints  # scratch for sorting
    spare: NDArray[np.uint32]  # scratch as long as `order`


def alphabet_of(words: Iterable[str]) -> str:
    return "".join(sorted(set("".join(words))))


def check_limits(words: Sequence[str]) -> None:
    letters = len(alphabet_of(words))
    if letters > MAX_LETTERS:
        raise UserError(
            f"These words use {letters:,} different letters, and for hangman the limit is "
            f"{MAX_LETTERS:,}. Use a dictionary with a smaller alphabet."
        )
    if len(words) * letters > MAX_WORDS_TIMES_LETTERS:
        raise UserError(
            f"{len(words):,} words are too many for hangman; with {letters} letters the limit is "
            f"{MAX_WORDS_TIMES_LETTERS // letters:,}. Use a smaller dictionary."
        )
    if (length := max(map(len, words))) > MAX_LENGTH:
        raise UserError(
            f"A word has {length:,} letters, and for hangman the limit is {MAX_LENGTH}. "
            "Leave it out."
        )


def lay_out(words: Sequence[str]) -> Lineup:
    """A lineup for distinct words of one length, with all of them in `parts[0, 0]`."""
    count, length = len(words), len(words[0])
    alphabet = code_points(alphabet_of(words))
    spelled = np.searchsorted(alphabet, code_points("".join(words))).astype(np.int16)
    spelled = spelled.reshape(count, length)

    letters = np.zeros((count, length + 1), np.uint16)
    answers = np.full((len(alphabet), count), MISS, np.uint32)
    first_places = np.zeros((count, length), np.uint8)
    place_bits = 1 << np.arange(length, dtype=np.uint64)
    answer_count = 1
    for place in range(length):
        same = spelled == spelled[:, [place]]
        first_places[:, place] = same.argmax(axis=1)
        new = np.flatnonzero(first_places[:, place] == place)  # words whose letter here is new
        letters[new, 0] += 1
        letters[new, letters[new, 0]] = spelled[new, place]
        patterns, numbers = np.unique(same[new] @ place_bits, return_inverse=True)
        answers[spelled[new, place], new] = answer_count + numbers
        answer_count += len(patterns)
    shapes, shape_numbers = np.unique(first_places.view(f"V{length}").ravel(), return_inverse=True)

    keys = np.random.PCG64(0).random_raw(count)
    depths = len(alphabet) + 1
    parts = np.zeros((depths, min(count // 2 + 1, answer_count)), PART)
    parts[0, 0] = (keys.sum(), 0, count, 0, 0, 0)
    kinds = max(len(alphabet), answer_count, len(shapes))
    return Lineup(
        letters=letters,
        answers=answers,
        shapes=shape_numbers.astype(np.uint32),
        keys=keys,
        order=np.arange(count, dtype=np.uint32),
        parts=parts,
        choices=np.zeros((depths, len(alphabet)), CHOICE),
        tallies=np.zeros(kinds, TALLY),
        ranks=np.zeros(kinds + 1, np.int64),
        spare=np.zeros(count, np.uint32),
    )


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), "<u4")
