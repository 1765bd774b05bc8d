import math

import numpy as np
import pytest

from tests.stages.hangman.oracle import miss_odds, random_words
from wordkiln.stages.hangman.difficulty import measure_difficulty
from wordkiln.stages.hangman.vocabulary import Vocabulary

WORDS = sorted([*random_words(0, "abcdef", 3, 25), *random_words(1, "abcde", 2, 12), "alone"])


def test_games_follow_the_exact_odds():
    games, lives = 4001, 2
    table = measure_difficulty(Vocabulary(WORDS), lives, games)
    for i, word in enumerate(WORDS):
        odds = miss_odds(word, [each for each in WORDS if len(each) == len(word)])
        mean = sum(misses * chance for misses, chance in odds.items())
        error = math.sqrt(sum((misses - mean) ** 2 * p for misses, p in odds.items()) / games)
        assert table["mean_misses"][i] == pytest.approx(mean, abs=4 * error + 1e-9)
        assert table["standard_error"][i] == pytest.approx(error, rel=0.1)
        assert table["win_rate"][i] == pytest.approx(odds[0] + odds[1], abs=0.03)


def test_the_seed_alone_decides_the_games():
    def means(**settings):
        return measure_difficulty(Vocabulary(WORDS), **settings)["mean_misses"].tolist()

    assert means(seed=1) == means(seed=1, threads=3) != means(seed=2)


def test_tiers_are_thirds_in_order_of_misses():
    table = measure_difficulty(Vocabulary(WORDS))
    easy, medium, hard = (
        table["mean_misses"][np.array(table["tier"]) == tier] for tier in ("easy", "medium", "hard")
    )
    assert max(easy) < min(medium) <= max(medium) < min(hard)
    assert all(abs(len(tier) - len(WORDS) / 3) < 2 for tier in (easy, medium, hard))


def test_words_that_tie_share_the_easier_tier():
    assert measure_difficulty(Vocabulary(["a", "an", "and"]))["tier"] == ["easy"] * 3
