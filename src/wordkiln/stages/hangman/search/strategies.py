"""The three guessers, each of which knows the dictionary, the length and what it has been shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.jit import kernel
from wordkiln.stages.hangman.search.fewest import search_fewest
from wordkiln.stages.hangman.search.lineup import (
    MISS,
    NO_LETTER,
    Lineup,
    WordSet,
    alphabet_of,
    code_points,
    lay_out,
)
from wordkiln.stages.hangman.search.memo import Memo, find_slot, new_memo
from wordkiln.stages.hangman.search.minimax import search_minimax
from wordkiln.stages.hangman.search.moves import rank_letters, split, varies


class Transcript(NamedTuple):
    """The arrays in which the walk records the games."""

    alphabet: NDArray[np.uint32]  # [letter]: its code point
    guessed: NDArray[np.int32]  # [letter]: 0, or 1 + the depth at which this branch guessed it
    guesses: NDArray[np.uint32]  # [word, turn]: a code point, or 0 after the end
    misses: NDArray[np.int16]  # [word]


@dataclass(frozen=True)
class Play:
    """A strategy's games on the words of one length, in the words' order."""

    guesses: list[str]
    misses: NDArray[np.int16]
    lower_bound: int | None = None
    """No guesser gets below this, by the measure that the strategy minimises."""
    proven: bool | None = None
    steps: int = 0


def greedy(words: Sequence[str], budget: int = 0) -> Play:
    """The letter in most candidates, ties alphabetical. It needs no budget."""
    return _play_out(words, lay_out(words))


def fewest(words: Sequence[str], budget: int) -> Play:
    """The fewest misses in total that a search of `budget` steps finds."""
    lineup, memo = lay_out(words), new_memo(len(words), budget)
    lower = search_fewest(lineup, memo, budget)
    play = _play_out(words, lineup, memo)
    proven = int(play.misses.sum()) == lower
    return replace(play, lower_bound=lower, proven=proven, steps=memo.steps)


def minimax(words: Sequence[str], budget: int) -> Play:
    """The fewest misses on the worst word that a search of `budget` steps finds."""
    lineup, memo = lay_out(words), new_memo(len(words), budget)
    play = _play_out(words, lineup)
    greedy_worst = int(play.misses.max())
    lower, upper = search_minimax(lineup, memo, budget, greedy_worst)
    if upper < greedy_worst:
        play = _play_out(words, lineup, memo)
    proven = int(play.misses.max()) == lower
    return replace(play, lower_bound=lower, proven=proven, steps=memo.steps)


STRATEGIES = {"greedy": greedy, "fewest": fewest, "minimax": minimax}


def _play_out(words: Sequence[str], lineup: Lineup, memo: Memo | None = None) -> Play:
    """Play every word at once, by walking one decision tree.

    The guess is the memo's letter where it has one, and elsewhere the letter in most candidates.
    """
    alphabet = code_points(alphabet_of(words))
    transcript = Transcript(
        alphabet,
        guessed=np.zeros(len(alphabet), np.int32),
        guesses=np.zeros((len(words), len(alphabet)), np.uint32),
        misses=np.zeros(len(words), np.int16),
    )
    if len(words) == 1:
        return Play([alphabet_of(words)], transcript.misses)
    _walk(lineup, memo or new_memo(words=0, budget=0), transcript, lineup.parts[0, 0], 0)
    return Play(transcript.guesses.view(f"U{len(alphabet)}").ravel().tolist(), transcript.misses)


@kernel(allocates=False)
def _walk(lineup: Lineup, memo: Memo, transcript: Transcript, part: WordSet, turn: int) -> None:
    words = lineup.order[part.start : part.start + part.size]
    entry = memo.entries[find_slot(memo, part)]
    rank_letters(lineup, part)
    best = lineup.choices[part.depth, 0]
    letter = entry.letter if entry.key and entry.letter != NO_LETTER else best.letter

    # Letters that every candidate holds in the same places teach nothing, but must be guessed. The
    # greedy rule puts them before the chosen letter. If that is a sure hit too, they tie with it,
    # and only those that are earlier in the alphabet come before it.
    is_sure = letter == best.letter and best.hits == part.size
    for known in range(letter if is_sure else len(transcript.alphabet)):
        if not transcript.guessed[known] and _is_known(lineup, part, known):
            turn = _guess(lineup, transcript, part, known, turn)
    turn = _guess(lineup, transcript, part, letter, turn)

    in_parts = 0
    for child in lineup.parts[part.depth + 1, : split(lineup, part, letter)]:
        _walk(lineup, memo, transcript, child, turn)
        in_parts += child.size
    for word in words[in_parts:]:
        _spell_out(lineup, transcript, word, turn)
    for each, depth in enumerate(transcript.guessed):
        if depth > part.depth:
            transcript.guessed[each] = 0


@kernel(inner=True, allocates=False)
def _is_known(lineup: Lineup, part: WordSet, letter: int) -> bool:
    is_held = lineup.answers[letter, lineup.order[part.start]] != MISS
    return is_held and not varies(lineup, part, letter)


@kernel(inner=True, allocates=False)
def _guess(lineup: Lineup, transcript: Transcript, part: WordSet, letter: int, turn: int) -> int:
    """Write a guess into each of the part's games, and return the next turn."""
    transcript.guessed[letter] = 1 + part.depth
    for word in lineup.order[part.start : part.start + part.size]:
        transcript.guesses[word, turn] = transcript.alphabet[letter]
        transcript.misses[word] += lineup.answers[letter, word] == MISS
    return turn + 1


@kernel(inner=True, allocates=False)
def _spell_out(lineup: Lineup, transcript: Transcript, word: int, turn: int) -> None:
    """Finish the game of the only candidate left."""
    for letter, depth in enumerate(transcript.guessed):
        if not depth and lineup.answers[letter, word] != MISS:
            transcript.guesses[word, turn] = transcript.alphabet[letter]
            turn += 1
