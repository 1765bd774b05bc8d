"""The three guessers, each of which knows the dictionary, the length and what it has been shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordkiln.stages.hangman.search.fewest import search_fewest
from wordkiln.stages.hangman.search.games import Games, play_out
from wordkiln.stages.hangman.search.lineup import lay_out
from wordkiln.stages.hangman.search.memo import new_memo
from wordkiln.stages.hangman.search.minimax import search_minimax


@dataclass(frozen=True)
class Play:
    """A strategy's games on the words of one length."""

    games: Games
    lower_bound: int | None = None
    """No guesser gets below this, by the measure that the strategy minimises."""
    proven: bool | None = None
    steps: int = 0


def greedy(words: Sequence[str], budget: int = 0) -> Play:
    """The letter in most candidates, ties alphabetical. It needs no budget."""
    return Play(play_out(words, lay_out(words)))


def fewest(words: Sequence[str], budget: int) -> Play:
    """The fewest misses in total that a search of `budget` steps finds."""
    lineup, memo = lay_out(words), new_memo(len(words), budget)
    lower = search_fewest(lineup, memo, budget)
    games = play_out(words, lineup, memo)
    return Play(games, lower, int(games.misses.sum()) == lower, memo.steps)


def minimax(words: Sequence[str], budget: int) -> Play:
    """The fewest misses on the worst word that a search of `budget` steps finds."""
    lineup, memo = lay_out(words), new_memo(len(words), budget)
    games = play_out(words, lineup)
    greedy_worst = int(games.misses.max())
    lower, upper = search_minimax(lineup, memo, budget, greedy_worst)
    if upper < greedy_worst:
        games = play_out(words, lineup, memo)
    return Play(games, lower, int(games.misses.max()) == lower, memo.steps)


STRATEGIES = {"greedy": greedy, "fewest": fewest, "minimax": minimax}
