"""How well a word's score, or its length alone, predicts how it plays."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def correlation_rows(
    predictors: Mapping[str, ArrayLike], outcomes: Mapping[str, ArrayLike], lengths: ArrayLike
) -> Iterator[dict[str, Any]]:
    """Every predictor against every outcome: over all words, and among words of one length."""
    lengths = np.asarray(lengths)
    groups = [lengths == length for length in np.unique(lengths)]

    def ranked(values: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        column = np.asarray(values)
        within = [_centred_ranks(column[group]) / group.sum() for group in groups]
        return _centred_ranks(column), np.concatenate(within)

    ranked_outcomes = {name: ranked(values) for name, values in outcomes.items()}
    for predictor, values in predictors.items():
        overall, within = ranked(values)
        for outcome, (outcome_overall, outcome_within) in ranked_outcomes.items():
            yield {
                "predictor": predictor,
                "outcome": outcome,
                "spearman": _correlation(overall, outcome_overall),
                "spearman_within_length": _correlation(within, outcome_within),
            }


def _centred_ranks(values: NDArray[Any]) -> NDArray[np.float64]:
    """Ranks less their mean. Values that tie share the mean of their ranks."""
    _, inverse, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks: NDArray[np.float64] = np.cumsum(counts) - counts / 2 - len(values) / 2
    return ranks[inverse]


def _correlation(one: NDArray[np.float64], other: NDArray[np.float64]) -> float | None:
    """Pearson's correlation of two centred columns, or None if either is constant.

    The sums are exact, since NumPy's dot product rounds differently on different processors.
    """

    def dot(left: NDArray[np.float64], right: NDArray[np.float64]) -> float:
        return math.fsum((left * right).data)

    spread = math.sqrt(dot(one, one) * dot(other, other))
    return round(dot(one, other) / spread, 6) if spread else None
