"""Choose the words of SCOWL that a game is likely to take, and mark the sure ones."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.dictionaries.remedies import checked_scowl
from wordkiln.stages.ruzzle.vocabulary.likely import write_likely
from wordkiln.words.scowl import ANY_LIST


def main(job: Job) -> None:
    write_likely(checked_scowl(job.params.where, ANY_LIST), job.output("table"))


run(main)
