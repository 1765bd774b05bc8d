"""How hard each word is for a guesser who plays well but not always alike, after Jon McLoone.

The guesser picks a letter in proportion to how many candidates hold it. One random decision tree
plays a game on every word at once, and each word's games are in different trees.
"""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.hangman.layouts import by_length, games_among
from wordkiln.stages.hangman.search.lineup import MISS, Lineup, WordSet, check_limits, lay_out
from wordkiln.stages.hangman.search.moves import rank_letters, split
from wordkiln.stages.hangman.search.parallel import in_parallel
from wordkiln.stages.hangman.vocabulary import Vocabulary

TIERS = ("easy", "medium", "hard")
GAMES_PER_TASK = 50  # so that a dictionary of one length uses several cores too


def measure_difficulty(
    vocabulary: Vocabulary, lives: int = 6, games: int = 200, seed: int = 0, threads: int = 1
) -> dict[str, Any]:
    """The measured columns of the table of difficulty, in the order of the played words."""
    vocabulary = vocabulary.with_rivals_for_phrases()
    check_limits(vocabulary.candidates)
    groups, lengths = by_length(vocabulary.candidates), vocabulary.lengths
    tree_seeds = np.random.PCG64(seed).random_raw(games)

    def play(task: tuple[int, int]) -> Ints:
        length, first_game = task
        seeds = tree_seeds[first_game : first_game + GAMES_PER_TASK]
        sums = np.empty((3, len(groups[length])), np.int64)
        for places, letters in games_among(groups[length]):
            sums[:, places] = _add_up_games(lay_out(letters), seeds, lives)
        return sums

    tasks = list(product(groups, range(0, games, GAMES_PER_TASK)))
    sums = np.zeros((3, len(lengths)), np.int64)
    for (length, _), more in in_parallel(play, tasks, threads, "Playing hangman at random"):
        sums[:, lengths == length] += more[:, vocabulary.places[lengths == length]]

    misses, squares, wins = sums
    tier_in_length = np.empty(len(misses), object)
    for length in groups:
        tier_in_length[lengths == length] = _tiers(misses[lengths == length])
    variance = (games * squares - misses * misses) / (games * (games - 1))
    return {
        "length": lengths,
        "mean_misses": misses / games,
        "standard_error": np.sqrt(variance / games),
        "win_rate": wins / games,
        "tier": _tiers(misses),
        "tier_in_length": tier_in_length.tolist(),
    }


def _add_up_games(lineup: Lineup, seeds: NDArray[np.uint64], lives: int) -> Ints:
    """Three rows: each word's misses, their squares, and its wins."""
    sums = np.zeros((3, len(lineup.order)), np.int64)
    for seed in seeds:
        misses = np.zeros(len(lineup.order), np.int64)
        if len(misses) > 1:
            _play_at_random(lineup, lineup.parts[0, 0], seed, 0, misses)
        sums += (misses, misses * misses, misses < lives)
    return sums


def _tiers(misses: Ints) -> list[str]:
    """Each word's tercile by its misses. Words that tie share the easier tier."""
    easier_words = np.searchsorted(np.sort(misses), misses)
    return [TIERS[third] for third in easier_words * len(TIERS) // len(misses)]


@kernel(allocates=False)
def _play_at_random(
    lineup: Lineup, part: WordSet, seed: np.uint64, missed: int, misses: Ints
) -> None:
    """Finish one game on each word of the part, which has `missed` so far, and set its `misses`.

    Letters that every candidate holds in the same places are left out of the draw. They neither
    miss nor narrow the candidates, so guessing them would change no count.
    """
    choices, tickets = lineup.choices[part.depth], 0
    for i in range(rank_letters(lineup, part)):
        tickets += choices[i].hits
    ticket, picked = _splitmix64(part.key + seed) % tickets, 0
    while ticket >= choices[picked].hits:
        ticket -= choices[picked].hits
        picked += 1

    letter, in_parts = choices[picked].letter, 0
    for i in range(split(lineup, part, letter) if part.size > 2 else 0):
        child = lineup.parts[part.depth + 1, i]
        _play_at_random(lineup, child, seed, missed + child.missed, misses)
        in_parts += child.size
    for at in range(part.start + in_parts, part.start + part.size):
        word = lineup.order[at]
        misses[word] = missed + (lineup.answers[letter, word] == MISS)


@kernel(inner=True, allocates=False)
def _splitmix64(bits: np.uint64) -> np.int64:
    """63 random bits, by the output function of SplitMix64."""
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))
