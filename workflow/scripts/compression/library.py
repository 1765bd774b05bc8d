"""Write the chosen encoding as C."""

from wordkiln.codecs.emit import library_source
from wordkiln.codecs.store import read_encoding
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    library = library_source(read_encoding(job.input("encoding")))
    job.output("source").write_bytes(library.source.encode())
    job.output("header").write_bytes(library.header.encode())


run(main)
