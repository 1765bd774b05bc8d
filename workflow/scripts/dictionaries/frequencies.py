"""Write a dictionary's frequency tables."""

from pathlib import Path

from wordkiln.pipeline.job import Job, run
from wordkiln.words.frequencies import count_frequencies
from wordkiln.words.language import language_in
from wordkiln.words.tables import BIGRAMS, DICTIONARY, ENTROPY, LENGTHS, LETTERS, POSITIONS


def main(job: Job) -> None:
    words = DICTIONARY.read(job.input("dictionary"), "word")["word"]
    language = language_in(job.inputs("language"))
    frequencies = count_frequencies(words, language)
    for table in (LETTERS, POSITIONS, BIGRAMS, LENGTHS, ENTROPY):
        name = Path(table.path).stem
        table.write_rows(job.output(name), frequencies[name])


run(main)
