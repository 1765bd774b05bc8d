"""Draw one section of the report."""

from importlib import import_module
from pathlib import Path

from wordkiln.pipeline.job import Job, run
from wordkiln.report.section import Results
from wordkiln.stages.catalog import STAGES


def main(job: Job) -> None:
    stage = STAGES[job.wildcards.stage]
    inputs = frozenset(job.inputs("results"))
    results = Results(Path(job.params.results), job.wildcards.name, inputs)
    section = import_module(stage.section).report_section(results, **job.params.settings)
    section.write(job.output("data"), job.output("figures"), stage.captions)


run(main)
