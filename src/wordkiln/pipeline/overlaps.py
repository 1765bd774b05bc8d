"""Refuse an input that a job would write over or move away."""

import os
import sys
from pathlib import Path
from typing import NoReturn

from wordkiln.pipeline.adapter import Job
from wordkiln.pipeline.guard import Guard
from wordkiln.pipeline.receipts import read_receipt, receipt_path

REMEDY = "Move your file to a folder of your own, and name it there."


def refuse_cycle(path: Path) -> NoReturn:
    sys.exit(f"Error: {path}: is an input, and also an output that is made from it. {REMEDY}")


def refuse_overlaps(jobs: list[Job], results: Path, named: set[Path]) -> None:
    """A result may be an input where Snakemake can see that a job makes it first."""
    guard = Guard(results)
    outputs = {output for job in jobs for output in job.outputs}
    taken = {}
    for path in (*outputs, *(log for job in jobs for log in job.logs)):
        place = guard.blocking_parent(path) or path
        taken[place.parent.resolve() / place.name] = place

    inputs = {file for job in jobs for file in job.inputs}
    own = {file for job in jobs for file in _not_from(job, results) if file.resolve() in named}
    for file in sorted(inputs - (outputs - own)):
        steps = [step.parent.resolve() / step.name for step in (file, *file.parents)]
        real = file.resolve()
        if overlap := taken.keys() & {*steps, real, *real.parents}:
            place = taken[min(overlap)]
            sys.exit(_complaint(file, place, results, is_result=place in outputs))


def _not_from(job: Job, results: Path) -> list[Path]:
    """The files in the places of a job that has never run here, which must be the user's."""
    present = list(filter(os.path.lexists, job.outputs))
    if len(present) in (0, len(job.outputs)):
        return []
    receipt = receipt_path(job.outputs[0], results)
    return [] if receipt and read_receipt(receipt, results) else present


def _complaint(file: Path, place: Path, results: Path, *, is_result: bool) -> str:
    remedy = REMEDY
    if is_result and place.is_file() and place.is_relative_to(results):
        step = "delete it" if file == place else f"name it <results>/{place.relative_to(results)}"
        remedy += f" If you mean the result, {step}."
    return f"Error: {file}: is an input, and a job would write to {place}. {remedy}"
