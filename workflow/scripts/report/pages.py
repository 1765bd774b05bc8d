"""Join the report's sections into its two pages."""

import json

from wordkiln.pipeline.job import Job, run
from wordkiln.report.pages import index_page, summary_page


def main(job: Job) -> None:
    sections = [json.loads(path.read_bytes()) for path in job.inputs("sections")]
    job.output("page").write_text(index_page(sections), encoding="utf-8")
    job.output("summary").write_text(summary_page(sections), encoding="utf-8")


run(main)
