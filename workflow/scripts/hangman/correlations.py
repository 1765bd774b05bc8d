"""Measure how well the published score, and length alone, predict a word's misses."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.hangman.correlation import correlation_rows
from wordkiln.stages.hangman.search.strategies import greedy_misses
from wordkiln.stages.hangman.tables import CORRELATIONS, DIFFICULTY, SCORES
from wordkiln.stages.hangman.vocabulary import read_vocabulary


def main(job: Job) -> None:
    predictors = SCORES.read(job.input("scores"), "score", "printed_score", "p_hit", "matches")
    outcomes = DIFFICULTY.read(job.input("difficulty"), "length", "mean_misses", "win_rate")
    predictors["length"] = outcomes.pop("length")
    # Played again here, so that this table need not wait for the searches of the other strategies.
    vocabulary = read_vocabulary(
        job.input("dictionary"), job.inputs("larger"), job.inputs("language")
    )
    misses = greedy_misses(vocabulary.candidates)
    outcomes["greedy_misses"] = [misses[place] for place in vocabulary.places]
    rows = correlation_rows(predictors, outcomes, predictors["length"])
    CORRELATIONS.write_rows(job.output("correlations"), rows)


run(main)
