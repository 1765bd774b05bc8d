"""Quick lower bounds on the total misses over a part."""

import numpy as np

from wordkiln.core.jit import kernel
from wordkiln.stages.hangman.search.lineup import MISS, Lineup, WordSet


@kernel(inner=True, allocates=False)
def pair_cost(lineup: Lineup, part: WordSet) -> int:
    """Two words cost a miss, unless they share a letter that they hold in different places."""
    one, other = lineup.order[part.start], lineup.order[part.start + 1]
    for i in range(1, lineup.letters[one, 0] + 1):
        answers = lineup.answers[lineup.letters[one, i]]
        if answers[other] != MISS and answers[other] != answers[one]:
            return 0
    return 1


@kernel(inner=True, allocates=False)
def opening_bound(lineup: Lineup, part: WordSet, choice_count: int) -> int:
    """Misses that must come before each word's first hit.

    No k guesses can hit more words than the counts of the k commonest letters add up to. Every
    other word has missed k times by then.
    """
    misses, unhit = 0, part.size
    for choice in lineup.choices[part.depth, :choice_count]:
        unhit -= choice.hits
        if unhit <= 0:
            break
        misses += unhit
    return misses


@kernel(inner=True, allocates=False)
def counting_bound(lineup: Lineup, part: WordSet, choice_count: int) -> int:
    """Misses that are needed because each word must draw its own run of answers.

    Take words of one shape with h letters hidden. The hits can come in h! orders, with up to k
    misses among them in C(h + k, k) ways, so no more words than that are won with k misses or
    fewer. This is Kraft's inequality for a code in which only misses have a cost.
    """
    words = lineup.order[part.start : part.start + part.size]
    shown = np.int64(lineup.letters[words[0], 0])
    for choice in lineup.choices[part.depth, :choice_count]:
        shown -= lineup.answers[choice.letter, words[0]] != MISS
    for word in words:
        lineup.tallies[lineup.shapes[word]].size += 1

    misses = 0
    for word in words:
        tally = lineup.tallies[lineup.shapes[word]]
        if tally.size > 1:
            misses += _shape_bound(tally.size, lineup.letters[word, 0] - shown)
        tally.size = 0
    return misses


@kernel(inner=True, allocates=False)
def _shape_bound(words: int, hidden: int) -> int:
    won = 1
    for factor in range(2, hidden + 1):
        won *= factor
        if won >= words:
            return 0
    misses, allowed = 0, 0
    while won < words:
        misses += words - won
        allowed += 1
        won = won * (hidden + allowed) // allowed
    return misses
