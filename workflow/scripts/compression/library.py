"""Write the chosen encoding as a library for its target."""

from wordkiln.library.codecs.store import read_encoding
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.compression.settings import target_of
from wordkiln.words.licences import stated_in


def main(job: Job) -> None:
    target = target_of(job.params.choices)
    library = target.library(read_encoding(job.input("encoding")))
    library = target.with_notice(library, stated_in(job.inputs("notices")))
    job.output("source").write_bytes(library.source.encode())
    job.output("header").write_bytes(library.header.encode())


run(main)
