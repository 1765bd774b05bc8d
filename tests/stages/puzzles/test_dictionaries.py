"""Puzzles from whole dictionaries. `make_puzzles` puts each through its checker."""

from collections import defaultdict

import pytest

from wordkiln import make_puzzles
from wordkiln.stages.puzzles.order import KINDS
from wordkiln.words.language import built_in_languages


@pytest.fixture(autouse=True)
def no_results_here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_enable_has_no_second_answer_to_a_conundrum(reference):
    anagrams = defaultdict(set)
    for word in (reference / "words/enable1.txt").read_text().split():
        anagrams["".join(sorted(word))].add(word)
    for puzzle in make_puzzles("conundrum", count=1000):
        assert anagrams["".join(sorted(puzzle.puzzle)).strip()] <= set(puzzle.answers)


@pytest.mark.slow
def test_the_hash_seed_changes_no_puzzle(project):
    project.write("w.txt", "blanket\nbank\nankle\ntalk\nelk\nclass\nsea lion\nsea\nmoonlight\n")
    for kind in KINDS:
        arguments = ("puzzles", kind, "--words", "w.txt", "--count", 3, "--json")
        assert len({project.wordkiln(*arguments, PYTHONHASHSEED=x).stdout for x in "12"}) == 1


@pytest.mark.system
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_thousand_pass_their_checker(kind, language):
    puzzles = make_puzzles(kind, count=1000, language=language)
    assert len({puzzle.puzzle for puzzle in puzzles}) == 1000


@pytest.mark.system
@pytest.mark.parametrize("language", built_in_languages())
@pytest.mark.parametrize("kind", KINDS)
def test_every_language_gives_a_hundred(kind, language):
    assert len(make_puzzles(kind, count=100, language=language)) == 100
