"""Whether a job's receipt still holds.

Snakemake goes by dates and by records in `.snakemake/`, and both can be lost or mislead.
"""

import os
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.core.wording import some_of
from wordkiln.pipeline.adapter import Job
from wordkiln.pipeline.receipts import Receipt, changed_files, read_receipt, receipt_path, recipe_of

NO_RECEIPT = "it has no receipt"


def rerun_if_stale(job: Job, results: Path) -> None:
    present = list(filter(os.path.lexists, job.outputs))
    if present and (reason := why_stale(job, results)):
        job.force()
        # Where only some are there, as in a fresh clone, the job has never run here.
        if reason != NO_RECEIPT or present == job.outputs:
            log.info(f"{present[0]} is out of date: {reason}.")


def why_stale(job: Job, results: Path) -> str | None:
    if not (path := receipt_path(job.outputs[0], results)):
        return None
    if not (recorded := read_receipt(path, results)):
        return NO_RECEIPT
    if recorded | (now := recipe_of(job.params, job.inputs)) != recorded:
        return _difference(recorded, now)
    if changed := changed_files(recorded, results):
        return f"{changed[0].name} was changed or removed after it was made"
    return "what it describes has changed" if job.params.get("outdated") else None


def _difference(old: Receipt, new: Receipt) -> str:
    changed = [
        name for name, value in new["settings"].items() if old["settings"].get(name) != value
    ]
    changed += [each[0] for each in new["inputs"] if each not in old["inputs"]]
    if changed:
        return f"{some_of(changed)} changed"
    return "wordkiln has changed" if old["code"] != new["code"] else "its inputs changed"
