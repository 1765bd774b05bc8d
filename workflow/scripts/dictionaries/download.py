"""Copy a word list from the web, by way of the cache."""

import shutil

from wordkiln.core.tools.download import download
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    shutil.copyfile(download(job.params.url, job.wildcards.sha256), job.output("file"))


run(main)
