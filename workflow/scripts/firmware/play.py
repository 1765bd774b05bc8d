"""Make the page that plays the hex in a browser."""

import json

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.firmware.page import play_page
from wordkiln.words.language import NO_LANGUAGE, read_language


def main(job: Job) -> None:
    sizes = json.loads(job.input("sizes").read_text())
    page = play_page(
        sizes["game"],
        job.input("hex").read_text(),
        sizes,
        job.params.dictionary,
        job.input("avr8js").read_text(encoding="utf-8"),
        next(map(read_language, job.inputs("language")), NO_LANGUAGE),
    )
    job.output("page").write_text(page, encoding="utf-8")


run(main)
