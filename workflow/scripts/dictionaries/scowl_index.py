"""Pack every word of SCOWL's for the report, which says where a missing word can be had."""

import json
from pathlib import Path

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.dictionaries.remedies import remedies
from wordkiln.words.page.data import scowl_data
from wordkiln.words.scowl import ANY_LIST, find_scowl


def main(job: Job) -> None:
    chosen = Path(job.params.where).expanduser() if job.params.where else None
    with remedies():
        scowl = find_scowl(chosen, ANY_LIST)
    job.output("index").write_text(json.dumps(scowl_data(scowl)), encoding="utf-8")


run(main)
