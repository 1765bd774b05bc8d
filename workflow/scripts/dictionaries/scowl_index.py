"""Pack every word of SCOWL's for the report, which says where a missing word can be had."""

import json

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.dictionaries.remedies import checked_scowl
from wordkiln.words.page.data import scowl_data
from wordkiln.words.scowl import ANY_LIST


def main(job: Job) -> None:
    scowl = checked_scowl(job.params.where, ANY_LIST)
    job.output("index").write_text(json.dumps(scowl_data(scowl)), encoding="utf-8")


run(main)
