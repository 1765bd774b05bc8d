from collections import Counter

import pytest

from tests.stages.hangman.oracle import least_total, random_words, replay
from wordkiln.stages.hangman.layouts import by_length
from wordkiln.stages.hangman.tables import BOUNDS, CORRELATIONS, DIFFICULTY, OPENINGS, PLAY, SCORES

pytestmark = pytest.mark.slow

ALPHABET = "αβγδεζη"
WORDS = sorted(word for n in (2, 3, 4) for word in random_words(n, ALPHABET, n, 40))
TABLES = [SCORES, PLAY, BOUNDS, OPENINGS, DIFFICULTY, CORRELATIONS]


def configure(project, words, **settings):
    project.write("mine.txt", "\n".join(words))
    project.configure(
        dictionaries={"mine": {"files": ["mine.txt"], "alphabet": ALPHABET}},
        hangman={"dictionaries": ["mine"], "opening": "αεη", **settings},
    )


def path_of(table):
    return f"results/{table.path.replace('NAME', 'mine')}"


def build(project, *arguments, **environment):
    project.run(*map(path_of, TABLES), *arguments, **environment)
    return project


def rows(project, table):
    return table.read_rows(project.folder / path_of(table))


@pytest.fixture(scope="module")
def built(make_project):
    project = make_project()
    configure(project, WORDS, lives=1, games=30)
    return build(project, "--cores", "2")


def test_every_word_has_its_rows(built):
    assert [row["word"] for row in rows(built, SCORES)] == WORDS
    assert [row["word"] for row in rows(built, DIFFICULTY)] == WORDS
    for strategy in ("greedy", "fewest", "minimax"):
        games = [row for row in rows(built, PLAY) if row["strategy"] == strategy]
        assert [game["word"] for game in games] == WORDS
        replay(WORDS, [game["guesses"] for game in games], [game["misses"] for game in games])


def test_settings_reach_the_tables(built):
    assert set("".join(row["pattern"] for row in rows(built, SCORES))) == set("αεη_")
    for row in rows(built, DIFFICULTY):
        assert row["win_rate"] * 30 == pytest.approx(round(row["win_rate"] * 30))
        assert (row["win_rate"] == 1) == (row["mean_misses"] == 0)


def test_bounds_describe_the_games(built):
    totals = Counter()
    for game in rows(built, PLAY):
        totals[len(game["word"]), game["strategy"]] += game["misses"]
    bounds = {(row["length"], row["strategy"]): row for row in rows(built, BOUNDS)}
    assert {task: row["total_misses"] for task, row in bounds.items()} == totals
    for length, words in by_length(WORDS).items():
        assert bounds[length, "fewest"]["lower_bound"] == least_total(tuple(words))


def test_an_opening_goes_on_until_every_word_is_hit(built):
    left = {}
    for row in rows(built, OPENINGS):
        task = row["length"], row["strategy"]
        words = left.get(task, by_length(WORDS)[row["length"]])
        left[task] = [word for word in words if row["letter"] not in word]
        assert (row["candidates"], row["hits"]) == (len(words), len(words) - len(left[task]))
    assert list(left.values()) == [[]] * 9


def test_score_and_length_are_both_compared(built):
    pairs = {(row["predictor"], row["outcome"]): row for row in rows(built, CORRELATIONS)}
    assert (
        pairs["score", "mean_misses"]["spearman"] > 0 > pairs["length", "mean_misses"]["spearman"]
    )


def test_cores_and_processor_change_no_byte(built, project, tmp_path):
    configure(project, WORDS, lives=1, games=30)
    build(project, "--cores", "1", NUMBA_CPU_NAME="generic", NUMBA_CACHE_DIR=str(tmp_path))
    for path in map(path_of, TABLES):
        assert (project.folder / path).read_bytes() == (built.folder / path).read_bytes(), path


def test_a_dictionary_of_one_word(project):
    configure(project, ["βαβα"])
    build(project)
    assert {row["guesses"] for row in rows(project, PLAY)} == {"αβ"}
    assert {row["spearman"] for row in rows(project, CORRELATIONS)} == {None}
