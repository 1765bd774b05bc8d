"""What every guesser does with a part: rank the letters, and split it by the answer to one."""

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.hangman.search.lineup import MISS, Lineup, WordSet

# Sort keys hold a count in their high half and what was counted in their low half.
HALF = 32
LOW_HALF = (1 << HALF) - 1


@kernel(inner=True, allocates=False)
def rank_letters(lineup: Lineup, part: WordSet) -> int:
    """List the letters that tell the part's words apart in `choices[part.depth]`; return how many.

    Those in most words come first, and ties are alphabetical. A letter that is left out is in no
    word, or in the same places in all of them: guessing it would teach nothing.
    """
    words = lineup.order[part.start : part.start + part.size]
    seen = 0
    for word in words:
        for i in range(1, lineup.letters[word, 0] + 1):
            letter = lineup.letters[word, i]
            tally = lineup.tallies[letter]
            if tally.size == 0:
                lineup.ranks[seen] = letter
                seen += 1
            tally.size += 1

    count = 0
    for i in range(seen):
        letter = lineup.ranks[i]
        hits = lineup.tallies[letter].size
        lineup.tallies[letter].size = 0
        if hits < part.size or varies(lineup.answers[letter], words):
            _insert(lineup.ranks, count, (part.size - hits) << HALF | letter)
            count += 1

    for i in range(count):
        choice = lineup.choices[part.depth, i]
        choice.letter = lineup.ranks[i] & LOW_HALF
        choice.hits = part.size - (lineup.ranks[i] >> HALF)
    return count


@kernel(inner=True, allocates=False)
def split(lineup: Lineup, part: WordSet, letter: int) -> int:
    """Guess a letter. List the parts that it leaves in `parts[part.depth + 1]`; return how many.

    The smallest come first. A word that is the only one to give its answer can be finished with no
    more misses, so it makes no part, and moves to the end of the range.
    """
    words = lineup.order[part.start : part.start + part.size]
    answers = lineup.answers[letter]
    seen = 0
    for i, word in enumerate(words):
        lineup.spare[i] = word
        tally = lineup.tallies[answers[word]]
        if tally.size == 0:
            lineup.ranks[seen] = answers[word]
            tally.key = 0
            seen += 1
        tally.size += 1
        tally.key += lineup.keys[word]

    count, end = 0, part.size
    for i in range(seen):
        answer = lineup.ranks[i]
        tally = lineup.tallies[answer]
        if tally.size == 1:
            end -= 1
            tally.next = end
            tally.size = 0
        else:
            _insert(lineup.ranks, count, tally.size << HALF | LOW_HALF - answer)
            count += 1

    start = 0
    for i in range(count):
        answer = LOW_HALF - (lineup.ranks[i] & LOW_HALF)
        tally = lineup.tallies[answer]
        child = lineup.parts[part.depth + 1, i]
        child.key = tally.key
        child.start = part.start + start
        child.size = tally.size
        child.depth = part.depth + 1
        child.missed = answer == MISS
        tally.next = start
        start += tally.size
        tally.size = 0

    for word in lineup.spare[: part.size]:
        tally = lineup.tallies[answers[word]]
        words[tally.next] = word
        tally.next += 1
    return count


@kernel(inner=True, allocates=False)
def varies(answers: NDArray[np.int32], words: NDArray[np.int32]) -> bool:
    for word in words:  # noqa: SIM110 (numba has no generator expressions)
        if answers[word] != answers[words[0]]:
            return True
    return False


@kernel(inner=True, allocates=False)
def _insert(ranks: Ints, count: int, value: int) -> None:
    """Add a value to the `count` sorted ones at the front."""
    while count > 0 and ranks[count - 1] > value:
        ranks[count] = ranks[count - 1]
        count -= 1
    ranks[count] = value
