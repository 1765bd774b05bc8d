"""Write why the game cannot play or hold a dictionary, or else nothing.

The build reports it, since only a failure there removes the old hex.
"""

from wordkiln.core.errors import UserError
from wordkiln.handheld.anagram.puzzles import check_playable
from wordkiln.handheld.oversize import check_might_fit
from wordkiln.pipeline.job import Job, run
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    words = DICTIONARY.read(job.input("dictionary"), "word")["word"]
    refusal = ""
    try:
        check_playable(words, job.params.dictionary)
        if job.params.must_fit:
            check_might_fit(words, job.params.must_fit)
    except UserError as error:
        refusal = str(error)
    job.output("refusal").write_text(refusal, encoding="utf-8")


run(main)
