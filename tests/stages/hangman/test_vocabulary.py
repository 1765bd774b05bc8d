"""A guesser who knows more than the played words, in a language whose accents play alike."""

import pytest

from tests.stages.hangman.oracle import (
    greedy_game,
    least_total,
    least_worst,
    miss_odds,
    random_words,
)
from wordkiln.core.errors import UserError
from wordkiln.pipeline.settings import load_settings
from wordkiln.stages.hangman.difficulty import TIERS, measure_difficulty
from wordkiln.stages.hangman.scores import Scorer
from wordkiln.stages.hangman.tables import BOUNDS, CORRELATIONS, DIFFICULTY, OPENINGS, PLAY, SCORES
from wordkiln.stages.hangman.vocabulary import Vocabulary
from wordkiln.words.language import load_language

SPANISH = load_language("es")
PLAYED = sorted(["papa", "papá", "paño", "pano", "ñoño", "año", "ají"])
LARGER = sorted({*random_words(0, "aoónñp", 4, 30), *random_words(1, "aáonj", 3, 15), "no"})
TABLES = [SCORES, PLAY, BOUNDS, OPENINGS, DIFFICULTY, CORRELATIONS]


def plain(word):
    return word.translate(str.maketrans("áíó", "aio"))


def rivals(length):
    return tuple(sorted({plain(word) for word in PLAYED + LARGER if len(word) == length}))


@pytest.fixture(scope="module")
def tables(make_project):
    project = make_project()
    project.write("class.txt", "\n".join(PLAYED))
    project.write("larger.txt", "\n".join(LARGER))
    project.configure(
        dictionaries={n: {"files": [f"{n}.txt"], "language": "es"} for n in ("class", "larger")},
        hangman={"dictionaries": ["class"], "vocabulary": "larger"},
    )
    paths = {table.path: f"results/{table.path.replace('NAME', 'class')}" for table in TABLES}
    project.run(*paths.values())
    return lambda table: table.read_rows(project.folder / paths[table.path])


@pytest.mark.slow
def test_the_tables_are_about_the_played_words(tables):
    greedy = [row for row in tables(PLAY) if row["strategy"] == "greedy"]
    for rows in (greedy, tables(SCORES), tables(DIFFICULTY)):
        assert [row["word"] for row in rows] == PLAYED
    for row in greedy:
        assert row["guesses"] == greedy_game(plain(row["word"]), rivals(len(row["word"])))
    first = {(row["length"], row["candidates"]) for row in tables(OPENINGS) if row["turn"] == 1}
    assert first == {(3, 2), (4, 5)}


@pytest.mark.slow
def test_the_bounds_are_over_all_that_the_guesser_knows(tables):
    for row in tables(BOUNDS):
        task, known = (row["length"], row["strategy"]), rivals(row["length"])
        misses = [g["misses"] for g in tables(PLAY) if (len(g["word"]), g["strategy"]) == task]
        assert (row["words"], row["total_misses"]) == (len(misses), sum(misses))
        assert row["known_words"] == len(known)
        if row["strategy"] == "fewest":
            assert row["lower_bound"] == row["known_total_misses"] == least_total(known)
        if row["strategy"] == "minimax":
            assert row["lower_bound"] == row["known_worst_misses"] == least_worst(known)


def test_difficulty_follows_the_exact_odds_among_all_known_words():
    table = measure_difficulty(Vocabulary(PLAYED, LARGER, SPANISH), games=2000)
    for word, mean in zip(PLAYED, table["mean_misses"], strict=True):
        odds = miss_odds(plain(word), rivals(len(word)))
        assert mean == pytest.approx(sum(n * chance for n, chance in odds.items()), abs=0.08)


def test_tiers_in_length_are_thirds_of_the_played_words_of_each_length():
    words = [*random_words(0, "abcdefgh", 3, 60), *random_words(0, "abcdefgh", 7, 60)]
    table = measure_difficulty(Vocabulary(words[::2], words))
    rows = list(zip(table["length"], table["mean_misses"], table["tier_in_length"], strict=True))
    for length, misses, tier in rows:
        peers = [other for n, other, _ in rows if n == length]
        assert tier == TIERS[3 * sum(other < misses for other in peers) // len(peers)]
    assert table["tier_in_length"] != table["tier"]


def test_an_accent_changes_no_score():
    scorer = Scorer(PLAYED, language=SPANISH)
    assert scorer.score("papá")[1:] == scorer.score("papa")[1:]
    assert scorer.score("pañó")[2:5] == ("_a_o", 2, 2)


def test_italian_has_its_own_frequencies_and_greek_its_own_vowels():
    assert Scorer(["città", "tac"], language=load_language("it")).score("tà").p_hit == 5 / 8
    assert Scorer(["λόγος"], language=load_language("el")).score("λόγος").pattern == "_ο_ο_"


@pytest.mark.parametrize(
    ("vocabulary", "cause"), [("standrd", "Did you mean 'standard'"), ("standard", "is Spanish")]
)
def test_a_wrong_vocabulary_is_explained(vocabulary, cause):
    dictionaries = {"class": {"language": "es", "lexicon": True}}
    hangman = {"dictionaries": ["class"], "vocabulary": vocabulary}
    with pytest.raises(UserError, match=f"hangman.vocabulary.*{cause}"):
        load_settings({"dictionaries": dictionaries, "hangman": hangman})
