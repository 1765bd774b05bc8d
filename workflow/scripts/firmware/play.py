"""Make the page that plays the hex in a browser."""

import json

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.firmware.avr8js import avr8js_script
from wordkiln.stages.firmware.page import play_page
from wordkiln.words.language import NO_LANGUAGE, read_language


def main(job: Job) -> None:
    page = play_page(
        job.input("hex").read_text(),
        json.loads(job.input("sizes").read_text()),
        job.params.dictionary,
        avr8js_script(),
        next(map(read_language, job.inputs("language")), NO_LANGUAGE),
    )
    job.output("page").write_text(page, encoding="utf-8")


run(main)
