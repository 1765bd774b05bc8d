"""Puzzles from whole dictionaries. `make_puzzles` puts each through its checker."""

import contextlib
import os
import re
import subprocess
import sys
from collections import defaultdict

import pytest

from wordkiln import make_puzzles
from wordkiln.core.bundle import ROOT
from wordkiln.stages.puzzles.order import KINDS
from wordkiln.words.language import built_in_languages
from wordkiln.words.letters import listed_words
from wordkiln.words.scowl import ANY_LIST, ListName, find_scowl


@pytest.fixture(autouse=True)
def no_results_here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def conundrums(tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp("no results")):
        return make_puzzles("conundrum", count=1000)


@pytest.mark.slow
def test_enable_has_no_second_answer_to_a_conundrum(reference, conundrums):
    anagrams = defaultdict(set)
    for word in (reference / "words/enable1.txt").read_text().split():
        anagrams["".join(sorted(word))].add(word)
    short = make_puzzles("conundrum", ["port", "old", "lad", "nil", "milk", "fish"])
    for puzzle in conundrums + short:
        assert anagrams["".join(sorted(puzzle.puzzle)).strip()] <= set(puzzle.answers)


@pytest.mark.slow
def test_the_first_hundreds_of_conundrums_have_no_odd_or_grim_word(conundrums):
    puzzles = conundrums[:400]
    assert all(puzzle.puzzle.count(" ") == 1 for puzzle in puzzles)
    words = {word for x in puzzles for word in [*x.puzzle.split(), *x.answers]}
    assert words.isdisjoint(["zac", "yous", "lilly", "tumor", "deaths", "racial", "apartheid"])


@pytest.mark.slow
def test_the_clipped_words_are_those_that_scowl_has_only_as_abbreviations():
    kinds = defaultdict(set)
    for name, entries in find_scowl(names=ANY_LIST).lists.items():
        if ListName.of(name).size <= 80:
            kinds[ListName.of(name).kind].update(entries)
    clipped = filter(re.compile("[a-z]{3,}").fullmatch, kinds["abbreviations"] - kinds["words"])
    assert listed_words(ROOT / "resources/puzzles/en-clipped.txt") == set(clipped)


@pytest.mark.slow
def test_the_hash_seed_changes_no_puzzle():
    words = "blanket,picture,monkeys,bank,ankle,talk,elk,class,sea lion,sea,moonlight"
    code = (
        "from wordkiln import make_puzzles\n"
        f"print([make_puzzles(kind, {words.split(',')}, count=3) for kind in {KINDS}])"
    )
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": x}
        )
        for x in "12"
    )
    assert one == other
    assert one.count(b"Puzzle(") == 3 * len(KINDS)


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
