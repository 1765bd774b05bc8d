"""Write a dictionary's frequency tables."""

from wordkiln.pipeline.job import Job, run
from wordkiln.words.frequencies import count_frequencies
from wordkiln.words.tables import BIGRAMS, DICTIONARY, ENTROPY, LENGTHS, LETTERS, POSITIONS


def main(job: Job) -> None:
    frequencies = count_frequencies(DICTIONARY.read(job.input("dictionary"), "word")["word"])
    LETTERS.write_rows(job.output("letters"), frequencies.letters)
    POSITIONS.write_rows(job.output("positions"), frequencies.positions)
    BIGRAMS.write_rows(job.output("bigrams"), frequencies.bigrams)
    LENGTHS.write_rows(job.output("lengths"), frequencies.lengths)
    ENTROPY.write_rows(job.output("entropy"), frequencies.entropy)


run(main)
