"""The encoder: the decoder's walk over the trie, with the answers known.

docs/internals/formats.md gives the walk. `path.py` runs the network along it, `coder.py` turns
the answers into bits, and `tally.py` counts what the decoder will have to do.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.machine import NeuralPrices, Step
from wordkiln.library.codecs.neural.coder import Coder, encode_answer, restart_coder
from wordkiln.library.codecs.neural.network import RESTART_CEILING, RESTART_LOGIT, ChipNetwork
from wordkiln.library.codecs.neural.path import (
    TriePath,
    clear_node,
    enter_child,
    frame_bytes,
    set_flag,
    value_of,
)
from wordkiln.library.codecs.neural.spelling import END
from wordkiln.library.codecs.neural.stems import Stems
from wordkiln.library.codecs.neural.tally import (
    StepTally,
    count,
    count_child,
    count_choice,
    count_ending,
    count_question,
)


class ChipWalk(NamedTuple):
    """What to encode, the state on the way, and where the results go. Its words are the stems."""

    letters: NDArray[np.int8]
    shared: Ints
    endings: Ints
    path: TriePath
    coder: Coder
    tally: StepTally
    bits: Ints
    """By word: the bits from the start of its block to its end."""
    cycles: Ints
    """By word: the cycles from the start of its block to its end."""
    letter_cycles: Ints
    """By depth: the cycles until that letter of the block's first word, or its end, is known."""

    @classmethod
    def of(cls, network: ChipNetwork, stems: Stems, prices: NeuralPrices) -> "ChipWalk":
        spelling, tally = stems.spelling, StepTally.of(prices, network.shape)
        words, depths = spelling.letters.shape
        state = TriePath.of(network, depths), Coder.new(), tally
        results = (np.zeros(size, np.int64) for size in (words, words, depths))
        return cls(spelling.letters, spelling.shared, stems.endings, *state, *results)


@kernel(allocates=False)
def encode_block(walk: ChipWalk, start: int, stop: int, restarts: int) -> tuple[int, int]:
    """Encode the words from `start` up to `stop`. Returns the final range, and the frames' size.

    The first `restarts` letters of the first word are coded as if any letter could come.
    """
    restart_coder(walk.coder)
    walk.tally.cycles[0] = walk.tally.prices[Step.START.value]
    clear_node(walk.path, 0)
    depth = most_frame_bytes = 0
    for word in range(start, stop):
        # `column` is the first that the next choice may fall on.
        column = walk.path.shape.units
        if word > start:
            column = _climb(walk, word, depth)
            depth = walk.shared[word]
        while True:
            restarting = word == start and depth < restarts
            if word == start and depth <= restarts:
                column = _ask_restart(walk, depth, restarting)
            letter = walk.letters[word, depth]
            _choose(walk, depth, column, letter, restarting)
            if word == start:
                walk.letter_cycles[depth] = _cycles(walk) + walk.tally.prices[Step.WORD.value]
            if letter == END:
                break
            _descend(walk, depth, letter)
            depth, column = depth + 1, walk.path.shape.units
            most_frame_bytes = max(most_frame_bytes, frame_bytes(walk.path, depth))
        if walk.path.shape.endings:
            _ask_endings(walk, depth, walk.endings[word])
            most_frame_bytes = max(most_frame_bytes, frame_bytes(walk.path, depth))
        count(walk.tally, Step.WORD, 1)
        walk.bits[word], walk.cycles[word] = walk.coder.shifts[0], _cycles(walk)
    return walk.coder.range[0], most_frame_bytes


@kernel(allocates=False)
def encode_each_alone(walk: ChipWalk) -> None:
    """Fill in what each word would cost as the first of a block."""
    for word in range(len(walk.shared)):
        encode_block(walk, word, word + 1, walk.shared[word] + (word > 0))


@kernel(inner=True, allocates=False)
def _climb(walk: ChipWalk, word: int, depth: int) -> int:
    """Go from the end of the word before, at `depth`, to the last node that `word` shares with it.

    Returns the first column that the next letter may have.
    """
    shape, shared = walk.path.shape, walk.shared[word]
    if not shape.fixed_length:
        _ask(walk, depth, shape.children_column, shared == depth)
    if shared == depth:
        _flag(walk, depth, shape.word_row)
        return shape.letter_column
    for left in range(depth, shared, -1):
        _ask(walk, left, shape.sibling_column, left == shared + 1)
        count(walk.tally, Step.LEAVE, 1)
    _flag(walk, shared, shape.sibling_row)
    previous_letter: int = walk.letters[word - 1, shared]
    return shape.letter_column + previous_letter + 1


@kernel(inner=True, allocates=False)
def _ask_restart(walk: ChipWalk, depth: int, restarting: bool) -> int:
    """Say whether the next letter may be any at all. Returns the first column to try."""
    shape = walk.path.shape
    encode_answer(walk.coder, RESTART_LOGIT, restarting)
    count(walk.tally, Step.DECISION, 1)
    count(walk.tally, Step.RESTART, 1)
    if not restarting:
        return shape.units
    _flag(walk, depth, shape.sibling_row)
    return shape.letter_column


@kernel(inner=True, allocates=False)
def _choose(walk: ChipWalk, depth: int, first: int, letter: int, restarting: bool) -> None:
    """Answer no for each column from `first`, then yes for `letter`. The last needs no answer."""
    path, shape = walk.path, walk.path.shape
    chosen = shape.letter_column + letter
    for column in range(first, min(chosen + 1, shape.sibling_column)):
        logit = value_of(path.sums[depth, column])
        logit = min(logit, RESTART_CEILING) if restarting else logit
        encode_answer(walk.coder, logit, column == chosen)
    count_choice(walk.tally, shape, path.rows_on[depth], first, chosen, restarting)


@kernel(inner=True, allocates=False)
def _ask_endings(walk: ChipWalk, depth: int, endings: int) -> None:
    """Ask of each ending whether it makes a word. A yes turns its flag on for all that follows."""
    path, shape = walk.path, walk.path.shape
    sums_are_stale = True
    for ending in range(shape.endings):
        column, makes_word = shape.ending_column + ending, endings >> ending & 1 != 0
        encode_answer(walk.coder, value_of(path.sums[depth, column]), makes_word)
        count_ending(walk.tally, path.rows_on[depth], column, sums_are_stale)
        if makes_word:
            _flag(walk, depth, shape.ending_row + ending)
        sums_are_stale = makes_word
    # The decoder finds that they are over as it comes to the next column.
    count_ending(walk.tally, path.rows_on[depth], shape.children_column, sums_are_stale)


@kernel(inner=True, allocates=False)
def _descend(walk: ChipWalk, depth: int, letter: int) -> None:
    path = walk.path
    zero_units = enter_child(path, depth, letter)
    count_child(walk.tally, path.shape, path.rows_on[depth], path.rows_on[depth + 1], zero_units)


@kernel(inner=True, allocates=False)
def _ask(walk: ChipWalk, depth: int, column: int, answer: bool) -> None:
    encode_answer(walk.coder, value_of(walk.path.sums[depth, column]), answer)
    count_question(walk.tally, walk.path.rows_on[depth])


@kernel(inline=True)
def _flag(walk: ChipWalk, depth: int, row: int) -> None:
    set_flag(walk.path, depth, row)
    count(walk.tally, Step.FLAG, 1)


@kernel(inline=True)
def _cycles(walk: ChipWalk) -> int:
    return int(walk.tally.cycles[0] + walk.coder.shifts[0] * walk.tally.prices[Step.BIT.value])
