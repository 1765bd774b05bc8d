"""Refuse an input that a job would write over or move away."""

import sys
from pathlib import Path
from typing import NoReturn

from wordkiln.pipeline.adapter import Job
from wordkiln.pipeline.guard import Guard

REMEDY = "Move your file to a folder of your own, and name it there."


def refuse_cycle(path: Path) -> NoReturn:
    sys.exit(f"Error: {path}: is an input, and also an output that is made from it. {REMEDY}")


def refuse_overlaps(jobs: list[Job], results: Path) -> None:
    """A result may be an input where Snakemake can see that a job makes it first."""
    guard = Guard(results)
    outputs = {output for job in jobs for output in job.outputs}
    taken = {}
    for path in (*outputs, *(log for job in jobs for log in job.logs)):
        place = guard.blocking_parent(path) or path
        taken[place.parent.resolve() / place.name] = place
    for file in sorted({file for job in jobs for file in job.inputs} - outputs):
        steps = [step.parent.resolve() / step.name for step in (file, *file.parents)]
        real = file.resolve()
        for step in taken.keys() & {*steps, real, *real.parents}:
            sys.exit(_complaint(file, taken[step], results, is_result=taken[step] in outputs))


def _complaint(file: Path, place: Path, results: Path, *, is_result: bool) -> str:
    remedy = REMEDY
    if is_result and place.is_file() and place.is_relative_to(results):
        remedy += f" If you mean the result, name it as <results>/{place.relative_to(results)}."
    return f"Error: {file}: is an input, and a job would write to {place}. {remedy}"
