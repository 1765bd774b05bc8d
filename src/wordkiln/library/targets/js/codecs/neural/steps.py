"""The steps of the decoder's walk over a trie, each with its contexts and its answers.

decoders/neural/walk.js is the same walk, and the two must agree on every context.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.jit import kernel

Integers = NDArray[np.int64]

IS_WORD, HAS_CHILD, HAS_ANOTHER = range(3)
QUESTIONS = 3
HINTS = 5
WHOLE_PATH = HINTS - 1
FIRST_LETTER = QUESTIONS + HINTS
"""Among the network's outputs."""
NODE_CONTEXTS, CONTEXTS = 13, 19
NO_CONTEXT = 0
"""In place of the hash of a value of 0, which is the usual case and has no row."""
UNASKED = -1

# The columns of a frame, which describes one node of the path.
IS_A_WORD, CHILDREN, SHAPE, ELDER_SHAPE, SINCE_WORD, WORDS_BEFORE = range(6)


class Spellings(NamedTuple):
    """Sorted words, as rows of symbols."""

    symbols: NDArray[np.uint8]
    lengths: Integers
    shared: Integers
    """With the word before."""

    @classmethod
    def of(cls, words: Sequence[bytes]) -> "Spellings":
        width = max(map(len, words), default=0) + 1
        padded = bytearray().join(word.ljust(width, b"\xff") for word in words)
        symbols = np.frombuffer(padded, np.uint8).reshape(-1, width)
        shared = np.argmax(symbols != np.roll(symbols, 1, axis=0), axis=1)
        shared[:1] = 0
        return cls(symbols, np.array(list(map(len, words)), np.int64), shared)


class StemTrie(NamedTuple):
    """Node 0 is the root, and also means "none"."""

    children: NDArray[np.int16]
    """By node and letter."""
    last_letter: Integers
    """Of a node's children, or -1."""
    is_word: NDArray[np.bool_]

    @classmethod
    def of(cls, stems: Sequence[bytes], letters: int) -> "StemTrie":
        paths = sorted({b"", *(stem[: at + 1] for stem in stems for at in range(len(stem)))})
        nodes = {path: node for node, path in enumerate(paths)}
        children = np.zeros((len(paths), letters), np.int16)
        last_letter = np.full(len(paths), -1, np.int64)
        for path in paths[1:]:
            children[nodes[path[:-1]], path[-1]] = nodes[path]
            last_letter[nodes[path[:-1]]] = path[-1]
        return cls(children, last_letter, np.isin(range(len(paths)), [nodes[s] for s in stems]))


class Steps(NamedTuple):
    """An item or a row for each step."""

    contexts: NDArray[np.uint16]
    hints: NDArray[np.int16]
    """The stems' node whose children each hint favours, or 0."""
    answers: NDArray[np.int8]
    """To each question: 1, 0 or UNASKED."""
    first: NDArray[np.int8]
    """The least letter that may be chosen."""
    letter: NDArray[np.int8]
    """The one that is chosen, or UNASKED."""

    @classmethod
    def joined(cls, parts: Sequence["Steps"]) -> "Steps":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def taken(self, places: Integers | slice) -> "Steps":
        return Steps(*(field[places] for field in self))  # type: ignore[arg-type]


class _Path(NamedTuple):
    """A row for each depth."""

    frames: Integers
    contexts: Integers
    matches: Integers
    """For each length, the stems' node that spells so many last letters, or 0."""
    hints: Integers


def block_steps(
    words: Spellings, span: range, start_length: int, stems: StemTrie, *, is_aside: bool = False
) -> Steps:
    """The first `start_length` letters of the block's first word are known already.

    A block `is_aside` if it is not of the list's words, but of the stems or the blocks' starts.
    """
    block = Spellings(*(field[span.start : span.stop] for field in words))  # type: ignore[arg-type]
    depths = words.symbols.shape[1]
    room = 2 * (int((block.lengths - block.shared).sum()) + depths) + len(span)
    steps = Steps(
        np.empty((room, CONTEXTS), np.uint16),
        np.empty((room, HINTS), np.int16),
        np.full((room, QUESTIONS), UNASKED, np.int8),
        np.empty(room, np.int8),
        np.full(room, UNASKED, np.int8),
    )
    widths = (WORDS_BEFORE + 1, NODE_CONTEXTS, depths, HINTS)
    path = _Path(*(np.zeros((depths, width), np.int64) for width in widths))
    return steps.taken(slice(_walk(block, start_length, stems, int(is_aside), path, steps)))


@kernel(allocates=False)
def _walk(
    words: Spellings, start_length: int, stems: StemTrie, is_aside: int, path: _Path, steps: Steps
) -> int:
    """Fills `steps`, and returns how many there are."""
    count, frames = 0, path.frames
    for number, word in enumerate(words.symbols):
        length, shared = words.lengths[number], words.shared[number] if number else -1
        if number:
            # Climb from the last word to where this one branches off.
            last_word, last_length = words.symbols[number - 1], words.lengths[number - 1]
            for depth in range(max(last_length - 1, shared), shared - 1, -1):
                first = last_word[depth] + 1 if depth < last_length else 0
                if first:
                    _leave_child(frames, depth, first - 1)
                    steps.answers[count, HAS_ANOTHER] = depth == shared
                state = 1 + frames[depth, IS_A_WORD] + 2 * min(frames[depth, CHILDREN], 3)
                _step(path, depth, 2 * state + is_aside, first, number, stems, steps, count)
                count += 1
            steps.letter[count - 1] = word[shared]
        for depth in range(shared + 1, length + 1):
            opening = number == 0 and depth < start_length
            _enter(path, depth, word, opening, number, stems)
            if opening:
                continue
            _step(path, depth, is_aside, 0, number, stems, steps, count)
            steps.answers[count, IS_WORD] = depth == length
            frames[depth, IS_A_WORD] = frames[depth, SHAPE] = depth == length
            if depth < length:
                steps.letter[count] = word[depth]
            elif number + 1 < len(words.lengths):
                steps.answers[count, HAS_CHILD] = words.shared[number + 1] == length
            count += 1
    return count


@kernel(inner=True, allocates=False)
def _hash(value: int, kind: int) -> int:
    mixed = (64 * value + kind + 1) * 0x9E3779B1 & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF) >> 16


@kernel(inner=True, allocates=False)
def _context(value: int, kind: int) -> int:
    return _hash(value, kind) if value else NO_CONTEXT


@kernel(inner=True, allocates=False)
def _leave_child(frames: Integers, depth: int, letter: int) -> None:
    frame = frames[depth]
    frame[ELDER_SHAPE] = _hash(frames[depth + 1, SHAPE], letter)
    frame[SHAPE] = (frame[SHAPE] + frame[ELDER_SHAPE]) & 0xFFFF
    frame[CHILDREN] += 1


@kernel(inner=True, allocates=False)
def _enter(
    path: _Path, depth: int, word: NDArray[np.uint8], opening: bool, number: int, stems: StemTrie
) -> None:
    """Start a node's frame, with the contexts that hold for all of its steps."""
    frame, elders = path.frames[depth], 0
    frame[:] = 0
    frame[WORDS_BEFORE] = number
    if depth:
        parent = path.frames[depth - 1]
        frame[ELDER_SHAPE], elders = parent[ELDER_SHAPE], parent[CHILDREN]
        since_word = min(parent[SINCE_WORD] + 1, 9) if parent[SINCE_WORD] else 0
        frame[SINCE_WORD] = 1 if parent[IS_A_WORD] else since_word
    values = path.contexts[depth]
    for back in range(1, 6):
        values[back - 1] = word[depth - back] + 1 if back <= depth else 0
    values[5] = 65 * values[0] + values[1]
    values[6] = 65 * values[5] + values[2]
    values[7] = word[0] + 1 if depth else 0
    values[8] = min(depth, 14)
    values[9] = _match_stems(path, depth, values[0] - 1, stems)
    values[10] = frame[ELDER_SHAPE]
    values[11] = 7 if opening else min(elders, 6)
    values[12] = frame[SINCE_WORD]


@kernel(inner=True, allocates=False)
def _match_stems(path: _Path, depth: int, letter: int, stems: StemTrie) -> int:
    """Find a node's matches and hints. Returns a code for the longest stem that ends here."""
    path.hints[depth] = 0
    stem_length = 0
    for length in range(1, depth + 1):
        above = path.matches[depth - 1, length - 1]
        node = stems.children[above, letter] if above or length == 1 else 0
        path.matches[depth, length] = node
        hint = min(length, 5) - 2 if length < depth else WHOLE_PATH
        if node and hint >= 0 and stems.last_letter[node] >= 0:
            path.hints[depth, hint] = node
        if stems.is_word[node]:
            stem_length = min(length, 6) if length < depth else 7
    return stem_length


@kernel(inner=True, allocates=False)
def _step(
    path: _Path,
    depth: int,
    state: int,
    first: int,
    number: int,
    stems: StemTrie,
    steps: Steps,
    count: int,
) -> None:
    """Write step `count`, which comes before word `number`, but for its answers."""
    frame, hinting, size_bits = path.frames[depth], 0, 0
    for hint, node in enumerate(path.hints[depth]):
        steps.hints[count, hint] = node
        hinting = 2 * hinting + (node > 0 and stems.last_letter[node] >= first)
    while (number - frame[WORDS_BEFORE]) >> size_bits:
        size_bits += 1
    contexts, has_entered = steps.contexts[count], state > 1
    for kind, value in enumerate(path.contexts[depth]):
        contexts[kind] = _context(value, kind + 1)
    contexts[13] = _context(state + 1, 14)
    contexts[14] = _context(first, 15)
    contexts[15] = _context(frame[ELDER_SHAPE] if first else 0, 16)
    contexts[16] = _context(min(size_bits, 8), 17)
    contexts[17] = _context((hinting & 30) + has_entered if hinting & 30 else 0, 18)
    contexts[18] = _context((hinting & 1) * (1 + has_entered), 19)
    steps.first[count] = first
