"""List each strategy's opening guesses for each word length."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.hangman.analysis import opening_rows
from wordkiln.stages.hangman.tables import OPENINGS, PLAY
from wordkiln.stages.hangman.vocabulary import forms_of
from wordkiln.words.language import NO_LANGUAGE, read_language


def main(job: Job) -> None:
    games = PLAY.read(job.input("play"), "word", "strategy", "guesses")
    forms = forms_of(games["word"], next(map(read_language, job.inputs("language")), NO_LANGUAGE))
    rows = opening_rows(zip(forms, games["strategy"], games["guesses"], strict=True))
    OPENINGS.write_rows(job.output("openings"), rows)


run(main)
