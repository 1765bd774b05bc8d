"""Choose the stems: words that recur inside others so often that a hint of them pays its way."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.jit import kernel
from wordkiln.library.targets.js.codecs.neural.network import Network, questions
from wordkiln.library.targets.js.codecs.neural.steps import (
    IS_WORD,
    UNASKED,
    Integers,
    Spellings,
    StemTrie,
    Steps,
)

Bits = NDArray[np.float64]

MIN_LENGTH, MAX_LENGTH = 4, 16
MAX_NODES = 9_000
"""The stems are decoded as the module is imported, so this bounds the time that takes."""
# Estimates, in bits or as shares of what the network needed without stems.
NODE_BITS, NODE_SHARE = 1.5, 0.5
LETTER_SAVING = np.array([0, 0, 0, 0, 0.3, 0.6, 0.7])
"""By the letter's place in the stem, from 1."""
END_SAVING = 0.6
FALSE_HINT_BITS = 2.2
STANDARDS = (256, 128, 64, 32, 16, 12, 8, 6, 4, 2, 0)
"""The stems that save most are taken first, since two may claim the same letters."""
STEPS_AT_A_TIME = 100_000


class _Trie(NamedTuple):
    """The whole list's. Nodes are in the order of the walk, and the root is 0."""

    parent: Integers
    depth: Integers
    letter_bits: Bits
    end_bits: Bits
    """What it took to say that the node is a word, or 0."""
    echoes: Integers
    """Deeper nodes whose paths end with a node's whole path."""
    echo_starts: Integers
    """Where each node's are in `echoes`."""


def choose_stems(words: Spellings, steps: Steps, network: Network, none: StemTrie) -> list[int]:
    """The stems' numbers. `steps` are those of the whole list as one block, with no stems."""
    places = np.arange(words.symbols.shape[1])
    is_new = (places >= words.shared[:, None]) & (places < words.lengths[:, None])
    depth = np.concatenate([[0], np.nonzero(is_new)[1] + 1])
    parent, ends = _parents(depth), np.cumsum(words.lengths - words.shared)
    bits = _step_bits(steps, network, none)
    letter_bits = np.concatenate([[0], bits[steps.letter != UNASKED]])
    end_bits = np.zeros(len(depth))
    end_bits[ends] = bits[steps.answers[:, IS_WORD] == 1]
    echoes = _echoes(parent, depth, np.concatenate([[0], words.symbols[is_new]]).astype(np.int64))
    trie = _Trie(parent, depth, letter_bits, end_bits, *echoes)
    eligible = (words.lengths >= MIN_LENGTH) & (np.diff(trie.echo_starts)[ends] > 0)
    chosen: list[int] = np.flatnonzero(eligible)[_choose(trie, ends[eligible])].tolist()
    return chosen


def _step_bits(steps: Steps, network: Network, stems: StemTrie) -> Bits:
    """Of each step's first answer and its letter."""
    weights, parts = network.for_coding(), []
    for first in range(0, len(steps.letter), STEPS_AT_A_TIME):
        part = steps.taken(slice(first, first + STEPS_AT_A_TIME))
        asked, reached = questions(part, weights, stems)
        yes, total, answer = asked.T
        # A parabola for the logarithm, which not every processor rounds the same way.
        fraction, exponent = np.frexp(total / np.where(answer, yes, total - yes))
        over = 2 * fraction - 1
        bits = exponent - 1 + over * (1.35 - 0.35 * over)
        before = np.concatenate([[0], reached[:-1]])
        bits[before[part.answers[:, IS_WORD] == 0]] = 0
        so_far = np.concatenate([[0], np.cumsum(bits)])
        after = np.where(part.answers[:, IS_WORD] == 1, before + 1, reached)
        parts.append(so_far[after] - so_far[before])
    return np.concatenate(parts)


@kernel
def _parents(depth: Integers) -> Integers:
    parent, path = np.zeros_like(depth), np.zeros(depth.max() + 1, np.int64)
    for node in range(1, len(depth)):
        parent[node], path[depth[node]] = path[depth[node] - 1], node
    return parent


def _echoes(parent: Integers, depth: Integers, letter: Integers) -> tuple[Integers, Integers]:
    edges = 256 * parent[1:] + letter[1:]
    by_edge = np.argsort(edges)
    edges = edges[by_edge]
    ending = np.zeros_like(parent)  # the node that spells each one's last letters, or -1
    originals, echoes = [], []
    for length in range(1, MAX_LENGTH + 1):
        nodes = np.flatnonzero((depth > length) & (ending[parent] >= 0))
        wanted = 256 * ending[parent[nodes]] + letter[nodes]
        places = np.searchsorted(edges, wanted) % len(edges)
        found = edges[places] == wanted
        ending = np.full_like(parent, -1)
        ending[nodes[found]] = by_edge[places[found]] + 1
        if length >= MIN_LENGTH - 1:
            originals.append(ending[nodes[found]])
            echoes.append(nodes[found])
    original = np.concatenate(originals)
    order = np.argsort(original, kind="stable")
    starts = np.searchsorted(original[order], np.arange(len(parent) + 1))
    return np.concatenate(echoes)[order], starts


@kernel
def _choose(trie: _Trie, candidates: Integers) -> NDArray[np.bool_]:
    chosen, is_stem = np.zeros(len(candidates), np.bool_), np.zeros(len(trie.parent), np.bool_)
    saved = np.zeros((2, len(trie.parent)))
    nodes = 0
    for standard in STANDARDS:
        for number, end in enumerate(candidates):
            if chosen[number] or nodes + trie.depth[end] > MAX_NODES:
                continue
            if _gain(trie, end, is_stem, saved, False) > standard:
                _gain(trie, end, is_stem, saved, True)
                chosen[number], node = True, end
                while node and not is_stem[node]:
                    is_stem[node], node, nodes = True, trie.parent[node], nodes + 1
    return chosen


@kernel(inner=True, allocates=False)
def _gain(trie: _Trie, end: int, is_stem: NDArray[np.bool_], saved: Bits, claim: bool) -> float:
    """The bits that one more stem would save. `saved` has what others save, on letters and ends."""
    gain, node, starts = (
        _saving(trie, end, trie.end_bits, END_SAVING, saved[1], claim),
        end,
        trie.echo_starts,
    )
    while node and not is_stem[node]:
        parent, share = (
            trie.parent[node],
            LETTER_SAVING[min(trie.depth[node], len(LETTER_SAVING) - 1)],
        )
        gain -= NODE_BITS + NODE_SHARE * trie.letter_bits[node]
        if share:
            gain += _saving(trie, node, trie.letter_bits, share, saved[0], claim)
            misses = (starts[parent + 1] - starts[parent]) - (starts[node + 1] - starts[node])
            gain -= FALSE_HINT_BITS * share * np.sqrt(misses)
        node = parent
    return gain


@kernel(inner=True, allocates=False)
def _saving(trie: _Trie, node: int, bits: Bits, share: float, saved: Bits, claim: bool) -> float:
    total = 0.0
    for echo in trie.echoes[trie.echo_starts[node] : trie.echo_starts[node + 1]]:
        more = max(0.0, share * bits[echo] - saved[echo])
        total += more
        if claim:
            saved[echo] += more
    return total
