"""Filter SCOWL and a user's lists into one dictionary."""

from wordkiln.core.progress import log
from wordkiln.pipeline.job import Job, run
from wordkiln.words.dictionary import Filter, Source, build_dictionary
from wordkiln.words.read.word_file import read_entries
from wordkiln.words.scowl.lists import scowl_sources


def main(job: Job) -> None:
    name = job.wildcards.dictionary
    sources = (
        list(scowl_sources(job.input("scowl"), **job.params.scowl)) if job.params.scowl else []
    )
    sources += map(Source, job.params.sources, map(read_entries, job.inputs("files")))
    dictionary = build_dictionary(name, sources, Filter(**job.params.filter), job.inputs("exclude"))

    dictionary.write(job.output("table"))
    dictionary.write_dropped(job.output("dropped"))
    job.output("text").write_text("\n".join([*dictionary.words, ""]), encoding="utf-8")
    dropped = ", ".join(f"{n:,} {reason}" for reason, n in dictionary.reasons().most_common())
    which = f"{dropped} (see {name}/dropped.parquet)" if dropped else "none"
    log.info("%s: %s words; dropped %s", name, f"{len(dictionary.origins):,}", which)


run(main)
