import numpy as np
import pandas as pd
import pytest
from scipy.stats import spearmanr

from wordkiln.stages.hangman.correlations import correlation_rows
from wordkiln.stages.hangman.layouts import by_length
from wordkiln.stages.hangman.scores import Scorer
from wordkiln.stages.hangman.search.strategies import greedy


def test_correlations_agree_with_scipy():
    lengths, noise, other = np.random.default_rng(0).integers(2, 9, (3, 500))
    predictor, outcome = lengths + noise, 3 * lengths - noise + other
    words = pd.DataFrame({"p": predictor, "length": lengths, "o": outcome})
    row, of_length = correlation_rows(words, ["p", "length"], ["o"])
    assert row["spearman"] == pytest.approx(spearmanr(predictor, outcome).statistic, abs=1e-6)
    within = [spearmanr(predictor[lengths == n], outcome[lengths == n])[0] for n in range(2, 9)]
    assert row["spearman_within_length"] == pytest.approx(np.mean(within), abs=0.01)
    assert of_length["spearman_within_length"] is None


def test_length_predicts_greedy_misses_on_scowl_better_than_the_score(scowl50):
    scorer = Scorer(scowl50)
    words = pd.DataFrame(
        {"score": scorer.score(word).score, "length": length, "misses": misses}
        for length, group in by_length(scowl50).items()
        for word, misses in zip(group, greedy(group).misses, strict=True)
    )
    rows = correlation_rows(words, ["score", "length"], ["misses"])
    assert [round(row["spearman"], 2) for row in rows] == [0.64, -0.69]
