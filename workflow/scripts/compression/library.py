"""Write the chosen encoding as C."""

from wordkiln.codecs.store import read_encoding
from wordkiln.pipeline.job import Job, run
from wordkiln.targets.catalog import DEFAULT_TARGET


def main(job: Job) -> None:
    library = DEFAULT_TARGET.library(read_encoding(job.input("encoding")))
    job.output("source").write_bytes(library.source.encode())
    job.output("header").write_bytes(library.header.encode())


run(main)
