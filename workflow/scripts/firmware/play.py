"""Make the page that plays the hex in a browser."""

import json

from wordkiln.handheld.anagram.game import Anagram
from wordkiln.handheld.page import play_page
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    page = play_page(
        Anagram.name,
        job.input("hex").read_text(),
        json.loads(job.input("sizes").read_text()),
        job.params.dictionary,
        job.input("avr8js").read_text(encoding="utf-8"),
    )
    job.output("page").write_text(page, encoding="utf-8")


run(main)
