"""Record the settings of a whole run, and remove the results that they would not make."""

from pathlib import Path

import yaml

from wordkiln.pipeline.job import Job, run
from wordkiln.pipeline.leftovers import remove_leftovers

HEADING = "# The settings of the last whole run. A file's folder is left out if it was absolute.\n"


def main(job: Job) -> None:
    remove_leftovers(map(Path, job.params.outdated), Path(job.params.results))
    text = yaml.safe_dump(job.params.settings, allow_unicode=True)
    job.output("settings").write_text(HEADING + text, encoding="utf-8")


run(main)
