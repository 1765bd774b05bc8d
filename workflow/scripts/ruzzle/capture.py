"""Read, solve and draw a batch of captures, but for those whose results are in the cache."""

import shutil
from functools import partial

import cv2

from wordkiln.core.digests import digest
from wordkiln.core.progress import Progress
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.ruzzle.captures.cache import CaptureCache
from wordkiln.stages.ruzzle.captures.folder import Capture
from wordkiln.stages.ruzzle.captures.results import ResultWriter
from wordkiln.stages.ruzzle.rules.game_file import read_game, warn_of_missing_values
from wordkiln.stages.ruzzle.settings import file_digests
from wordkiln.stages.ruzzle.tables import LIKELY
from wordkiln.stages.ruzzle.vocabulary.vocabulary import Vocabulary, read_scowl_sizes


def main(job: Job) -> None:
    cv2.setNumThreads(job.threads)
    game = read_game(job.input("game"), job.input("language"))
    warn_of_missing_values(game)
    words, rare_words = Vocabulary(read_scowl_sizes(job.input("dictionary"))), job.params.rare_words
    for likely in job.inputs("likely"):
        words = Vocabulary.rated(words.scowl_sizes, LIKELY.read(likely), rare_words=rare_words)
    settings = {"top": job.params.top, "bonus_after": job.params.bonus_after}
    writer = ResultWriter(game, words, **settings)
    files = [*map(job.input, ("dictionary", "language", "game")), *job.inputs("likely")]
    inputs = [[path.name, digest(path)] for path in files]

    cache = CaptureCache(job.params.results)
    progress = Progress("Reading a batch of captures", len(job.params.where))
    for capture in map(Capture.from_portable, job.params.where):
        recipe = [job.params.code, settings, rare_words, inputs, file_digests(capture)]
        results = cache.results_of(capture.key, recipe, partial(writer.write, capture))
        shutil.copytree(results, job.output("folder") / capture.key, copy_function=shutil.copyfile)
        progress.advance()


run(main)
