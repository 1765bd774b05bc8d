"""Rerun each job whose receipt no longer holds, and find the results that no job would mend.

Snakemake goes by dates and by records in `.snakemake/`, and both can be lost or mislead. It has no
public way to add a reason for a rerun, so this module alone uses its rules and jobs directly.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

from snakemake.exceptions import RuleException, WorkflowError
from snakemake.jobs import Job
from snakemake.logging import logger

from wordkiln.core.bundle import ROOT
from wordkiln.core.fingerprint import fingerprint
from wordkiln.core.stage import Settings
from wordkiln.pipeline.leftovers import set_aside
from wordkiln.pipeline.receipts import (
    FOLDER,
    Receipt,
    added_files,
    changed_files,
    read_receipt,
    receipt_path,
    recipe_of,
)
from wordkiln.stages.user_files import named_paths

SCRIPTS = ROOT / "workflow" / "scripts"


class Freshness:
    # Making a job calls its rule's input functions, of which `_rerun_if_stale` is one.
    is_making_a_job = False

    def __init__(self, workflow: Any, settings: Settings) -> None:
        self.workflow, self.settings = workflow, settings
        self.announced: set[Path] = set()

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
            outputs[path] = [self.results / name for name in receipt["outputs"]]
            # A result whose input is out of reach cannot be judged, and may be the only copy.
            with suppress(SystemExit):
                jobs[path] = self._job_that_makes(outputs[path][0])

        # What no rule makes any more is the user's own file, if a setting still names it.
        named = named_paths(self.settings, self.results)
        gone = {
            path
            for path, job in jobs.items()
            if not job and named.isdisjoint(map(Path.resolve, outputs[path]))
        }
        unasked = {
            path: job for path, job in jobs.items() if job and in_this_run.isdisjoint(outputs[path])
        }
        stale = {path for path, job in unasked.items() if _why_stale(job)}
        while stale:
            gone |= stale
            lost = {file for path in stale for file in outputs[path]}
            stale = {
                path for path, job in unasked.items() if lost & set(map(Path, job.input))
            } - gone
        if self.workflow.dryrun:
            for path in sorted(gone - self.announced):
                logger.info(
                    f"Would remove {outputs[path][0]}, which these settings would not make."
                )
            self.announced |= gone
        return sorted(map(str, gone))

    def _rerun_if_stale(self, rule: Any, wildcards: Any) -> list[str]:
        """An input function that adds no file. Snakemake calls it for each job that it plans."""
        if Freshness.is_making_a_job or not self.workflow.is_main_process:
            return []
        job = self._job(rule, dict(wildcards.items()))
        if any(Path(file).exists() for file in job.output) and (reason := _why_stale(job)):
            if not self.workflow.dag.forcefiles.issuperset(job.output):
                logger.info(f"{job.output[0]} is out of date: {reason}.")
                self._keep_edits(job)
            self.workflow.dag.forcefiles.update(job.output)
        return []

    def _keep_edits(self, job: Any) -> None:
        if (
            not self.workflow.dryrun
            and (path := receipt_path(job))
            and (receipt := read_receipt(path))
        ):
            files = [*changed_files(receipt, self.results), *added_files(receipt, self.results)]
            for file in filter(Path.is_file, files):
                logger.warning(f"The edited {file} is kept as {set_aside(file, self.results)}.")

    def _job_that_makes(self, output: Path) -> Any:
        """None if the present settings cannot make it."""
        for rule in filter(_is_watched, self.workflow.rules):
            if rule.is_producer(str(output)):
                try:
                    job = self._job(rule, rule.get_wildcards(str(output)))
                    return job if receipt_path(job) else None  # which works out its params too
                except (RuleException, WorkflowError):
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
    if recorded | (now := recipe_of(job)) != recorded:
        return _difference(recorded, now)
    if changed := changed_files(recorded, Path(job.params.results)):
        return f"{changed[0].name} was changed or removed after it was made"
    return "what it describes has changed" if job.params.get("outdated") else None


def _difference(old: Receipt, new: Receipt) -> str:
    changed = [
        name for name, value in new["settings"].items() if old["settings"].get(name) != value
    ]
    changed += [each[0] for each in new["inputs"] if each not in old["inputs"]]
    if changed:
        return f"{', '.join(changed[:3])}{' and more' * (len(changed) > 3)} changed"
    return "wordkiln has changed" if old["code"] != new["code"] else "its inputs changed"
