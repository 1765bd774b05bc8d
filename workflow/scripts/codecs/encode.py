"""Encode a dictionary with one device codec, and check it through the compiled C."""

from wordkiln.core.progress import log
from wordkiln.library.choose import best_effort, is_quick_enough
from wordkiln.library.codecs.store import read_encoding, write_encoding
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.compression.lists import read_list
from wordkiln.stages.compression.settings import target_of


def main(job: Job) -> None:
    choices = job.params.choices
    target = target_of(choices)
    codec, chosen = job.wildcards.codec, map(read_encoding, job.inputs("chosen"))
    encoding = next((encoding for encoding in chosen if encoding.codec == codec), None)
    if not encoding:
        subsets = zip(choices["subsets"], job.inputs("subsets"), strict=True)
        words = read_list(job.wildcards.dictionary, job.input("dictionary"), subsets)
        encoding = best_effort(words, codec, choices["max_lookup_ms"], target)
        target.check(target.library(encoding))
    if not is_quick_enough(encoding, choices["max_lookup_ms"], target):
        log.warning("%s: %s cannot keep within max_lookup_ms", job.wildcards.dictionary, codec)
    write_encoding(encoding, job.output("encoding"))


run(main)
