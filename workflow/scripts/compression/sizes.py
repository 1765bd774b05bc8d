"""Compare the size of a dictionary in every codec."""

from wordkiln.library.codecs.store import read_encoding
from wordkiln.library.codecs.word_list import WordList
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.compression.settings import target_of
from wordkiln.stages.compression.sizes import huffman_rows, size_rows
from wordkiln.stages.compression.tables import HUFFMAN, SIZES


def main(job: Job) -> None:
    encodings = list(map(read_encoding, job.inputs("encodings")))
    words = WordList.of(encodings[0].order)
    codecs = target_of(job.params.choices).codecs
    SIZES.write_rows(job.output("sizes"), size_rows(words, encodings, codecs))
    HUFFMAN.write_rows(job.output("huffman"), huffman_rows(words))


run(main)
