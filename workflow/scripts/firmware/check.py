"""Refuse a dictionary that the game cannot play, or that the board cannot possibly hold."""

import json

from wordkiln.core.errors import errors_at
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.checks import check_lengths, check_might_fit
from wordkiln.stages.firmware.fitting import left_out
from wordkiln.stages.firmware.game import NoWordToSetError
from wordkiln.stages.firmware.hangman import Hangman
from wordkiln.words.language import language_in
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    words = DICTIONARY.read(job.input("dictionary"), "word")["word"]
    language = language_in(job.inputs("language"))
    is_hangman = job.params.game == Hangman.name
    game = Hangman({}, language) if is_hangman else Anagram(language=language)
    check_lengths(words, game.lengths, job.params.dictionary, language)
    with errors_at("firmware.dictionary", NoWordToSetError):
        unshown = left_out(game, words)
    words = [word for word in words if word not in unshown]
    if board := job.params.must_fit:
        check_might_fit(words, board)
    record = {"game": game.name, "playable_words": len(words), "might_fit": board}
    job.output("record").write_text(json.dumps(record, indent=2) + "\n")


run(main)
