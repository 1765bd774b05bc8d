"""Write a dictionary's frequency tables."""

from pathlib import Path

from wordkiln.pipeline.job import Job, run
from wordkiln.words.frequencies import count_frequencies
from wordkiln.words.tables import BIGRAMS, DICTIONARY, ENTROPY, LENGTHS, LETTERS, POSITIONS


def main(job: Job) -> None:
    frequencies = count_frequencies(DICTIONARY.read(job.input("dictionary"), "word")["word"])
    for table in (LETTERS, POSITIONS, BIGRAMS, LENGTHS, ENTROPY):
        name = Path(table.path).stem
        table.write_rows(job.output(name), frequencies[name])


run(main)
