"""Greedy hangman over a whole dictionary, against filtering the list game by game."""

import random
from collections import Counter
from collections.abc import Iterator

from benchmarks.harness import REFERENCE, Comparison, cpu_seconds
from wordkiln.stages.hangman.layouts import by_length
from wordkiln.stages.hangman.search.strategies import greedy
from wordkiln.words.default import default_dictionary
from wordkiln.words.tables import DICTIONARY

SAMPLE = 200


def filtered_game(word: str, dictionary: list[str]) -> str:
    candidates = [each for each in dictionary if len(each) == len(word)]
    guesses = ""
    while not set(word) <= set(guesses):
        counts = Counter(letter for each in candidates for letter in set(each))
        guess = min(counts.keys() - set(guesses), key=lambda letter: (-counts[letter], letter))
        guesses += guess
        shown = [letter == guess for letter in word]
        candidates = [each for each in candidates if [c == guess for c in each] == shown]
    return guesses


def all_games(words: list[str]) -> dict[str, str]:
    games: dict[str, str] = {}
    for group in by_length(words).values():
        games.update(zip(group, greedy(group).guesses, strict=True))
    return games


def measure() -> Iterator[Comparison]:
    if (path := REFERENCE / "words/scowl50.txt").is_file():
        words = path.read_text(encoding="utf-8").split()
    else:
        words = DICTIONARY.read(default_dictionary("standard"), "word")["word"]
    sample = random.Random(0).sample(words, SAMPLE)
    games = all_games(words)

    def play_sample() -> None:
        if any(filtered_game(word, words) != games[word] for word in sample):
            raise AssertionError("the two guessers disagree")

    yield Comparison(
        f"Greedy hangman on all {len(words):,} words",
        ours=cpu_seconds(lambda: all_games(words)),
        baseline=cpu_seconds(play_sample, repeats=1) * len(words) / SAMPLE,
        baseline_name=f"Filtering the list in plain Python, scaled from {SAMPLE} games",
    )
