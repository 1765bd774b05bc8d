"""What every guesser does with a part: rank the letters, and split it by the answer to one.

Most parts are small, and a branch that the processor mispredicts costs more than a word does. So
these loops write each item to the end of a list, and then count it only if it belongs there.
"""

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
    letters, tallies, ranks = lineup.letters, lineup.tallies, lineup.ranks
    size, depth = part.size, part.depth
    seen = 0
    for at in range(part.start, part.start + size):
        word = lineup.order[at]
        for i in range(letters[word, 0]):
            ranks[seen] = letter = letters[word, i + 1]
            tally = tallies[letter]
            seen += tally.size == 0
            tally.size += 1

    count = 0
    for i in range(seen):
        letter = ranks[i]
        tally = tallies[letter]
        ranks[count] = (size - tally.size) << HALF | letter
        count += tally.size < size or varies(lineup, part, letter)
        tally.size = 0

    _sort(ranks[:count])
    for i in range(count):
        choice = lineup.choices[depth, i]
        choice.letter = ranks[i] & LOW_HALF
        choice.hits = size - (ranks[i] >> HALF)
    return count


@kernel(inner=True, allocates=False)
def split(lineup: Lineup, part: WordSet, letter: int) -> int:
    """Guess a letter. List the parts that it leaves in `parts[part.depth + 1]`; return how many.

    The smallest come first. A word that is the only one to give its answer can be finished with no
    more misses, so it makes no part, and moves to the end of the range.
    """
    answers, tallies, ranks = lineup.answers[letter], lineup.tallies, lineup.ranks
    words, size = lineup.order[part.start :], part.size
    seen = 0
    for i in range(size):
        lineup.spare[i] = word = words[i]
        ranks[seen] = answer = answers[word]
        tally = tallies[answer]
        seen += tally.size == 0
        tally.size += 1
        tally.key += lineup.keys[word]

    count, end = 0, size
    for i in range(seen):
        answer = ranks[i]
        tally = tallies[answer]
        is_alone = tally.size == 1
        ranks[count] = tally.size << HALF | LOW_HALF - answer
        count += 1 - is_alone
        end -= is_alone
        tally.next, tally.size = end, 0
        tally.key *= not is_alone

    _sort(ranks[:count])
    start = 0
    for i in range(count):
        answer = LOW_HALF - (ranks[i] & LOW_HALF)
        tally = tallies[answer]
        child = lineup.parts[part.depth + 1, i]
        child.key = tally.key
        child.start = part.start + start
        child.size = ranks[i] >> HALF
        child.depth = part.depth + 1
        child.missed = answer == MISS
        tally.next, tally.key = start, 0
        start += child.size

    for i in range(size):
        word = lineup.spare[i]
        tally = tallies[answers[word]]
        words[tally.next] = word
        tally.next += 1
    return count


@kernel(inner=True, allocates=False)
def varies(lineup: Lineup, part: WordSet, letter: int) -> bool:
    first = lineup.answers[letter, lineup.order[part.start]]
    at, end = part.start + 1, part.start + part.size
    while at < end and lineup.answers[letter, lineup.order[at]] == first:
        at += 1
    return at < end


@kernel(inner=True, allocates=False)
def _sort(ranks: Ints) -> None:
    """An insertion sort with no branch that depends on the values."""
    for end in range(1, len(ranks)):
        value = ranks[end]
        for i in range(end):
            here = ranks[i]
            ranks[i] = value if value < here else here
            value = here if value < here else value
        ranks[end] = value
