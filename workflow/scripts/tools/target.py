"""Find or fetch the tools that measure a library on its target, and record what there is."""

import json

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.library.targets.catalog import find_target
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    versions = []
    try:
        versions = find_target(job.params.target).fetch_tools()
    except UserError as error:
        log.warning("Costs on the target will be predicted, not measured. %s", error)
    job.output("found").write_text(json.dumps(versions, indent=2) + "\n", encoding="utf-8")


run(main)
