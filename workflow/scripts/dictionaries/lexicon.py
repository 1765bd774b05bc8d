"""Copy a language's general word list as UTF-8, and record where it came from."""

import json

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.dictionaries.remedies import remedies
from wordkiln.words.language import read_language
from wordkiln.words.lexicon import find_lexicon


def main(job: Job) -> None:
    with remedies():
        lexicon = find_lexicon(read_language(job.input("language")))
    job.output("entries").write_text(lexicon.text, encoding="utf-8")
    job.output("notices").write_text(lexicon.notices, encoding="utf-8")
    job.output("source").write_text(json.dumps(lexicon.record(), indent=2) + "\n", encoding="utf-8")


run(main)
