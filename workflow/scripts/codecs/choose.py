"""Encode a dictionary in the smallest codec that is quick enough, and check it through its C."""

from wordkiln.codecs.store import write_encoding
from wordkiln.codecs.word_list import WordList
from wordkiln.core.progress import log
from wordkiln.embed.choose import encode
from wordkiln.pipeline.job import Job, run
from wordkiln.targets.catalog import DEFAULT_TARGET
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    entries = DICTIONARY.read(job.input("dictionary"), "word")["word"]
    words = WordList.of(entries, f"The dictionary '{job.wildcards.dictionary}'")
    target = DEFAULT_TARGET
    best = encode(words, "auto", job.params.max_lookup_ms, target)
    target.check(target.library(best))
    write_encoding(best, job.output("encoding"))
    log.info(
        f"{job.wildcards.dictionary}: {best.codec} is smallest, at about "
        f"{best.predicted.flash_bytes:,} B of flash and up to "
        f"{target.machine.milliseconds(best.predicted.max_cycles):.3g} ms a call"
    )


run(main)
