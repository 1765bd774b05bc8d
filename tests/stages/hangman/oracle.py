"""Hangman in plain Python, with no pruning, for the kernels to agree with."""

import random
from collections import Counter, defaultdict
from functools import cache, lru_cache


def places(word, letter):
    return tuple([i for i, each in enumerate(word) if each == letter]) if letter in word else ()


@lru_cache(maxsize=1 << 15)
def outcomes(words):
    """For each letter that tells the words apart: the words that miss, and each set that hits."""
    found = []
    for letter in sorted(set("".join(words))):
        parts = defaultdict(list)
        for word in words:
            parts[places(word, letter)].append(word)
        if len(parts) > 1:
            found.append((tuple(parts.pop((), ())), [tuple(part) for part in parts.values()]))
    return found


@cache
def least_total(words):
    totals = (
        len(missed) + least_total(missed) + sum(map(least_total, hit))
        for missed, hit in outcomes(words)
    )
    return min(totals, default=0)


@cache
def least_worst(words):
    worsts = (
        max(1 + least_worst(missed) if missed else 0, *map(least_worst, hit))
        for missed, hit in outcomes(words)
    )
    return min(worsts, default=0)


def greedy_game(word, words):
    guesses = ""
    while not set(word) <= set(guesses):
        counts = Counter(letter for each in words for letter in set(each) - set(guesses))
        guess = min(counts, key=lambda letter: (-counts[letter], letter))
        guesses += guess
        words = [each for each in words if places(each, guess) == places(word, guess)]
    return guesses


def miss_odds(word, words, guessed=frozenset()):
    """The exact distribution of misses for a guesser that picks letters by their candidates."""
    if set(word) <= guessed:
        return Counter({0: 1.0})
    counts = Counter(letter for each in words for letter in set(each) - guessed)
    odds = Counter()
    for guess, count in counts.items():
        left = [each for each in words if places(each, guess) == places(word, guess)]
        for misses, chance in miss_odds(word, left, guessed | {guess}).items():
            odds[misses + (guess not in word)] += chance * count / counts.total()
    return odds


def replay(words, guesses, misses):
    """Check that every game is legal, and that games which look alike so far go on alike."""
    tree = {}  # by length: the first guess, and by each answer to it the next, and so on
    for word, game, missed in zip(words, guesses, misses, strict=True):
        assert len(set(game)) == len(game), f"{word}: a guess is repeated in {game}"
        assert set(word) <= set(game), f"{word}: {game} leaves a letter hidden"
        assert game[-1] in word, f"{word}: {game} goes on after the end"
        assert missed == len(set(game) - set(word))
        branches, answer = tree, len(word)
        for guess in game:
            usual, branches = branches.setdefault(answer, (guess, {}))
            assert guess == usual, f"{word}: {game} peeks"
            answer = places(word, guess)


def random_words(seed, alphabet, length, count):
    """Later letters are rarer, as in a language."""
    weights = [1 / (rank + 1) for rank in range(len(alphabet))]
    draw = random.Random(seed)
    return tuple(sorted({"".join(draw.choices(alphabet, weights, k=length)) for _ in range(count)}))
