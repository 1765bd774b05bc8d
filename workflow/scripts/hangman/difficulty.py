"""Play every word of a dictionary many times at random, to see how hard it is."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.hangman.difficulty import measure_difficulty
from wordkiln.stages.hangman.tables import DIFFICULTY
from wordkiln.stages.hangman.vocabulary import read_vocabulary
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    vocabulary = read_vocabulary(
        job.input("dictionary"), job.inputs("larger"), job.inputs("language")
    )
    columns = DICTIONARY.read(job.input("dictionary"), "word", "scowl_size")
    columns |= measure_difficulty(
        vocabulary, job.params.lives, job.params.games, job.params.seed, job.threads
    )
    DIFFICULTY.write(job.output("difficulty"), columns)


run(main)
