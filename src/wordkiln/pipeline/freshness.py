"""Rerun each job whose receipt no longer holds, and find the results that no job would mend.

Snakemake goes by dates and by records in `.snakemake/`, and both can be lost or mislead. It has no
public way to add a reason for a rerun, so this module alone uses its rules and jobs directly.
"""

from pathlib import Path
from typing import Any

from snakemake.exceptions import RuleException, WorkflowError
from snakemake.jobs import Job
from snakemake.logging import logger

from wordkiln.core.bundle import ROOT
from wordkiln.core.fingerprint import fingerprint
from wordkiln.pipeline.receipts import FOLDER, Receipt, read_receipt, receipt_of, receipt_path

SCRIPTS = ROOT / "workflow" / "scripts"


class Freshness:
    # Making a job calls its rule's input functions, of which `_rerun_if_stale` is one.
    is_making_a_job = False

    def __init__(self, workflow: Any) -> None:
        self.workflow = workflow

    def watch_rules(self, results: Path) -> None:
        """Have every rule that runs a script of ours keep receipts in `results`, and heed them."""
        self.results = results
        for rule in self.workflow.rules:
            script = Path(str(rule.basedir), str(rule.script)).resolve()
            if script.is_relative_to(SCRIPTS) and not _is_watched(rule):
                rule.set_params(code=fingerprint(script), results=lambda _: str(results))
                rule.set_input(lambda wildcards, rule=rule: self._rerun_if_stale(rule, wildcards))

    def leftovers(self) -> list[str]:
        """The receipts of results that are out of date, and that this run does not make again."""
        in_this_run = {Path(file) for job in self.workflow.dag.jobs for file in job.output}
        jobs, outputs = {}, {}
        for path in sorted((self.results / FOLDER).rglob("*.json")):
            receipt = read_receipt(path)
            if not receipt or receipt["settings"].get("keep"):
                continue
            outputs[path] = {self.results / name for name in receipt["outputs"]}
            jobs[path] = self._job_that_makes(min(outputs[path]))

        inputs = {path: set(map(Path, job.input)) for path, job in jobs.items() if job}
        # What no rule makes any more is the user's own file, if a setting still names it.
        still_read = set().union(*inputs.values())
        orphans = {path for path in jobs.keys() - inputs if still_read.isdisjoint(outputs[path])}
        unasked = {path for path in inputs if in_this_run.isdisjoint(outputs[path])}
        stale = {path for path in unasked if _why_stale(jobs[path])}
        while True:
            lost = set().union(*(outputs[path] for path in stale))
            if not (made_from_stale := {path for path in unasked - stale if inputs[path] & lost}):
                return sorted(map(str, orphans | stale))
            stale |= made_from_stale

    def _rerun_if_stale(self, rule: Any, wildcards: Any) -> list[str]:
        """An input function that adds no file. Snakemake calls it for each job that it plans."""
        if Freshness.is_making_a_job or not self.workflow.is_main_process:
            return []
        job = self._job(rule, dict(wildcards.items()))
        if any(Path(file).exists() for file in job.output) and (reason := _why_stale(job)):
            if not self.workflow.dag.forcefiles.issuperset(job.output):
                logger.info(f"{job.output[0]} is out of date: {reason}.")
            self.workflow.dag.forcefiles.update(job.output)
        return []

    def _job_that_makes(self, output: Path) -> Any:
        """None if the present settings cannot make it."""
        for rule in filter(_is_watched, self.workflow.rules):
            if rule.is_producer(str(output)):
                try:
                    job = self._job(rule, rule.get_wildcards(str(output)))
                    return job if receipt_path(job) else None  # which works out its params too
                except (RuleException, WorkflowError, SystemExit):
                    return None
        return None

    def _job(self, rule: Any, wildcards: dict[str, str]) -> Any:
        Freshness.is_making_a_job = True
        try:
            return Job(rule, self.workflow.dag, wildcards)
        finally:
            Freshness.is_making_a_job = False


def _is_watched(rule: Any) -> bool:
    return {"code", "results"} <= set(rule.params.keys())


def _why_stale(job: Any) -> str | None:
    # A job that waits for a checkpoint is planned again once its inputs are known.
    is_waiting = any(file.flags.get("checkpoint_target") for file in job.input)
    if is_waiting or not (path := receipt_path(job)):
        return None
    if not (recorded := read_receipt(path)):
        return "it has no receipt"
    if (now := receipt_of(job)) != recorded:
        return _difference(recorded, now)
    return "what it describes has changed" if job.params.get("outdated") else None


def _difference(old: Receipt, new: Receipt) -> str:
    changed = [
        name for name, value in new["settings"].items() if old["settings"].get(name) != value
    ]
    changed += [each[0] for each in new["inputs"] if each not in old["inputs"]]
    if changed:
        return f"{', '.join(changed[:3])}{' and more' * (len(changed) > 3)} changed"
    if old["outputs"] != new["outputs"]:
        return "it was changed after it was made"
    return "wordkiln has changed" if old["code"] != new["code"] else "its inputs changed"
