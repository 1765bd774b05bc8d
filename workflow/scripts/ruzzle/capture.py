"""Read one capture, solve it and draw it."""

import sys

import cv2

from wordkiln.pipeline.job import Job, run
from wordkiln.ruzzle.captures.folder import Capture
from wordkiln.ruzzle.captures.results import write_results
from wordkiln.words.language import read_language
from wordkiln.words.tables import DICTIONARY


class WithoutPandas:
    """An import hook. PyArrow would load pandas just to look at a list, which outlasts the work."""

    def find_spec(self, name: str, *_: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name=name)


def main(job: Job) -> None:
    sys.meta_path.insert(0, WithoutPandas())
    cv2.setNumThreads(job.threads)
    dictionary = DICTIONARY.read(job.input("dictionary"), "word", "scowl_size")
    write_results(
        Capture.from_portable(job.params.where),
        job.output("folder"),
        read_language(job.input("language")),
        dict(zip(dictionary["word"], dictionary["scowl_size"], strict=True)),
        top=job.params.top,
        bonus_after=job.params.bonus_after,
    )


run(main)
