"""Record the settings of a whole run."""

import yaml

from wordkiln.pipeline.job import Job, run

HEADING = "# The settings of the last whole run. A file's folder is left out if it was absolute.\n"


def main(job: Job) -> None:
    text = yaml.safe_dump(job.params.settings, allow_unicode=True)
    job.output("settings").write_text(HEADING + text, encoding="utf-8")


run(main)
