"""Make the page that plays the hex in a browser."""

import json

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.firmware.avr8js import avr8js_script
from wordkiln.stages.firmware.page import play_page
from wordkiln.words.language import language_in


def main(job: Job) -> None:
    sizes = json.loads(job.input("sizes").read_text())
    page = play_page(
        job.input("hex").read_text(),
        sizes,
        job.params.dictionary,
        avr8js_script(),
        language_in(job.inputs("language")),
        [*job.inputs("notices"), *(job.inputs("answer_notices") if sizes["extra_answers"] else [])],
    )
    job.output("page").write_text(page, encoding="utf-8")


run(main)
