"""Which results a run removes: leftovers after a whole run, and what a failure has made unsafe."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.pipeline.adapter import Job, Workflow
from wordkiln.pipeline.freshness import why_stale
from wordkiln.pipeline.guard import Guard
from wordkiln.pipeline.receipts import all_receipts


def remove_leftovers(workflow: Workflow, results: Path, is_spared: Callable[[Path], bool]) -> None:
    """What the user has edited or added stays where it is."""
    guard = Guard(results)
    for receipt, outputs in _leftovers(workflow, results, is_spared).items():
        verb = "Would remove" if workflow.is_dry else "Removing"
        log.warning(f"{verb} {outputs[0]}, which these settings would not make.")
        if not workflow.is_dry:
            for output in outputs:
                guard.remove_own(output)
            receipt.unlink()
            for path in (*outputs, receipt):
                _remove_empty_parents(path, results)


def withdraw_after_failure(workflow: Workflow, results: Path, perishable: list[Path]) -> None:
    """Leave no output of a failed job, and no `perishable` result that this run has outdated."""
    guard, planned = Guard(results), {job.outputs[0] for job in workflow.jobs if job.outputs}
    withdrawn = workflow.failed_jobs
    for path in filter(os.path.lexists, perishable):
        with suppress(SystemExit):  # an input is out of reach, so it cannot be judged
            jobs = _lineage(workflow, path)
            if any(job.outputs[0] in planned and why_stale(job, results) for job in jobs):
                log.warning(f"Removing {path}, which is out of date and could not be made again.")
                withdrawn.append(jobs[0])
    for job in withdrawn:
        for output in job.outputs:
            guard.withdraw(output)


def _leftovers(
    workflow: Workflow, results: Path, is_spared: Callable[[Path], bool]
) -> dict[Path, list[Path]]:
    """By receipt, the outputs that no rule makes, or that are out of date and not asked for."""
    planned = {output for job in workflow.jobs for output in job.outputs}
    outputs, jobs = {}, {}
    for path, receipt in all_receipts(results).items():
        outputs[path] = [results / name for name in receipt["outputs"]]
        is_kept = receipt["settings"].get("keep") or any(map(is_spared, outputs[path]))
        if not is_kept and planned.isdisjoint(outputs[path]):
            # A result whose input is out of reach cannot be judged, and may be the only copy.
            with suppress(SystemExit):
                jobs[path] = workflow.job_that_makes(outputs[path][0])

    gone = {path for path, job in jobs.items() if not job or why_stale(job, results)}
    lost = {output for path in gone for output in outputs[path]}
    while made_from_lost := {
        path for path, job in jobs.items() if job and path not in gone and lost & set(job.inputs)
    }:
        gone |= made_from_lost
        lost = {output for path in made_from_lost for output in outputs[path]}
    return {path: outputs[path] for path in sorted(gone)}


def _lineage(workflow: Workflow, path: Path) -> list[Job]:
    """The job that makes `path`, and then every job that it needs."""
    jobs, paths = [], [path]
    for each in paths:
        if job := workflow.job_that_makes(each):
            jobs.append(job)
            paths += [file for file in job.inputs if file not in paths]
    return jobs


def _remove_empty_parents(path: Path, results: Path) -> None:
    with suppress(OSError):  # at the first that is not empty
        for folder in path.relative_to(results).parents[:-1]:
            (results / folder).rmdir()
