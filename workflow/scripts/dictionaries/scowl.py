"""Gather SCOWL's lists into one table, and record where they came from."""

import json
import shutil
from pathlib import Path

from wordkiln.core.bundle import bundled
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.dictionaries.remedies import remedies
from wordkiln.words.scowl import find_scowl


def main(job: Job) -> None:
    with remedies():
        scowl = find_scowl(Path(job.params.where).expanduser() if job.params.where else None)
    scowl.write(job.output("entries"))
    shutil.copyfile(bundled("resources/scowl-notices.txt"), job.output("notices"))
    job.output("source").write_text(json.dumps(scowl.record(), indent=2) + "\n", encoding="utf-8")


run(main)
