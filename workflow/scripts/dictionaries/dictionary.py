"""Filter SCOWL and a user's lists into one dictionary."""

from wordkiln.core.progress import log
from wordkiln.dictionaries.settings import read_lists, remedies
from wordkiln.pipeline.job import Job, run
from wordkiln.words.dictionary import Filter, Source, build_dictionary
from wordkiln.words.scowl.lists import scowl_sources


def main(job: Job) -> None:
    name = job.wildcards.dictionary
    sources = (
        list(scowl_sources(job.input("scowl"), **job.params.scowl)) if job.params.scowl else []
    )
    lists = read_lists(job.inputs("files"), job.params.encodings)
    sources += map(Source, job.params.sources, lists)
    exclude = read_lists(job.inputs("exclude"), job.params.exclude_encodings)
    with remedies():
        dictionary = build_dictionary(name, sources, Filter(**job.params.filter), exclude)

    dictionary.write(job.output("table"))
    dictionary.write_dropped(job.output("dropped"))
    job.output("text").write_text("\n".join([*dictionary.words, ""]), encoding="utf-8")
    dropped = ", ".join(f"{n:,} {reason}" for reason, n in dictionary.reasons().most_common())
    which = f"{dropped} (see {name}/dropped.parquet)" if dropped else "none"
    log.info("%s: %s words; dropped %s", name, f"{len(dictionary.origins):,}", which)


run(main)
