"""An arithmetic coder that writes text, and whole numbers on top of it. See decoders/coder.js."""

from collections.abc import Sequence

import numpy as np

from wordkiln.core.arrays import Bytes, Ints
from wordkiln.core.jit import kernel

LEAST_RANGE = 1 << 29
FIRST_CHARACTER = ord("#")
SHORT_DIGITS = 36
"""Of the 92 characters, these hold 6 bits and the rest 7. Each is then as common as its Huffman
code supposes, so gzip packs the text to within 0.5% of its bits, where base64 loses 0.9%."""


def code_text(questions: Ints) -> str:
    """A row of `questions` is a chance, as yes and total, and then the answer, as 1 or 0."""
    return bytes(_characters(_bits(questions))).decode().replace("\\", "!")


def numbers_text(numbers: Sequence[int], contexts: Sequence[int]) -> str:
    """Numbers from 0, each coded by what has been usual in its context."""
    return code_text(_questions(np.array(numbers, np.int64), np.array(contexts, np.int64)))


def unsigned(number: int) -> int:
    return 2 * number if number >= 0 else -2 * number - 1


@kernel(inner=True, allocates=False)
def put_question(questions: Ints, row: int, yes: int, total: int, answer: int) -> None:
    """Item by item, since numba takes seconds to compile the assignment of a whole row."""
    questions[row, 0], questions[row, 1], questions[row, 2] = yes, total, answer


@kernel
def _bits(questions: Ints) -> Bytes:
    """The shortest fraction, to within a bit, that lies in the range which the answers leave."""
    bits = np.zeros(30 * (len(questions) + 1), np.uint8)
    low, width, count = 0, 1, 0  # `low` is what is yet to be added at the last bit
    for yes, total, answer in questions:
        if width < LEAST_RANGE:
            _add(bits, count, low)
            low = 0
        while width < LEAST_RANGE:
            width, count = 2 * width, count + 1
        split = int(width * yes / total)
        low, width = (low, split) if answer else (low + split, width - split)
    spare = 0
    while 2 << spare <= width:
        spare += 1
    _add(bits, count, low + (1 << spare) - 1)
    count -= spare
    while count and not bits[count - 1]:
        count -= 1
    return bits[:count]


@kernel(inline=True)
def _add(bits: Bytes, count: int, carry: int) -> None:
    while carry:
        count -= 1
        carry += bits[count]
        bits[count] = carry & 1
        carry >>= 1


@kernel
def _characters(bits: Bytes) -> Bytes:
    characters = np.empty(len(bits) // 6 + 1, np.uint8)
    at = count = 0
    while at < len(bits):
        digit = 0
        for place in range(at, at + 7):
            digit = 2 * digit + (bits[place] if place < len(bits) else 0)
        is_short = digit < 2 * SHORT_DIGITS
        characters[count] = FIRST_CHARACTER + (digit // 2 if is_short else digit - SHORT_DIGITS)
        at, count = at + 7 - is_short, count + 1
    return characters[:count]


@kernel
def _questions(numbers: Ints, contexts: Ints) -> Ints:
    """Each number plus 1 as its count of further bits, in unary, and then those bits."""
    lengths = np.zeros(len(numbers), np.int64)
    for at, number in enumerate(numbers):
        while (number + 1) >> (lengths[at] + 1):
            lengths[at] += 1
    questions = np.empty((2 * lengths.sum() + len(numbers), 3), np.int64)
    tallies = np.ones((contexts.max() + 1, 256, 2), np.int64)
    count = 0
    for at, length in enumerate(lengths):
        for place in range(2 * length + 1):
            if place <= length:
                question, answer = 8 * place, int(place < length)
            else:
                known = (numbers[at] + 1) >> (2 * length - place)
                question, answer = int(8 * length + min(known >> 1, 7)), int(known & 1)
            tally = tallies[contexts[at], question]
            put_question(questions, count, tally[1], tally[0] + tally[1], answer)
            tally[answer] += 2
            count += 1
    return questions
