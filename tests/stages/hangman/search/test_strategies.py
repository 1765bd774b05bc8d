import random
import string

import pytest

from tests.stages.hangman.oracle import greedy_game, least_total, least_worst, random_words, replay
from wordkiln.core.errors import UserError
from wordkiln.stages.hangman.layouts import by_length
from wordkiln.stages.hangman.play import bound_rows, game_columns, play_dictionary
from wordkiln.stages.hangman.search import fewest as fewest_search
from wordkiln.stages.hangman.search.strategies import STRATEGIES, fewest, greedy, minimax
from wordkiln.stages.hangman.vocabulary import Vocabulary
from wordkiln.stages.schemas import load_schema

PLENTY = 2_000_000
WIDE = "".join(map(chr, range(0x1200, 0x1248)))  # 72 Ethiopic syllables


def small_lists(seeds):
    for seed in seeds:
        draw = random.Random(seed)
        alphabet = string.ascii_lowercase[: draw.randint(2, 9)]
        yield random_words(seed, alphabet, draw.randint(1, 5), draw.choice([2, 4, 9, 25, 60]))


def assert_optimal(words):
    by_total, by_worst = fewest(words, PLENTY), minimax(words, PLENTY)
    assert by_total.misses.sum() == by_total.lower_bound == least_total(words), words
    assert by_worst.misses.max() == by_worst.lower_bound == least_worst(words), words
    for play in (by_total, by_worst):
        assert play.proven
        replay(words, play.guesses, play.misses)


def test_greedy_plays_as_one_who_filters_the_list():
    for words in [*small_lists(range(100)), random_words(0, WIDE, 4, 100)]:
        assert greedy(words).guesses == [greedy_game(word, words) for word in words]


def test_searches_agree_with_brute_force():
    for words in small_lists(range(150)):
        assert_optimal(words)


@pytest.mark.slow
def test_searches_agree_with_brute_force_on_many_and_larger_lists():
    for words in small_lists(range(150, 1000)):
        assert_optimal(words)
    for seed in range(20):
        assert_optimal(random_words(seed, string.ascii_lowercase[:11], 2 + seed % 3, 150))


def test_minimax_is_exact_when_letters_share_a_witness_bit():
    # Every word ends alike, which sets the two kinds of opening letter 31 apart in the alphabet.
    for seed in range(40):
        openers = random.Random(seed).sample(WIDE[:4] + WIDE[31:35], 8)
        words = tuple(word + WIDE[4:31] for word in random_words(seed, openers, 2, 30))
        assert minimax(words, PLENTY).lower_bound == least_worst(tuple(w[:2] for w in words))


@pytest.mark.parametrize("seed", range(3))
def test_bounds_hold_wherever_the_budget_runs_out(seed):
    words = random_words(seed, "abcdefghi", 3, 120)
    unproven = set()
    for budget in [0, *(int(1.3**power) for power in range(10, 50))]:
        for search, measure, truth in [(fewest, sum, least_total), (minimax, max, least_worst)]:
            play = search(words, budget)
            reached = measure(play.misses.tolist())
            assert play.lower_bound <= truth(words) <= reached
            assert reached <= measure(greedy(words).misses.tolist())
            assert play.proven == (play.lower_bound == reached)
            assert play.steps < budget + 100 * len(words)
            replay(words, play.guesses, play.misses)
            if not play.proven:
                unproven.add(search)
    assert unproven == {fewest, minimax}


def test_only_a_budget_above_the_default_is_spent_on_a_proof_that_is_out_of_reach(monkeypatch):
    """In miniature, with 2,000,000 steps for the default."""
    for name in ("THRIFTY_BUDGET", "TRIAL_STEPS", "LAST_POLISH_STEPS"):
        monkeypatch.setattr(fewest_search, name, getattr(fewest_search, name) // 300)
    monkeypatch.setattr(fewest_search, "FIRST_ROUNDS", 1)
    words = random_words(0, string.ascii_lowercase, 3, 400)
    thrifty, lavish = fewest(words, 2_000_000), fewest(words, 2_000_001)
    assert thrifty.steps < 1_000_000 < 2_000_000 < lavish.steps
    assert thrifty.lower_bound < lavish.lower_bound < lavish.misses.sum()
    assert thrifty.misses.sum() < greedy(words).misses.sum()


def test_a_family_that_differs_in_one_letter_is_tried_in_turn():
    words = [letter + "ill" for letter in WIDE]
    assert fewest(words, PLENTY).lower_bound == 72 * 71 // 2
    assert minimax(words, PLENTY).lower_bound == 71


@pytest.mark.parametrize(
    "words",
    [
        ["jazz"],
        ["a", "i"],
        ["a" * 64, "a" * 63 + "b", "b" + "a" * 63],
        ["𐐨𐐩", "𐐩𐐨", "𐐨𐐪"],
        random_words(1, WIDE, 3, 400),
        random_words(2, "ab", 40, 300),
    ],
    ids=["one word", "one letter", "longest", "astral", "wide alphabet", "two letters"],
)
def test_any_dictionary_is_played_fairly(words):
    for strategy in STRATEGIES.values():
        play = strategy(words, PLENTY)
        replay(words, play.guesses, play.misses)


def test_replay_catches_a_guesser_that_peeks():
    with pytest.raises(AssertionError, match="peeks"):
        replay(["at", "it"], ["ta", "ti"], [0, 0])


def test_threads_change_nothing():
    words = sorted(w for n in range(2, 6) for w in random_words(n, string.ascii_lowercase, n, 300))
    alone, together = (play_dictionary(words, 200_000, threads) for threads in (1, 4))
    known = Vocabulary(words)
    assert game_columns(known, alone) == game_columns(known, together)
    assert list(bound_rows(known, alone)) == list(bound_rows(known, together))
    assert any(row["proven"] is False for row in bound_rows(known, alone))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([chr(0x4E00 + i) for i in range(1001)], "1,001 different letters"),
        (["a" * 65], "65 letters"),
    ],
)
def test_limits_are_stated(words, cause):
    with pytest.raises(UserError, match=cause):
        play_dictionary(words, PLENTY)


def test_greedy_on_scowl(scowl50):
    assert sum(greedy(words).misses.sum() for words in by_length(scowl50).values()) == 123_557


@pytest.mark.slow
def test_minimax_on_scowl(scowl50):
    groups = by_length(scowl50)
    plays = [minimax(groups[length], 150_000_000) for length in range(2, 13)]
    assert [play.misses.max() for play in plays] == [10, 13, 12, 12, 11, 10, 7, 5, 4, 3, 3]
    assert all(play.proven for play in plays)


def test_fewest_on_scowl_from_nine_letters_up(scowl50):
    plays = [fewest(words, 50_000_000) for n, words in by_length(scowl50).items() if n >= 9]
    assert sum(play.misses.sum() for play in plays) == 20_415
    assert all(play.proven for play in plays)


@pytest.mark.slow
def test_no_game_on_scowl_acts_on_what_it_has_not_seen(scowl50):
    plays = play_dictionary(scowl50, budget=5_000_000)
    for length, words in by_length(scowl50).items():
        for strategy in STRATEGIES:
            play = plays[length, strategy]
            replay(words, play.guesses, play.misses)
    rows = [row for row in bound_rows(Vocabulary(scowl50), plays) if row["strategy"] == "fewest"]
    assert sum(row["total_misses"] for row in rows) <= 119_670


@pytest.mark.slow
def test_fewest_on_scowl_with_the_default_budget(scowl50):
    budget = load_schema("hangman.yaml")["properties"]["search_steps"]["default"]
    plays = {length: fewest(words, budget) for length, words in by_length(scowl50).items()}
    assert sum(play.misses.sum() for play in plays.values()) < 119_000
    unproven = {length: play.steps for length, play in plays.items() if not play.proven}
    assert unproven.keys() <= {4, 5, 6}
    assert sum(unproven.values()) < budget
