"""Play a whole dictionary by every strategy, as the columns of the result tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from wordkiln.hangman.search.footprint import searches_at_once
from wordkiln.hangman.search.lineup import by_length, check_limits
from wordkiln.hangman.search.parallel import in_parallel
from wordkiln.hangman.search.strategies import STRATEGIES, Play

Plays = Mapping[tuple[int, str], Play]  # by length and strategy


def play_dictionary(words: Sequence[str], budget: int, threads: int = 1) -> Plays:
    """Each search of each length has `budget` steps of its own."""
    check_limits(words)
    groups = by_length(words)
    threads = searches_at_once(threads, budget)

    def play(task: tuple[int, str]) -> Play:
        length, strategy = task
        return STRATEGIES[strategy](groups[length], budget)

    # Short words take the longest searches, so they start first.
    tasks = [(length, strategy) for length in groups for strategy in STRATEGIES]
    return dict(in_parallel(play, tasks, threads, "Searching for hangman strategies"))


def game_columns(words: Sequence[str], plays: Plays) -> dict[str, list[Any]]:
    """A row for each word and strategy, in that order."""
    guesses = {task: iter(play.games.guesses) for task, play in plays.items()}
    misses = {task: iter(play.games.misses.tolist()) for task, play in plays.items()}
    return {
        "word": [word for word in words for _ in STRATEGIES],
        "strategy": list(STRATEGIES) * len(words),
        "guesses": [next(guesses[len(word), name]) for word in words for name in STRATEGIES],
        "misses": [next(misses[len(word), name]) for word in words for name in STRATEGIES],
    }


def bound_rows(plays: Plays) -> list[dict[str, Any]]:
    return [
        {
            "length": length,
            "strategy": strategy,
            "words": len(play.games.misses),
            "total_misses": int(play.games.misses.sum()),
            "worst_misses": int(play.games.misses.max()),
            "lower_bound": play.lower_bound,
            "proven": play.proven,
            "steps": play.steps,
        }
        for (length, strategy), play in plays.items()
    ]
