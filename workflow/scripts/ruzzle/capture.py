"""Read, solve and draw a batch of captures, but for those whose results still hold."""

from functools import partial
from pathlib import Path

import cv2

from wordkiln.core.digests import digest
from wordkiln.core.progress import Progress, log
from wordkiln.core.wording import printable
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.ruzzle.captures.folder import Capture
from wordkiln.stages.ruzzle.captures.results import ResultWriter
from wordkiln.stages.ruzzle.kept import reuse_or_make
from wordkiln.stages.ruzzle.rules.game_file import read_game, warn_of_missing_values
from wordkiln.stages.ruzzle.settings import file_digests
from wordkiln.words.language import read_language
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    cv2.setNumThreads(job.threads)
    game = read_game(job.input("game"), read_language(job.input("language")))
    warn_of_missing_values(game)
    dictionary = DICTIONARY.read(job.input("dictionary"), "word", "scowl_size")
    scowl_sizes = dict(zip(dictionary["word"], dictionary["scowl_size"], strict=True))
    settings = {"top": job.params.top, "bonus_after": job.params.bonus_after}
    writer = ResultWriter(game, scowl_sizes, **settings)
    shared = map(job.input, ("dictionary", "language", "game"))
    inputs = [[path.name, digest(path)] for path in shared]

    progress = Progress("Reading captures", len(job.params.where))
    for capture in map(Capture.from_portable, job.params.where):
        files = {"files": file_digests(capture)}
        recipe = {"code": job.params.code, "settings": settings | files, "inputs": inputs}
        folder, make = job.output("folder") / capture.key, partial(writer.write, capture)
        is_kept = reuse_or_make(folder, recipe, Path(job.params.results), make)
        log.debug("%s: %s", "Kept" if is_kept else "Read", printable(capture.name))
        progress.advance()


run(main)
