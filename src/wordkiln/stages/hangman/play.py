"""Play a whole dictionary by every strategy, as the columns of the result tables."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from wordkiln.stages.hangman.layouts import by_length, games_among, layout_of, marks_in
from wordkiln.stages.hangman.search.lineup import check_limits
from wordkiln.stages.hangman.search.parallel import in_parallel, searches_at_once
from wordkiln.stages.hangman.search.strategies import STRATEGIES, Play
from wordkiln.stages.hangman.vocabulary import Vocabulary
from wordkiln.words.language import Language

Plays = Mapping[tuple[int, str], Play]  # by length and strategy


def play_dictionary(words: Sequence[str], budget: int, threads: int = 1) -> Plays:
    """Each search of each length has `budget` steps of its own."""
    check_limits(words)
    groups = by_length(words)
    threads = searches_at_once(threads, budget)

    def play(task: tuple[int, str]) -> Play:
        length, strategy = task
        return _play_length(groups[length], strategy, budget)

    # Short words take the longest searches, so they start first.
    tasks = [(length, strategy) for length in groups for strategy in STRATEGIES]
    return dict(in_parallel(play, tasks, threads, "Searching for hangman strategies"))


def _play_length(forms: Sequence[str], strategy: str, budget: int) -> Play:
    """Its layouts share the budget by their numbers of words."""
    games = games_among(forms)
    plays = [STRATEGIES[strategy](words, budget * len(words) // len(forms)) for _, words in games]
    if len(plays) == 1:
        return plays[0]
    order = np.argsort(np.concatenate([game.places for game in games]))
    guesses = [each for play in plays for each in play.guesses]
    misses = np.concatenate([play.misses for play in plays])[order]
    joined = Play([guesses[place] for place in order], misses)
    if not (bounds := [play.lower_bound for play in plays if play.lower_bound is not None]):
        return joined
    measure = max if strategy == "minimax" else sum
    lower, steps = measure(bounds), sum(play.steps for play in plays)
    return replace(joined, lower_bound=lower, proven=measure(misses.tolist()) == lower, steps=steps)


def game_columns(vocabulary: Vocabulary, plays: Plays) -> dict[str, list[Any]]:
    """A row for each played word and strategy, in that order."""
    places = zip(vocabulary.lengths.tolist(), vocabulary.places.tolist(), strict=True)
    games = [(plays[length, name], place) for length, place in places for name in STRATEGIES]
    return {
        "word": [word for word in vocabulary.played for _ in STRATEGIES],
        "strategy": list(STRATEGIES) * len(vocabulary.played),
        "guesses": _written([play.guesses[place] for play, place in games], vocabulary.language),
        "misses": [play.misses.item(place) for play, place in games],
    }


def _written(games: list[str], language: Language) -> list[str]:
    """Spaces tell the guess th from t and then h."""
    return [language.written(" ".join(game)) for game in games] if language.long_letters else games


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
    """What each strategy guesses until its first hit, on one layout of each length."""
    known = by_length(vocabulary.candidates)
    listed = {
        length: _of_main_layout(forms, vocabulary.places[vocabulary.lengths == length].tolist())
        for length, forms in known.items()
    }
    for (length, strategy), play in plays.items():
        runs: Counter[str] = Counter()
        for place in listed[length]:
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
                "letter": vocabulary.language.written(letter),
                "candidates": candidates,
                "hits": hits,
                "hit_rate": hits / candidates,
            }
            candidates -= hits


def _of_main_layout(forms: Sequence[str], places: list[int]) -> list[int]:
    """The places of the single words if there are any, or else of the commonest layout."""
    if not marks_in(forms):
        return places
    counts = Counter(layout_of(forms[place]) for place in places)
    main = min(counts, key=lambda layout: (bool(marks_in(layout)), -counts[layout], layout))
    return [place for place in places if layout_of(forms[place]) == main]
