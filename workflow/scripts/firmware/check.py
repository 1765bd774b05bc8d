"""Refuse a dictionary that the game cannot play, or that the board cannot possibly hold."""

import json
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.handheld.anagram.game import Anagram
from wordkiln.handheld.oversize import check_might_fit
from wordkiln.handheld.settings import remedies_for_words
from wordkiln.pipeline.job import Job, run
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    words = DICTIONARY.read(job.input("dictionary"), "word")["word"]
    game, board = Anagram(), job.params.must_fit
    try:
        with remedies_for_words(job.params.dictionary):
            game.check_words(words)
            if board:
                check_might_fit(words, board)
    except UserError:
        # The build will not run now, so its old hex would stay and pass for one of these words.
        for result in job.params.where:
            Path(result).unlink(missing_ok=True)
        raise
    record = {"game": game.name, "playable_words": len(words), "might_fit": board}
    job.output("record").write_text(json.dumps(record, indent=2) + "\n")


run(main)
