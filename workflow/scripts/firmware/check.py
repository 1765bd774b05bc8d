"""Refuse a dictionary that the game cannot play, or that the board cannot possibly hold."""

import json

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.fitting import check_might_fit, left_out
from wordkiln.stages.firmware.hangman import Hangman
from wordkiln.stages.firmware.settings import remedies_for_words
from wordkiln.words.language import NO_LANGUAGE, read_language
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    words = DICTIONARY.read(job.input("dictionary"), "word")["word"]
    language = next(map(read_language, job.inputs("language")), NO_LANGUAGE)
    is_hangman = job.params.game == Hangman.name
    game = Hangman({}, language) if is_hangman else Anagram(language=language)
    board = job.params.must_fit
    with remedies_for_words(job.params.dictionary):
        unshown = left_out(game, words)
        words = [word for word in words if word not in unshown]
        if board:
            check_might_fit(words, board)
    record = {"game": game.name, "playable_words": len(words), "might_fit": board}
    job.output("record").write_text(json.dumps(record, indent=2) + "\n")


run(main)
