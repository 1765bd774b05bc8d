"""Find or fetch a chip's compiler and simulator, and record what there is."""

from wordkiln.core.tools.compiler import host_compiler
from wordkiln.library.targets.catalog import CHIPS
from wordkiln.pipeline.job import Job, run
from wordkiln.pipeline.tools import fetch_tools


def main(job: Job) -> None:
    host_compiler()
    rig = CHIPS[job.params.target].rig
    fetch_tools(rig, job.output("found"), needs_compiler=job.params.required)


run(main)
