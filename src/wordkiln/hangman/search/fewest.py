"""Search for the strategy with the fewest misses in total, and for the proof that it is.

`_polish` finds good strategies, by trying the letters whose greedy play comes close to the best.
`_prove` is a branch and bound that raises the lower bound, and finds what polishing overlooked.
Both lean on one fact: being told which part the word is in never hurts, so a set of words costs
at least as much as its parts do together.
"""

import math

from wordkiln.core.jit import kernel
from wordkiln.core.progress import log
from wordkiln.hangman.search.floors import counting_floor, opening_floor, pair_cost
from wordkiln.hangman.search.lineup import Lineup, Record, Records
from wordkiln.hangman.search.memo import UNKNOWN, Memo, charge, charge_ranking, enter, is_spent
from wordkiln.hangman.search.moves import rank_letters, split

FIRST_ROUNDS, LAST_ROUND = 4, 20
PROOF_SHARE = 0.85  # of the budget; the rest polishes a length that was not proven
PROOF_STAGES = 25  # the bound rises in stages, so that a search that is cut short leaves one
MARGIN_PER_ROUND = 0.25  # in misses, times the root of the number of words
PATIENCE = 2  # polishing looks no further after this many poor letters in a row
FREE_SPLIT_REACH = 0.65  # the share of a part's cost that its best letter's parts tend to keep


def search_fewest(lineup: Lineup, memo: Memo, budget: int) -> int:
    """Leave the best strategy found in the memo, and return a lower bound on any strategy."""
    if len(lineup.order) == 1:
        return 0
    root = lineup.parts[0, 0]
    _estimate(lineup, memo, root)
    entry = memo.entries[root["slot"]]

    def is_open() -> bool:
        return entry["lower"] < entry["upper"] and not memo.spent

    def polish(rounds: range) -> None:
        for round_number in rounds:
            if is_open():
                _polish(lineup, memo, root, round_number)

    polish(range(1, FIRST_ROUNDS + 1))
    memo.allow(int(budget * PROOF_SHARE))
    while is_open():
        _prove(lineup, memo, root, int(entry["lower"] + entry["upper"] // PROOF_STAGES + 1))
        log.debug(
            "fewest, %d words: between %d and %d misses after %d steps",
            *(len(lineup.order), entry["lower"], entry["upper"], memo.steps),
        )
    memo.allow(budget)
    polish(range(FIRST_ROUNDS + 1, LAST_ROUND + 1))
    return int(entry["lower"])


@kernel(allocates=False)
def _estimate(lineup: Lineup, memo: Memo, part: Record) -> None:
    """Set `part.slot`. A new part is played greedily, which gives it its first bounds."""
    if part.size == 2:
        part.slot = pair_cost(lineup, part)
        return
    enter(memo, part)
    entry = memo.entries[part.slot]
    if entry.upper != UNKNOWN:
        return
    count = rank_letters(lineup, part)
    charge_ranking(memo, part.size, count)
    charge(memo, 2 * part.size)
    best = lineup.choices[part.depth, 0]
    entry.lower = opening_floor(lineup, part, count)
    if best.hits == 1:  # no two words share a hidden letter, so they can only be tried in turn
        entry.upper = entry.greedy = entry.lower
        return
    entry.lower = max(entry.lower, counting_floor(lineup, part, count))
    lower, greedy = 0, part.size - best.hits
    for child in lineup.parts[part.depth + 1, : split(lineup, part, best.letter)]:
        _estimate(lineup, memo, child)
        lower += memo.entries[child.slot].lower
        greedy += memo.entries[child.slot].greedy
    entry.lower = max(entry.lower, lower)
    entry.upper = entry.greedy = greedy


@kernel(inner=True, allocates=False)
def _rank_useful(lineup: Lineup, memo: Memo, part: Record) -> int:
    """Rank the letters, and count the first few, among which an optimal guess is sure to be.

    A letter in every word is free, so it may as well come now. A letter in one word, or in so few
    that they would lose less by missing every other letter first, may as well wait.
    """
    count = rank_letters(lineup, part)
    charge_ranking(memo, part.size, count)
    choices = lineup.choices[part.depth]
    if choices[0].hits == part.size:
        return 1
    useful = 1
    while useful < count and choices[useful].hits > 1 and choices[useful].hits * count >= part.size:
        useful += 1
    return useful


@kernel(allocates=False)
def _polish(lineup: Lineup, memo: Memo, part: Record, round_number: int) -> None:
    """Lower an estimated part's upper bound. Later rounds follow more letters."""
    entry = memo.entries[part.slot]
    if entry.lower == entry.upper or entry.polished == round_number or is_spent(memo):
        return
    entry.polished = round_number
    margin = MARGIN_PER_ROUND * (round_number - 1) * math.sqrt(part.size)

    choices = lineup.choices[part.depth, : _rank_useful(lineup, memo, part)]
    best, tried, poor_in_a_row = UNKNOWN, 0, 0
    while tried < len(choices) and poor_in_a_row < PATIENCE and not is_spent(memo):
        choice = choices[tried]
        choice.estimate = part.size - choice.hits
        charge(memo, part.size)
        for child in lineup.parts[part.depth + 1, : split(lineup, part, choice.letter)]:
            _estimate(lineup, memo, child)
            choice.estimate += memo.entries[child.slot].greedy
        best = min(best, choice.estimate)
        poor_in_a_row = poor_in_a_row + 1 if choice.estimate > best + margin else 0
        tried += 1

    for choice in choices[:tried]:
        if choice.estimate > best + margin:
            continue
        total = part.size - choice.hits
        charge(memo, part.size)
        for child in lineup.parts[part.depth + 1, : split(lineup, part, choice.letter)]:
            _estimate(lineup, memo, child)
            _polish(lineup, memo, child, round_number)
            total += memo.entries[child.slot].upper
        if total < entry.upper:
            entry.upper, entry.letter = total, choice.letter


@kernel(allocates=False)
def _prove(lineup: Lineup, memo: Memo, part: Record, goal: int) -> None:
    """Raise an estimated part's lower bound to `goal`, or to its upper bound if that is less."""
    entry = memo.entries[part.slot]
    choices = lineup.choices[part.depth, : _rank_useful(lineup, memo, part)]
    # Turn -1 gives the best letter's answer away for nothing. If its parts alone reach a modest
    # goal, no other letter needs trying.
    first_turn = -1 if len(choices) > 1 and goal <= entry.upper * FREE_SPLIT_REACH else 0
    least = UNKNOWN
    for turn in range(first_turn, len(choices)):
        choice = choices[max(turn, 0)]
        misses = 0 if turn < 0 else part.size - choice.hits
        goal = min(goal, entry.upper)
        if entry.lower >= goal or is_spent(memo):
            return
        if misses >= goal:  # and later letters miss more often still
            least = min(least, misses)
            break

        charge(memo, part.size)
        children = lineup.parts[part.depth + 1, : split(lineup, part, choice.letter)]
        lower = _estimate_until(lineup, memo, children, goal - misses)
        while lower < goal - misses:
            index, share = _next_share(memo, children, goal - misses)
            if index < 0:
                break
            child_entry = memo.entries[children[index].slot]
            lower -= child_entry.lower
            _prove(lineup, memo, children[index], share)
            lower += child_entry.lower
            if is_spent(memo):
                return

        entry.lower = max(entry.lower, lower)
        if turn >= 0:
            least = min(least, misses + lower)
            if misses + lower < goal:  # every child is solved, and this letter is the best so far
                entry.upper, entry.letter = misses + lower, choice.letter
    entry.lower = max(entry.lower, min(least, entry.upper))


@kernel(inner=True, allocates=False)
def _estimate_until(lineup: Lineup, memo: Memo, parts: Records, goal: int) -> int:
    """Add up the parts' lower bounds, largest part first, and stop if they reach the goal."""
    lower = 0
    for part in parts[::-1]:
        _estimate(lineup, memo, part)
        lower += memo.entries[part.slot].lower
        if lower >= goal:
            break
    return lower


@kernel(inner=True, allocates=False)
def _next_share(memo: Memo, parts: Records, goal: int) -> tuple[int, int]:
    """Which part to work on, and its own goal, for the parts to reach `goal` together.

    The last few misses of a bound cost the most to prove. So what the upper bounds have to spare
    is shared among the open parts, and none is solved exactly unless it has to be. The index is
    -1 if all are solved.
    """
    charge(memo, len(parts))
    spare, missing, weight_left = -goal, goal, 0
    for part in parts:
        entry = memo.entries[part.slot]
        spare += entry.upper
        missing -= entry.lower
        weight_left += _weight(entry)
    for index, part in enumerate(parts):
        entry = memo.entries[part.slot]
        weight = _weight(entry)
        if weight > 0:
            share = entry.upper - int(max(spare, 0) * (weight / weight_left))
            if entry.lower < share:
                return index, min(share, entry.lower + missing)
            spare -= entry.upper - entry.lower
            weight_left -= weight
    return -1, 0


@kernel(inner=True, allocates=False)
def _weight(entry: Record) -> int:
    """An open part's cost to the power 1.25. Square roots round alike on every processor."""
    if entry.lower == entry.upper:
        return 0
    return int(16 * entry.upper * math.sqrt(math.sqrt(entry.upper)))
