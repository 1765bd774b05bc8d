"""The encoder: the decoder's walk over the trie, with the answers known.

It also counts the cycles and RAM that `c/decoder_avr.c` takes for the same walk. The counts are
that file's instructions added up, so the two change together.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.codecs.neural.network import (
    CHANCES,
    GROUP_COLUMNS,
    INPUT_LEVEL,
    MIN_SPLIT,
    RESTART_CEILING,
    RESTART_LOGIT,
    Shape,
)
from wordkiln.core.jit import kernel

FIRST_BITS = 15
FULL_RANGE = 1 << FIRST_BITS

CALL_CYCLES = 590  # saving and restoring registers, and reading the first bits
SUM_CYCLES = 18
SUM_ROW_CYCLES = 34
OUTPUTS_CYCLES = 11
DECISION_CYCLES = 35
BIT_CYCLES = 13
CANDIDATE_CYCLES = 16
RESTART_CYCLES = 6
CHOSEN_CYCLES = 29
SPELLING_CYCLES = 10  # for each commoner letter
STEP_CYCLES = 27
INPUT_CYCLES = 18
HIDDEN_GROUP_CYCLES = 24
IDLE_UNIT_CYCLES = 9
ACTIVE_UNIT_CYCLES = 14
FLAG_CYCLES = 25
LEAVE_CYCLES = 11
WORD_CYCLES = 19

RANGE, BITS, CYCLES = range(3)
"""Places in the array `coder`."""
NO_FLAG = -1

Numbers = NDArray[np.int64]


class Walk(NamedTuple):
    """What to encode, and where the results go."""

    shape: Shape
    weights: NDArray[np.int32]
    letters: NDArray[np.int8]
    shared: Numbers
    bits: Numbers
    """By word: the bits from the start of its block to its end."""
    cycles: Numbers
    """Likewise."""
    letter_cycles: Numbers
    """By depth: the cycles until that letter of the block's first word, or its end, is known."""
    low: Numbers
    """The low end of the coder's range, in base 256 with no carries made. The first digit's
    unit is bit `FIRST_BITS + 8` of the stream. A block that is too long to keep wraps around."""


@kernel
def encode_block(walk: Walk, start: int, stop: int, restarts: int) -> tuple[int, int]:
    """Encode the words from `start` up to `stop`. Returns the final range, and the frames' size.

    The first `restarts` letters of the first word are coded as if any letter could come.
    """
    shape, weights, letters = walk.shape, walk.weights, walk.letters
    depths = letters.shape[1]
    # By depth: the node's sums, how many rows went into them, and where its frame starts.
    sums = np.zeros((depths, shape.columns), np.int64)
    row_counts = np.zeros(depths, np.int64)
    frame_starts = np.zeros(depths, np.int64)
    flagged_sibling = np.zeros(depths, np.bool_)
    coder = np.zeros(3, np.int64)
    coder[RANGE], coder[CYCLES] = FULL_RANGE, CALL_CYCLES
    frame_starts[0] = 1
    frame_bytes = 0
    depth = 0

    for word in range(start, stop):
        shared = walk.shared[word]
        flag, candidate = NO_FLAG, shape.units  # the first output, for a node just entered
        if word > start:  # climb from the word before to the node that the two share
            if not shape.fixed_length:
                _ask(walk, coder, sums, row_counts, depth, shape.children_column, shared == depth)
            if shared == depth:
                flag, candidate = shape.word_row, shape.letter_column
            while depth > shared:
                is_last = depth == shared + 1
                _ask(walk, coder, sums, row_counts, depth, shape.sibling_column, is_last)
                coder[CYCLES] += LEAVE_CYCLES
                depth -= 1
                flag = shape.sibling_row
                candidate = shape.letter_column + letters[word - 1, depth] + 1

        while True:  # descend to the end of this word
            restarting = word == start and depth < restarts
            if word == start and depth <= restarts:
                _encode(walk.low, coder, RESTART_LOGIT, restarting)
                coder[CYCLES] += RESTART_CYCLES
            if restarting:
                flag, candidate = shape.sibling_row, shape.letter_column
            if flag != NO_FLAG:
                coder[CYCLES] += FLAG_CYCLES
                if flag != shape.sibling_row or not flagged_sibling[depth]:
                    _add_row(sums, row_counts, depth, weights, flag, INPUT_LEVEL)
                    flagged_sibling[depth] = flag == shape.sibling_row

            letter = letters[word, depth]
            for column in range(candidate, shape.letter_column + letter + 1):
                if column == candidate or column % GROUP_COLUMNS == 0:
                    coder[CYCLES] += _output_cycles(row_counts[depth])
                coder[CYCLES] += CANDIDATE_CYCLES + RESTART_CYCLES * restarting
                if column < shape.sibling_column:
                    logit = _value(sums[depth, column])
                    logit = min(logit, RESTART_CEILING) if restarting else logit
                    _encode(walk.low, coder, logit, column == shape.letter_column + letter)
            coder[CYCLES] += CHOSEN_CYCLES + SPELLING_CYCLES * (letter + 1)
            if word == start:
                walk.letter_cycles[depth] = coder[CYCLES] + WORD_CYCLES
            if letter < 0:
                break

            rows = row_counts[depth] + 1 + (shape.depths > 0)
            frame_starts[depth + 1] = frame_starts[depth] + 1 + 2 * rows
            coder[CYCLES] += _enter_child(shape, weights, sums, row_counts, depth, letter)
            depth += 1
            frame_bytes = max(frame_bytes, frame_starts[depth] + 1 + 2 * row_counts[depth])
            flagged_sibling[depth] = False
            flag, candidate = NO_FLAG, shape.units

        coder[CYCLES] += WORD_CYCLES
        walk.bits[word], walk.cycles[word] = coder[BITS], coder[CYCLES]
    return coder[RANGE], frame_bytes


@kernel
def encode_each_alone(walk: Walk) -> None:
    """Fill in what each word would cost as the first of a block."""
    for word in range(len(walk.shared)):
        encode_block(walk, word, word + 1, walk.shared[word] + (word > 0))


@kernel
def _enter_child(
    shape: Shape,
    weights: NDArray[np.int32],
    sums: Numbers,
    row_counts: Numbers,
    depth: int,
    letter: int,
) -> int:
    """Work out the child's units and from them its sums. Returns the cycles."""
    inputs = 1 + (shape.depths > 0)
    group_cycles = HIDDEN_GROUP_CYCLES + SUM_CYCLES + SUM_ROW_CYCLES * (row_counts[depth] + inputs)
    cycles = STEP_CYCLES + INPUT_CYCLES * inputs + group_cycles * (shape.units // GROUP_COLUMNS)
    row_counts[depth + 1] = 0
    for column in range(shape.columns):
        sums[depth + 1, column] = 0
    for unit in range(shape.units):
        weight = weights[shape.letter_row + letter, unit]
        if shape.depths:
            weight += weights[shape.depth_row + depth, unit]
        level = _value(sums[depth, unit] + INPUT_LEVEL * weight)
        if level > 0:
            _add_row(sums, row_counts, depth + 1, weights, unit, level)
            cycles += ACTIVE_UNIT_CYCLES
        elif level == 0:
            cycles += IDLE_UNIT_CYCLES
    return int(cycles)


@kernel(inline=True)
def _add_row(
    sums: Numbers, row_counts: Numbers, depth: int, weights: NDArray[np.int32], row: int, level: int
) -> None:
    row_counts[depth] += 1
    for column in range(sums.shape[1]):
        sums[depth, column] += level * weights[row, column]


@kernel
def _ask(
    walk: Walk,
    coder: Numbers,
    sums: Numbers,
    row_counts: Numbers,
    depth: int,
    column: int,
    answer: bool,
) -> None:
    coder[CYCLES] += _output_cycles(row_counts[depth])
    _encode(walk.low, coder, _value(sums[depth, column]), answer)


@kernel(inline=True)
def _output_cycles(rows: int) -> int:
    return OUTPUTS_CYCLES + SUM_CYCLES + SUM_ROW_CYCLES * rows


@kernel(inline=True)
def _value(total: int) -> int:
    """The high byte of a 16-bit sum, with its sign."""
    return (((total >> 8) + 128) & 255) - 128


@kernel
def _encode(low: Numbers, coder: Numbers, logit: int, answer: bool) -> None:
    """Narrow the range to an answer. The less likely one has the low part."""
    chance = CHANCES[min(logit if logit >= 0 else ~logit, len(CHANCES) - 1)]
    split = ((coder[RANGE] >> 8) * chance >> 1) + MIN_SPLIT
    coder[CYCLES] += DECISION_CYCLES
    if answer == (logit >= 0):
        low[(coder[BITS] >> 3) % len(low)] += split << (8 - coder[BITS] % 8)
        coder[RANGE] -= split
    else:
        coder[RANGE] = split
    while coder[RANGE] < FULL_RANGE:
        coder[RANGE] <<= 1
        coder[BITS] += 1
        coder[CYCLES] += BIT_CYCLES
