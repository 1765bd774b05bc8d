"""Gather SCOWL's lists into one table, and record where they came from."""

import json
import shutil

from wordkiln.core.bundle import bundled
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.dictionaries.remedies import checked_scowl


def main(job: Job) -> None:
    scowl = checked_scowl(job.params.where)
    scowl.write(job.output("entries"))
    shutil.copyfile(bundled("resources/scowl-notices.txt"), job.output("notices"))
    job.output("source").write_text(json.dumps(scowl.record(), indent=2) + "\n", encoding="utf-8")


run(main)
