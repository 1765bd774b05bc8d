"""Fetch the simulator that play.html runs on."""

from wordkiln.handheld.avr8js import avr8js_script
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    job.output("script").write_text(avr8js_script(), encoding="utf-8")


run(main)
