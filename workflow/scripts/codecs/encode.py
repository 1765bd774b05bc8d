"""Encode a dictionary with one device codec, and check it through the compiled C."""

from wordkiln.codecs.store import read_encoding, write_encoding
from wordkiln.codecs.word_list import WordList
from wordkiln.core.progress import log
from wordkiln.embed.choose import best_effort, is_quick_enough
from wordkiln.pipeline.job import Job, run
from wordkiln.targets.catalog import DEFAULT_TARGET
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    target = DEFAULT_TARGET
    codec, chosen = job.wildcards.codec, map(read_encoding, job.inputs("chosen"))
    encoding = next((encoding for encoding in chosen if encoding.codec == codec), None)
    if not encoding:
        entries = DICTIONARY.read(job.input("dictionary"), "word")["word"]
        words = WordList.of(entries, f"The dictionary '{job.wildcards.dictionary}'")
        encoding = best_effort(words, codec, job.params.max_lookup_ms, target)
        target.check(target.library(encoding))
    if not is_quick_enough(encoding, job.params.max_lookup_ms, target):
        log.warning("%s: %s cannot keep within max_lookup_ms", job.wildcards.dictionary, codec)
    write_encoding(encoding, job.output("encoding"))


run(main)
