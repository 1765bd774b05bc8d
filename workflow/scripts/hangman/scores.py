"""Give every word of a dictionary its published hangman score."""

from wordkiln.core.progress import log
from wordkiln.hangman.scores import Score, Scorer
from wordkiln.hangman.tables import SCORES
from wordkiln.pipeline.job import Job, run
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    words = DICTIONARY.read(job.input("dictionary"), "word")["word"]
    scorer = Scorer(words, job.params.opening, job.params.frequencies)
    if job.params.opening and not scorer.opening:
        log.warning(
            "hangman.opening: %s has none of the letters '%s', so every pattern is blank. "
            "Set it to that language's vowels.",
            *(job.wildcards.dictionary, job.params.opening),
        )
    columns = zip(*map(scorer.score, words), strict=True)
    SCORES.write(job.output("scores"), dict(zip(Score._fields, columns, strict=True)))


run(main)
