"""Give every word of a dictionary its published hangman score."""

from wordkiln.core.progress import log
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.hangman.scores import DEFAULT_OPENING, Score, Scorer
from wordkiln.stages.hangman.tables import SCORES
from wordkiln.stages.hangman.vocabulary import read_vocabulary


def main(job: Job) -> None:
    vocabulary = read_vocabulary(
        job.input("dictionary"), job.inputs("larger"), job.inputs("language")
    )
    known = [*vocabulary.played, *vocabulary.others]
    opening = None if job.params.opening == DEFAULT_OPENING else job.params.opening
    scorer = Scorer(known, opening, job.params.frequencies, vocabulary.language)
    if job.params.opening and not scorer.opening:
        log.warning(
            "hangman.opening: %s has none of the letters '%s', so every pattern is blank. "
            "Set it to that language's vowels.",
            *(job.wildcards.dictionary, job.params.opening),
        )
    columns = zip(*map(scorer.score, vocabulary.played), strict=True)
    SCORES.write(job.output("scores"), dict(zip(Score._fields, columns, strict=True)))


run(main)
