"""Compare the size of a dictionary in every codec."""

from wordkiln.codecs.store import read_encoding
from wordkiln.codecs.word_list import WordList
from wordkiln.compression.sizes import huffman_rows, size_rows
from wordkiln.compression.tables import HUFFMAN, SIZES
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    encodings = list(map(read_encoding, job.inputs("encodings")))
    words = WordList.of(encodings[0].order)
    SIZES.write_rows(job.output("sizes"), size_rows(words, encodings))
    HUFFMAN.write_rows(job.output("huffman"), huffman_rows(words))


run(main)
