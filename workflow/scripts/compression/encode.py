"""Encode a dictionary in some codecs, or in the smallest that is quick enough, and check each."""

from wordkiln.core.progress import log
from wordkiln.library.choose import encode, encode_anyway, is_quick_enough
from wordkiln.library.codecs.store import read_encoding, write_encoding
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.compression.lists import read_list
from wordkiln.stages.compression.settings import target_of


def main(job: Job) -> None:
    name, choices = job.wildcards.dictionary, job.params.choices
    target, max_lookup_ms = target_of(choices), choices["max_lookup_ms"]
    subsets = zip(choices["subsets"], job.inputs("subsets"), strict=True)
    words = read_list(name, job.input("dictionary"), subsets)
    chosen = {each.codec: each for each in map(read_encoding, job.inputs("chosen"))}
    for codec, path in zip(job.params.codecs, job.outputs("encodings"), strict=True):
        if not (encoding := chosen.get(codec)):
            encoder = encode if codec == "auto" else encode_anyway
            encoding = encoder(words, codec, max_lookup_ms, target)
            target.check(target.library(encoding))
        write_encoding(encoding, path)
        if codec == "auto":
            log.info(
                f"{name}: {encoding.codec} is smallest, at about "
                f"{encoding.predicted.flash_bytes:,} B of {target.size_name} and up to "
                f"{target.machine.milliseconds(encoding.predicted.max_cycles):.3g} ms a call"
            )
        elif not is_quick_enough(encoding, max_lookup_ms, target):
            log.warning(f"{name}: {codec} cannot keep within max_lookup_ms")


run(main)
