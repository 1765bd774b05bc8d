"""Encode a dictionary in the smallest codec that is quick enough, and check it through its C."""

from wordkiln.core.progress import log
from wordkiln.library.choose import encode
from wordkiln.library.codecs.store import write_encoding
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.compression.lists import read_list
from wordkiln.stages.compression.settings import target_of


def main(job: Job) -> None:
    choices = job.params.choices
    target = target_of(choices)
    subsets = zip(choices["subsets"], job.inputs("subsets"), strict=True)
    words = read_list(job.wildcards.dictionary, job.input("dictionary"), subsets)
    best = encode(words, "auto", choices["max_lookup_ms"], target)
    target.check(target.library(best))
    write_encoding(best, job.output("encoding"))
    log.info(
        f"{job.wildcards.dictionary}: {best.codec} is smallest, at about "
        f"{best.predicted.flash_bytes:,} B of {target.size_name} and up to "
        f"{target.machine.milliseconds(best.predicted.max_cycles):.3g} ms a call"
    )


run(main)
