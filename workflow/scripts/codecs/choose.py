"""Encode a dictionary in the smallest codec that is quick enough, and check it through its C."""

from wordkiln.codecs.base import CYCLES_PER_MS, WordList
from wordkiln.codecs.device import encode
from wordkiln.codecs.store import write_encoding
from wordkiln.codecs.verify import verify
from wordkiln.core.progress import log
from wordkiln.pipeline.job import Job, run
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    entries = DICTIONARY.read(job.input("dictionary"), "word")["word"]
    words = WordList.of(entries, f"The dictionary '{job.wildcards.dictionary}'")
    best = encode(words, "auto", job.params.max_lookup_ms)
    verify(best)
    write_encoding(best, job.output("encoding"))
    log.info(
        f"{job.wildcards.dictionary}: {best.codec} is smallest, at about "
        f"{best.predicted.flash_bytes:,} B of flash and up to "
        f"{best.predicted.max_cycles / CYCLES_PER_MS:.3g} ms a call"
    )


run(main)
