"""Read each strategy's opening off its games: what it guesses for as long as it keeps missing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any


def opening_rows(games: Iterable[tuple[str, str, str]]) -> Iterator[dict[str, Any]]:
    """Takes the word's form, the strategy and the guesses of each game."""
    first_hits: defaultdict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for word, strategy, guesses in games:
        misses = next(turn for turn, letter in enumerate(guesses) if letter in word)
        first_hits[len(word), strategy][guesses[: misses + 1]] += 1

    for (length, strategy), runs in sorted(first_hits.items(), key=lambda item: item[0][0]):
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
