"""The encoder: the decoder's walk over the trie, with the answers known.

docs/internals/formats.md gives the walk. `path.py` runs the network along it, `coder.py` turns
the answers into bits, and `tally.py` counts what the decoder will have to do.
"""

from typing import Annotated, Any, Protocol

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Int64, Ints, record_dtype
from wordkiln.core.jit import kernel
from wordkiln.library.codecs.machine import NeuralPrices, StepPrices
from wordkiln.library.codecs.neural.coder import Coder, encode_answer, restart_coder
from wordkiln.library.codecs.neural.network import RESTART_CEILING, RESTART_LOGIT, ChipNetwork
from wordkiln.library.codecs.neural.path import (
    TriePath,
    clear_node,
    enter_child,
    frame_bytes,
    logit_of,
    set_flag,
)
from wordkiln.library.codecs.neural.spelling import END
from wordkiln.library.codecs.neural.stems import Stems
from wordkiln.library.codecs.neural.tally import (
    child_cycles,
    choice_cycles,
    ending_cycles,
    question_cycles,
    step_prices,
)


class _State(Protocol):
    """One record, since a kernel that is given many arrays takes seconds to compile."""

    path: Annotated[TriePath, record_dtype(TriePath)]
    coder: Annotated[Coder, record_dtype(Coder)]
    prices: Annotated[StepPrices, [(name, np.int64) for name in StepPrices._fields]]
    cycles: Int64
    """The time so far, but for the bits, of which the coder keeps count."""
    most_frame_bytes: Int64


class ChipWalk:
    """What to encode, the state on the way, and where the results go. Its words are the stems."""

    def __init__(self, network: ChipNetwork, stems: Stems, prices: NeuralPrices) -> None:
        self.letters, self.shared = stems.spelling.letters, stems.spelling.shared
        self.endings = stems.endings
        self.bits = np.zeros(len(self.letters), np.int64)
        """By word: the bits from the start of its block to its end."""
        self.cycles = np.zeros_like(self.bits)
        """By word: the cycles from the start of its block to its end."""
        self.letter_cycles = np.zeros(self.letters.shape[1], np.int64)
        """By depth: the cycles until that letter of a block's first word, or its end, is known."""
        shape, state = network.shape, np.zeros(1, record_dtype(_State))
        state["path"]["shape"] = tuple(shape)
        state["path"]["weights"][0, : shape.rows, : shape.columns] = network.weights
        state["prices"] = tuple(step_prices(prices, shape))
        self._state: Any = state[0]

    @property
    def low_digits(self) -> list[int]:
        """`Coder.low`, as the last block left it."""
        digits: list[int] = self._state["coder"]["low"].tolist()
        return digits

    def encode_block(self, start: int, stop: int, restarts: int) -> tuple[int, int]:
        """Encode the words from `start` up to `stop`. Gives the final range, and the frames' size.

        The first `restarts` letters of the first word are coded as if any letter could come.
        """
        return self._encode(start, stop, restarts, each_alone=False)

    def encode_each_alone(self) -> None:
        """Fill in what each word would cost as the first of a block."""
        self._encode(0, len(self.shared), 0, each_alone=True)

    def _encode(self, start: int, stop: int, restarts: int, each_alone: bool) -> tuple[int, int]:
        words = self.letters, self.shared, self.endings
        results = self.bits, self.cycles, self.letter_cycles
        return _encode_words(self._state, *words, *results, start, stop, restarts, each_alone)


@kernel(allocates=False)
def _encode_words(
    state: _State,
    letters: NDArray[np.int8],
    shared: Ints,
    endings: Ints,
    bits: Ints,
    cycles: Ints,
    letter_cycles: Ints,
    start: int,
    stop: int,
    restarts: int,
    each_alone: bool,
) -> tuple[int, int]:
    path, coder, prices = state.path, state.coder, state.prices
    for word in range(start, stop):
        if each_alone and word:
            start, restarts = word, shared[word] + 1
        # `column` is the first that the next choice may fall on.
        column = path.shape.units
        if word == start:
            state.cycles, state.most_frame_bytes, path.depth = prices.start, 0, 0
            restart_coder(coder)
            clear_node(path)
        else:
            column = _climb(state, shared[word], letters[word - 1, shared[word]])
        while True:
            restarting = word == start and path.depth < restarts
            if word == start and path.depth <= restarts:
                column = _ask_restart(state, restarting)
            letter = letters[word, path.depth]
            _choose(state, column, letter, restarting)
            if word == start:
                letter_cycles[path.depth] = state.cycles + coder.shifts * prices.bit + prices.word
            if letter == END:
                break
            _descend(state, letter)
            column = path.shape.units
        if path.shape.endings:
            _ask_endings(state, endings[word])
        state.cycles += prices.word
        bits[word], cycles[word] = coder.shifts, state.cycles + coder.shifts * prices.bit
    return coder.range, state.most_frame_bytes


@kernel(inner=True, allocates=False)
def _climb(state: _State, shared: int, previous_letter: int) -> int:
    """Go from the end of a word to the last node that the next word shares with it.

    Returns the first column that the next letter may have.
    """
    path, shape = state.path, state.path.shape
    if not shape.fixed_length:
        _ask(state, shape.children_column, shared == path.depth)
    state.cycles += state.prices.flag
    if shared == path.depth:
        set_flag(path, shape.word_row)
        return shape.letter_column
    while path.depth > shared:
        _ask(state, shape.sibling_column, path.depth == shared + 1)
        state.cycles += state.prices.leave
        path.depth -= 1
    set_flag(path, shape.sibling_row)
    return shape.letter_column + previous_letter + 1


@kernel(inner=True, allocates=False)
def _ask_restart(state: _State, restarting: bool) -> int:
    """Say whether the next letter may be any at all. Returns the first column to try."""
    shape, prices = state.path.shape, state.prices
    encode_answer(state.coder, RESTART_LOGIT, restarting)
    state.cycles += prices.decision + prices.restart
    if not restarting:
        return shape.units
    set_flag(state.path, shape.sibling_row)
    state.cycles += prices.flag
    return shape.letter_column


@kernel(inner=True, allocates=False)
def _choose(state: _State, first: int, letter: int, restarting: bool) -> None:
    """Answer no for each column from `first`, then yes for `letter`. The last needs no answer."""
    path, shape = state.path, state.path.shape
    chosen = shape.letter_column + letter
    for column in range(first, chosen + (chosen < shape.sibling_column)):
        logit = logit_of(path, column)
        logit = RESTART_CEILING if restarting and logit > RESTART_CEILING else logit
        encode_answer(state.coder, logit, column == chosen)
    rows_on = path.rows_on[path.depth]
    state.cycles += choice_cycles(state.prices, shape, rows_on, first, chosen, restarting)


@kernel(inner=True, allocates=False)
def _ask_endings(state: _State, endings: int) -> None:
    """Ask of each ending whether it makes a word. A yes turns its flag on for all that follows."""
    path, shape = state.path, state.path.shape
    sums_are_stale = True
    # The decoder finds that they are over as it comes to the next column.
    for ending in range(shape.endings + 1):
        column, makes_word = shape.ending_column + ending, endings >> ending & 1 != 0
        if ending < shape.endings:
            encode_answer(state.coder, logit_of(path, column), makes_word)
        rows_on = path.rows_on[path.depth]
        state.cycles += ending_cycles(state.prices, rows_on, column, sums_are_stale)
        if makes_word:
            set_flag(path, shape.ending_row + ending)
            state.cycles += state.prices.flag
        sums_are_stale = makes_word
    _note_frames(state)


@kernel(inner=True, allocates=False)
def _descend(state: _State, letter: int) -> None:
    path = state.path
    parent_rows_on, zero_units = path.rows_on[path.depth], enter_child(path, letter)
    active_units = path.rows_on[path.depth]
    state.cycles += child_cycles(state.prices, path.shape, parent_rows_on, active_units, zero_units)
    _note_frames(state)


@kernel(inner=True, allocates=False)
def _ask(state: _State, column: int, answer: bool) -> None:
    encode_answer(state.coder, logit_of(state.path, column), answer)
    state.cycles += question_cycles(state.prices, state.path.rows_on[state.path.depth])


@kernel(inner=True, allocates=False)
def _note_frames(state: _State) -> None:
    size = frame_bytes(state.path)
    if size > state.most_frame_bytes:
        state.most_frame_bytes = size
