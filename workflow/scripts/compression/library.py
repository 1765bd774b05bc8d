"""Measure the chosen encoding on its target, and write it as a library."""

import json

from wordkiln.library.codecs.store import read_encoding
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.compression.comparison import confirmed_choice
from wordkiln.stages.compression.settings import target_of
from wordkiln.words.licences import stated_in


def main(job: Job) -> None:
    target = target_of(job.params.choices)
    chosen = read_encoding(job.input("encoding"))
    encoding, row = confirmed_choice(chosen, job.params.choices["max_lookup_ms"], target)
    library = target.with_notice(target.library(encoding), stated_in(job.inputs("notices")))
    if encoding is not chosen:
        target.check(library)
    job.output("costs").write_text(json.dumps(row), "utf-8")
    job.output("source").write_bytes(library.source.encode())
    job.output("header").write_bytes(library.header.encode())


run(main)
