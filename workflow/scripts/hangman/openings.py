"""List each strategy's opening guesses for each word length."""

from wordkiln.hangman.openings import opening_rows
from wordkiln.hangman.tables import OPENINGS, PLAY
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    games = PLAY.read(job.input("play"), "word", "strategy", "guesses")
    rows = opening_rows(zip(games["word"], games["strategy"], games["guesses"], strict=True))
    OPENINGS.write_rows(job.output("openings"), rows)


run(main)
