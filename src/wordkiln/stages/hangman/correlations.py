"""How well each of a word's measures predicts its misses."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import pandas as pd


def correlation_rows(
    words: pd.DataFrame, predictors: Sequence[str], outcomes: Sequence[str]
) -> Iterator[dict[str, Any]]:
    """Spearman's correlation of each pair of columns: overall, and among words of one `length`."""
    by_length = words.groupby(words["length"].to_numpy())
    sizes = by_length.transform("count")
    # Ranks less their mean. Values that tie share the mean of their ranks.
    overall = words.rank() - (len(words) + 1) / 2
    within = (by_length.rank() - (sizes + 1) / 2) / sizes
    for predictor, outcome in product(predictors, outcomes):
        yield {
            "predictor": predictor,
            "outcome": outcome,
            "spearman": _pearson(overall[predictor], overall[outcome]),
            "spearman_within_length": _pearson(within[predictor], within[outcome]),
        }


def _pearson(one: pd.Series, other: pd.Series) -> float | None:
    """Pearson's correlation of two centred columns, or None if either is constant.

    The sums are exact, since NumPy's dot product rounds differently on different processors.
    """
    spread = math.sqrt(math.fsum(one * one) * math.fsum(other * other))
    return round(math.fsum(one * other) / spread, 6) if spread else None
