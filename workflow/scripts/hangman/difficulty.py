"""Play every word of a dictionary many times at random, to see how hard it is."""

from wordkiln.hangman.difficulty import measure_difficulty
from wordkiln.hangman.tables import DIFFICULTY
from wordkiln.pipeline.job import Job, run
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    columns = DICTIONARY.read(job.input("dictionary"), "word", "length", "scowl_size")
    columns |= measure_difficulty(
        columns["word"], job.params.lives, job.params.games, job.params.seed, job.threads
    )
    DIFFICULTY.write(job.output("difficulty"), columns)


run(main)
