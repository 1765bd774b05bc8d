"""Write a language's general word list in UTF-8, and record where it came from."""

import json

from wordkiln.core.errors import UserError
from wordkiln.pipeline.job import Job, run
from wordkiln.words.language import read_language
from wordkiln.words.lexicon import find_lexicon


def main(job: Job) -> None:
    language = read_language(job.input("language"))
    try:
        lexicon = find_lexicon(language)
    except UserError as error:
        raise UserError(
            f"{error} The game can do without its extra answers if you set `firmware: "
            "{accept: []}`, `puzzles: null` turns off the conundrums, which need it too, and a "
            "dictionary can take a list under `files` in place of `lexicon`."
        ) from None
    job.output("entries").write_text(lexicon.text, encoding="utf-8")
    job.output("notices").write_text(lexicon.notices, encoding="utf-8")
    job.output("source").write_text(json.dumps(lexicon.record(), indent=2) + "\n", encoding="utf-8")


run(main)
