"""Which results a run removes: leftovers after a whole run, and what a failure has made unsafe."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.core.staging import remove_draft, targets_in_draft
from wordkiln.pipeline.adapter import Job, Workflow
from wordkiln.pipeline.freshness import why_stale
from wordkiln.pipeline.guard import EDITED, Guard
from wordkiln.pipeline.locks import is_only_run
from wordkiln.pipeline.receipts import all_receipts, changed_files, read_receipt, receipt_path


def remove_leftovers(workflow: Workflow, results: Path, is_spared: Callable[[Path], bool]) -> None:
    """What the user has edited or added stays where it is."""
    guard = Guard(results)
    for path, outputs in _leftovers(workflow, results, is_spared).items():
        changed = changed_files(read_receipt(path, results), results)
        for output in [output for output in outputs if output not in changed][:1]:
            verb = "Would remove" if workflow.is_dry else "Removing"
            log.warning(f"{verb} {output}, which these settings would not make.")
        for edited in filter(os.path.lexists, changed):
            log.warning(f"{edited} stays, though nothing makes it now, since it was changed.")
        if not workflow.is_dry:
            for output in outputs:
                guard.remove_own(output)
            path.unlink()
            for each in (*outputs, path):
                _remove_empty_parents(each, results)
    if not workflow.is_dry:
        _remove_superseded_receipts(workflow, results)
        _remove_abandoned_drafts(results)


def withdraw_after_failure(workflow: Workflow, results: Path, perishable: list[Path]) -> None:
    """Leave no output of a failed job, and no `perishable` result that this run has outdated."""
    for job in workflow.running_jobs:  # they were stopped, and could not tidy up
        for output in job.outputs:
            remove_draft(output)
    guard, planned = Guard(results), {job.outputs[0] for job in workflow.jobs if job.outputs}
    withdrawn = workflow.failed_jobs
    for path in filter(os.path.lexists, perishable):
        with suppress(SystemExit):  # an input is out of reach, so it cannot be judged
            jobs = _lineage(workflow, path)
            if any(job.outputs[0] in planned and why_stale(job, results) for job in jobs):
                log.warning(f"Removing {path}, which is out of date and was not made again.")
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

    gone: set[Path] = set()
    more = {path for path, job in jobs.items() if not job or why_stale(job, results)}
    while more:
        gone |= more
        lost = {output for path in more for output in outputs[path]}
        more = {path for path, job in jobs.items() if job and lost & set(job.inputs)} - gone
    return {path: outputs[path] for path in sorted(gone)}


def _remove_superseded_receipts(workflow: Workflow, results: Path) -> None:
    """Those of a job that an earlier version had, and whose outputs another job makes now."""
    later_outputs = {output for job in workflow.jobs for output in job.outputs[1:]}
    for output in later_outputs:
        if (path := receipt_path(output, results)) and read_receipt(path, results):
            path.unlink()


def _remove_abandoned_drafts(results: Path) -> None:
    """Those of a killed run's jobs that no run has asked for since."""
    targets = [each for each in targets_in_draft(results) if results / EDITED not in each.parents]
    if is_only_run():  # asked last, since a run takes its lock before it drafts
        for target in targets:
            remove_draft(target)
            _remove_empty_parents(target, results)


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
