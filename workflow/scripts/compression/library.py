"""Write the chosen encoding as a library for its target."""

from wordkiln.codecs.store import read_encoding
from wordkiln.compression.settings import target_of
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    target = target_of(job.params.choices)
    library = target.library(read_encoding(job.input("encoding")))
    job.output("source").write_bytes(library.source.encode())
    job.output("header").write_bytes(library.header.encode())


run(main)
