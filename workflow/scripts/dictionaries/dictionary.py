"""Filter SCOWL, a user's lists and a lexicon into one dictionary."""

from wordkiln.core.progress import log
from wordkiln.core.wording import counted
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.dictionaries.remedies import (
    checked_dictionary,
    warn_of_blocked,
    warn_of_heavy_losses,
    warn_of_respelling,
)
from wordkiln.stages.dictionaries.settings import read_lists
from wordkiln.words.dictionary import Source, gaps, write_anagrams
from wordkiln.words.filter import Filter
from wordkiln.words.language import language_in
from wordkiln.words.lexicon import read_lexicon
from wordkiln.words.licences import notices
from wordkiln.words.scowl import scowl_sources


def main(job: Job) -> None:
    name = job.wildcards.dictionary
    language = language_in(job.inputs("language"))
    rules = Filter(**job.params.filter, language=language)
    scowl = scowl_sources(job.input("scowl"), **job.params.scowl) if job.params.scowl else []
    lists = read_lists(job.inputs("files"), job.params.options, rules)
    files = list(map(Source, job.params.sources, lists))
    lexicon = map(read_lexicon, job.inputs("lexicon"))
    exclude = read_lists(job.inputs("exclude"), job.params.exclude_options, rules)
    dictionary = checked_dictionary(name, [*scowl, *files, *lexicon], rules, exclude)

    dictionary.write(job.output("table"))
    dictionary.write_dropped(job.output("dropped"))
    write_anagrams(dictionary.words, language, job.output("anagrams"))
    job.output("text").write_text("\n".join([*dictionary.words, ""]), encoding="utf-8")
    of_word_lists = [path.read_text(encoding="utf-8") for path in job.inputs("notices")]
    job.output("notices").write_text(notices(language, of_word_lists), encoding="utf-8")

    dropped = ", ".join(f"{n:,} {reason}" for reason, n in dictionary.reasons().most_common())
    which = f"{dropped} (see {job.place_of('dropped')})" if dropped else "none"
    log.info("%s: %s; dropped %s", name, counted(len(dictionary.origins), "word"), which)
    for file in files:
        warn_of_heavy_losses(name, dictionary, file, rules)
        warn_of_blocked(name, dictionary, file)
        warn_of_respelling(name, dictionary, file, rules)
    for gap in gaps(rules):
        log.warning("%s: %s", name, gap)


run(main)
