"""Play a whole dictionary by every strategy, as the columns of the result tables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from wordkiln.stages.hangman.search.lineup import by_length, check_limits
from wordkiln.stages.hangman.search.parallel import in_parallel, searches_at_once
from wordkiln.stages.hangman.search.strategies import STRATEGIES, Play
from wordkiln.stages.hangman.vocabulary import Vocabulary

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


def game_columns(vocabulary: Vocabulary, plays: Plays) -> dict[str, list[Any]]:
    """A row for each played word and strategy, in that order."""
    guesses = {task: play.games.guesses for task, play in plays.items()}
    misses = {task: play.games.misses.tolist() for task, play in plays.items()}
    place_of = _places_in_length(vocabulary)
    games = [
        ((len(form), name), place_of[form]) for form in vocabulary.forms for name in STRATEGIES
    ]
    return {
        "word": [word for word in vocabulary.played for _ in STRATEGIES],
        "strategy": list(STRATEGIES) * len(vocabulary.played),
        "guesses": [guesses[task][place] for task, place in games],
        "misses": [misses[task][place] for task, place in games],
    }


def bound_rows(vocabulary: Vocabulary, plays: Plays) -> Iterator[dict[str, Any]]:
    place_of, played = _places_in_length(vocabulary), by_length(vocabulary.forms)
    for (length, strategy), play in plays.items():
        misses = play.games.misses[[place_of[form] for form in played[length]]]
        yield {
            "length": length,
            "strategy": strategy,
            "words": len(misses),
            "total_misses": int(misses.sum()),
            "worst_misses": int(misses.max()),
            "lower_bound": play.lower_bound,
            "proven": play.proven,
            "steps": play.steps,
            "known_words": len(play.games.misses),
            "known_total_misses": int(play.games.misses.sum()),
            "known_worst_misses": int(play.games.misses.max()),
        }


def _places_in_length(vocabulary: Vocabulary) -> dict[str, int]:
    groups = by_length(vocabulary.candidates).values()
    return {form: place for group in groups for place, form in enumerate(group)}
