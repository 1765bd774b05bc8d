"""Fetch the simulator that play.html runs on."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.firmware.avr8js import avr8js_script


def main(job: Job) -> None:
    job.output("script").write_text(avr8js_script(), encoding="utf-8")


run(main)
