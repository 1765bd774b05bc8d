"""Play a whole dictionary by every strategy, as the columns of the result tables."""

from collections import Counter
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
    places = zip(vocabulary.lengths.tolist(), vocabulary.places.tolist(), strict=True)
    games = [(plays[length, name], place) for length, place in places for name in STRATEGIES]
    return {
        "word": [word for word in vocabulary.played for _ in STRATEGIES],
        "strategy": list(STRATEGIES) * len(vocabulary.played),
        "guesses": [play.guesses[place] for play, place in games],
        "misses": [play.misses.item(place) for play, place in games],
    }


def bound_rows(vocabulary: Vocabulary, plays: Plays) -> Iterator[dict[str, Any]]:
    for (length, strategy), play in plays.items():
        misses = play.misses[vocabulary.places[vocabulary.lengths == length]]
        yield {
            "length": length,
            "strategy": strategy,
            "words": len(misses),
            "total_misses": int(misses.sum()),
            "worst_misses": int(misses.max()),
            "lower_bound": play.lower_bound,
            "proven": play.proven,
            "steps": play.steps,
            "known_words": len(play.misses),
            "known_total_misses": int(play.misses.sum()),
            "known_worst_misses": int(play.misses.max()),
        }


def opening_rows(vocabulary: Vocabulary, plays: Plays) -> Iterator[dict[str, Any]]:
    """What each strategy guesses until its first hit."""
    known = by_length(vocabulary.candidates)
    for (length, strategy), play in plays.items():
        runs: Counter[str] = Counter()
        for place in vocabulary.places[vocabulary.lengths == length].tolist():
            form, guesses = known[length][place], play.guesses[place]
            misses = next(turn for turn, letter in enumerate(guesses) if letter in form)
            runs[guesses[: misses + 1]] += 1

        candidates = runs.total()
        opening = max(runs, key=len)
        for turn, letter in enumerate(opening, start=1):
            hits = runs[opening[:turn]]
            yield {
                "length": length,
                "strategy": strategy,
                "turn": turn,
                "letter": letter,
                "candidates": candidates,
                "hits": hits,
                "hit_rate": hits / candidates,
            }
            candidates -= hits
