"""Measure how well the published score, and length alone, predict a word's misses."""

import pandas as pd

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.hangman.correlations import correlation_rows
from wordkiln.stages.hangman.tables import CORRELATIONS

PREDICTORS = ["score", "printed_score", "p_hit", "matches", "length"]
OUTCOMES = ["mean_misses", "win_rate", "greedy_misses"]


def main(job: Job) -> None:
    scores, difficulty = (pd.read_parquet(job.input(name)) for name in ("scores", "difficulty"))
    greedy = pd.read_parquet(job.input("play"), filters=[("strategy", "==", "greedy")])
    words = scores.merge(difficulty).merge(greedy.rename(columns={"misses": "greedy_misses"}))
    rows = correlation_rows(words[PREDICTORS + OUTCOMES], PREDICTORS, OUTCOMES)
    CORRELATIONS.write_rows(job.output("correlations"), rows)


run(main)
