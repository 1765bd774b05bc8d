"""Search for the strategy with the fewest misses in total, and for the proof that it is.

The *cost* of a set of words is the total of the misses on them, and the memo keeps a lower and an
upper bound on it. `_polish` lowers the upper bound by finding good strategies: it judges each
letter by a greedy rollout, and follows those that come close to the best. `_prove` is a branch and
bound that raises the lower bound, and finds any strategy that polishing overlooked.

The lower bounds lean on one fact. A guesser who is told for free which part holds the word can do
no worse for it, so a set of words costs at least as much as its parts do together.
"""

import math
from fractions import Fraction

from wordkiln.core.jit import kernel
from wordkiln.core.progress import log
from wordkiln.stages.hangman.search.floors import counting_bound, opening_bound, pair_cost
from wordkiln.stages.hangman.search.forecast import Forecast
from wordkiln.stages.hangman.search.lineup import Lineup, Records, WordSet
from wordkiln.stages.hangman.search.memo import (
    UNKNOWN,
    Memo,
    MemoEntry,
    charge,
    charge_ranking,
    enter,
    is_spent,
)
from wordkiln.stages.hangman.search.moves import rank_letters, split

FIRST_ROUNDS, LAST_ROUND = 4, 20
PROOF_SHARE = 0.85  # of the budget; the rest polishes a length that was not proven
PROOF_STAGES = 25  # the bound rises in stages, so that a search that is cut short leaves one
MARGIN_PER_ROUND = 0.25  # how far behind the best a letter may be, in misses per √words
PATIENCE = 2  # polishing looks no further after this many poor letters in a row
FREE_SPLIT_REACH = 0.65  # the share of a part's cost that its best letter's parts tend to keep

# Where no proof is in reach, more steps change the play very little. So unless the budget is above
# the default, such a length gets only a trial of its proof, and a last spell of polishing.
THRIFTY_BUDGET = 600_000_000
TRIAL_STEPS, TRIAL_PER_POLISH_STEP, LAST_POLISH_STEPS = 40_000_000, 4, 30_000_000


def search_fewest(lineup: Lineup, memo: Memo, budget: int) -> int:
    """Leave the best strategy found in the memo, and return a lower bound on any strategy."""
    if len(lineup.order) == 1:
        return 0
    root = lineup.parts[0, 0]
    _estimate(lineup, memo, root)
    entry = memo.entries[root["slot"]]

    def is_open() -> bool:
        return entry["lower"] < entry["upper"] and not is_spent(memo)

    def polish(rounds: range) -> None:
        for round_number in rounds:
            if is_open():
                _polish(lineup, memo, root, round_number)

    polish(range(1, FIRST_ROUNDS + 1))
    start, is_thrifty = memo.steps, budget <= THRIFTY_BUDGET
    allowed = int(budget * PROOF_SHARE) - start
    trial, forecast = max(TRIAL_STEPS, TRIAL_PER_POLISH_STEP * start), Forecast()
    memo.allow(start + allowed)
    while is_open():
        if is_thrifty and forecast.next_stage_passes(trial) and forecast.is_out_of_reach(allowed):
            budget = min(budget, memo.steps + LAST_POLISH_STEPS)
            break
        stage = int(entry["upper"]) // PROOF_STAGES + 1
        # One leap to the end takes about two thirds of the steps that the stages would.
        goal = entry["upper"] if forecast.is_in_reach(allowed) else entry["lower"] + stage
        _prove(lineup, memo, root, int(goal))
        forecast.note(memo.steps - start, Fraction(int(entry["upper"] - entry["lower"]), stage))
        log.debug(
            "fewest, %d words: between %d and %d misses after %d steps",
            *(len(lineup.order), entry["lower"], entry["upper"], memo.steps),
        )
    memo.allow(budget)
    polish(range(FIRST_ROUNDS + 1, LAST_ROUND + 1))
    return int(entry["lower"])


@kernel(allocates=False)
def _estimate(lineup: Lineup, memo: Memo, part: WordSet) -> None:
    """Set `part.slot`. A new part is played greedily, which gives it its first bounds."""
    if part.size == 2:
        part.slot = pair_cost(lineup, part)
        return
    enter(memo, part)
    entry = memo.entries[part.slot]
    if entry.upper != UNKNOWN:
        return
    count = rank_letters(lineup, part)
    charge_ranking(memo, part, count)
    memo.meters[0].steps += 2 * part.size  # for the counting bound and the split
    best = lineup.choices[part.depth, 0]
    entry.lower = opening_bound(lineup, part, count)
    if best.hits == 1:  # no two words share a hidden letter, so they can only be tried in turn
        entry.upper = entry.greedy = entry.lower
        return
    entry.lower = max(entry.lower, counting_bound(lineup, part, count))
    lower, greedy = 0, part.size - best.hits
    for child in lineup.parts[part.depth + 1, : split(lineup, part, best.letter)]:
        _estimate(lineup, memo, child)
        lower += memo.entries[child.slot].lower
        greedy += memo.entries[child.slot].greedy
    entry.lower = max(entry.lower, lower)
    entry.upper = entry.greedy = greedy


@kernel(inner=True, allocates=False)
def _rank_useful(lineup: Lineup, memo: Memo, part: WordSet) -> int:
    """Rank the letters, and return how many of the first are sure to include an optimal guess.

    A letter that is in every word cannot miss, so it may as well be guessed now. A rare letter may
    as well wait. That is so if it is in just one word, or if the misses that it would cause now
    outnumber those of its own words even if they were to miss every other letter first.
    """
    count = rank_letters(lineup, part)
    charge_ranking(memo, part, count)
    choices = lineup.choices[part.depth]
    if choices[0].hits == part.size:
        return 1
    useful = 1
    while useful < count and choices[useful].hits > 1 and choices[useful].hits * count >= part.size:
        useful += 1
    return useful


@kernel(allocates=False)
def _polish(lineup: Lineup, memo: Memo, part: WordSet, round_number: int) -> None:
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
        charge(memo, part)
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
        charge(memo, part)
        for child in lineup.parts[part.depth + 1, : split(lineup, part, choice.letter)]:
            _estimate(lineup, memo, child)
            _polish(lineup, memo, child, round_number)
            total += memo.entries[child.slot].upper
        if total < entry.upper:
            entry.upper, entry.letter = total, choice.letter


@kernel(allocates=False)
def _prove(lineup: Lineup, memo: Memo, part: WordSet, goal: int) -> None:
    """Raise an estimated part's lower bound to `goal`, or to its upper bound if that is less."""
    entry = memo.entries[part.slot]
    choices = lineup.choices[part.depth, : _rank_useful(lineup, memo, part)]
    # Turn -1 splits the words by the commonest letter without counting its misses. The parts' costs
    # then bound the whole, whatever is guessed, so if they reach the goal no letter needs trying.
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

        charge(memo, part)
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

    The last few misses of a bound are the hardest to prove. If the parts' upper bounds add up to
    more than the goal, that surplus is shared among the unsolved parts, and each need only be
    proven to within its share of its upper bound. The index is -1 if all the parts are solved.
    """
    memo.meters[0].steps += len(parts)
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
def _weight(entry: MemoEntry) -> int:
    """A part's claim on the surplus: its cost to the power 1.25, or 0 once it is solved.

    The power is made of square roots, since those round alike on every processor.
    """
    if entry.lower == entry.upper:
        return 0
    return int(16 * entry.upper * math.sqrt(math.sqrt(entry.upper)))
