"""Search for the strategy whose worst word costs the fewest misses, and prove that it is least.

The search asks whether a set of words can be won with some number of misses, and calls the set
*lost* if it cannot. More candidates never make the game easier, so a set that contains a lost set
is lost too. This cuts the search short in two ways:

- If a hit leaves a lost part, then the whole set is lost, and no other letter needs trying.
- If a miss leaves words that are lost with one miss fewer, then any other letter that all of those
  words lack will fail in the same way. Only the letters that they hold are still worth trying.
"""

from wordkiln.core.jit import kernel
from wordkiln.stages.hangman.search.lineup import Lineup, WordSet
from wordkiln.stages.hangman.search.memo import (
    Memo,
    MemoEntry,
    charge,
    charge_ranking,
    enter,
    is_spent,
)
from wordkiln.stages.hangman.search.moves import rank_letters, split

# A search gives WON, UNDECIDED if the budget ran out, or a *witness* of defeat. That is a bit for
# each letter of some words that are lost even on their own. In a large alphabet several letters
# share a bit, which is safe: the search just rules out fewer of them.
WON, UNDECIDED = 0, -1
WITNESS_BITS = 31
EVERY_LETTER = (1 << WITNESS_BITS) - 1

DESCENT_SHARE = 0.8  # of the budget goes to lowering the upper bound, the rest to the lower one


def search_minimax(lineup: Lineup, memo: Memo, budget: int, known: int) -> tuple[int, int]:
    """A lower and an upper bound on the fewest misses that guarantee a win.

    `known` is a number of misses that is known to be enough. If the upper bound is less than that,
    the memo holds a strategy that keeps to it.
    """
    root = lineup.parts[0, 0]
    lower, upper = 0, known

    def settle(allowed: int) -> bool:
        nonlocal lower, upper
        verdict = _search(lineup, memo, root, allowed)
        if verdict == WON:
            upper = allowed
        elif verdict != UNDECIDED:
            lower = allowed + 1
        return verdict != UNDECIDED

    memo.allow(int(budget * DESCENT_SHARE))
    while lower < upper and settle(upper - 1):
        pass
    memo.allow(budget)
    while lower < upper and settle(lower):
        pass
    return lower, upper


@kernel(allocates=False)
def _search(lineup: Lineup, memo: Memo, part: WordSet, allowed: int) -> int:
    """Can every word of the part be won with at most `allowed` misses?"""
    if part.size <= allowed + 1:  # each miss rules out a word
        return WON
    if is_spent(memo):
        return UNDECIDED
    enter(memo, part)
    entry = memo.entries[part.slot]
    if entry.upper <= allowed:
        return WON
    if entry.lower > allowed:
        return int(entry.witness)

    choices = lineup.choices[part.depth, : rank_letters(lineup, part)]
    charge_ranking(memo, part, len(choices))
    if len(choices) <= allowed + 1:  # every word holds one of these letters
        entry.upper = len(choices) - 1
        return WON
    unhit = part.size
    for i in range(allowed + 1):
        unhit -= choices[i].hits
    if unhit > 0:  # whichever letters are guessed, some word lacks too many of them
        return _lose(entry, allowed, _letters_of(lineup, part))

    worth_trying, witnesses = EVERY_LETTER, 0
    for choice in choices:
        if not worth_trying & _bit(choice.letter):
            continue
        if choice.hits == 1:
            # A letter in one word does no better than the commoner ones that have just failed.
            return _lose(entry, allowed, _letters_of(lineup, part))
        charge(memo, part)
        children = lineup.parts[part.depth + 1, : split(lineup, part, choice.letter)]
        for child in children[::-1]:
            if not child.missed:
                after_hit = _search(lineup, memo, child, allowed)
                if after_hit == UNDECIDED:
                    return UNDECIDED
                if after_hit != WON:
                    return _lose(entry, allowed, after_hit)
        after_miss = WON
        for child in children:
            if child.missed:
                after_miss = _search(lineup, memo, child, allowed - 1)
        if after_miss == UNDECIDED:
            return UNDECIDED
        if after_miss == WON:
            entry.upper, entry.letter = allowed, choice.letter
            return WON
        worth_trying &= after_miss
        witnesses |= after_miss
    return _lose(entry, allowed, witnesses)


@kernel(inner=True, allocates=False)
def _lose(entry: MemoEntry, allowed: int, witness: int) -> int:
    entry.lower, entry.witness = allowed + 1, witness
    return witness


@kernel(inner=True, allocates=False)
def _letters_of(lineup: Lineup, part: WordSet) -> int:
    bits = 0
    for word in lineup.order[part.start : part.start + part.size]:
        for i in range(1, lineup.letters[word, 0] + 1):
            bits |= _bit(lineup.letters[word, i])
    return bits


@kernel(inner=True, allocates=False)
def _bit(letter: int) -> int:
    return 1 << letter % WITNESS_BITS
