"""Compare the size of a dictionary in every codec."""

from wordkiln.codecs.store import read_encoding
from wordkiln.codecs.word_list import WordList
from wordkiln.compression.settings import target_of
from wordkiln.compression.sizes import huffman_rows, size_rows
from wordkiln.compression.tables import HUFFMAN, SIZES
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    encodings = list(map(read_encoding, job.inputs("encodings")))
    words = WordList.of(encodings[0].order)
    codecs = target_of(job.params.choices).codecs
    SIZES.write_rows(job.output("sizes"), size_rows(words, encodings, codecs))
    HUFFMAN.write_rows(job.output("huffman"), huffman_rows(words))


run(main)
