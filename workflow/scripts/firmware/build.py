"""Build the game's hex, check that it fits the board, and write its project."""

import json
from collections.abc import Sequence
from dataclasses import replace

from wordkiln.core.progress import log
from wordkiln.core.wording import counted
from wordkiln.library.choose import check_speed, encode
from wordkiln.library.codecs.encoding import Encoding
from wordkiln.library.codecs.store import read_encoding
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.dictionaries.settings import read_lists
from wordkiln.stages.firmware.accepted import accepted_answers, extra_answers, large_english_list
from wordkiln.stages.firmware.anagram.game import Anagram, never_to_show
from wordkiln.stages.firmware.build import Firmware, build_firmware, checked_hex, size_report
from wordkiln.stages.firmware.game import Game
from wordkiln.stages.firmware.hangman.game import LEVELS, Hangman
from wordkiln.stages.firmware.playable import left_out
from wordkiln.stages.firmware.settings import remedies_for_build, warn_of_empty_levels
from wordkiln.stages.firmware.tables import ANSWERS, DROPPED, NO_ROOM
from wordkiln.stages.firmware.trimming import Row, most_that_fit, trim_to_board
from wordkiln.stages.hangman.tables import DIFFICULTY
from wordkiln.words.filter import Filter
from wordkiln.words.language import NO_LANGUAGE, read_language
from wordkiln.words.lexicon import lexicon_source
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    rows = DICTIONARY.read_rows(job.input("dictionary"))
    words = [row["word"] for row in rows]
    game = chosen_game(job, words)
    unshown = left_out(game, words)
    dropped = [row | {"reason": unshown[row["word"]]} for row in rows if row["word"] in unshown]
    playable = [row for row in rows if row["word"] not in unshown]
    with remedies_for_build(job.params.codec, names_answers=bool(job.inputs("accepted"))):
        firmware, answers, trimmed = build(job, game, playable)
        job.output("hex").write_text(checked_hex(firmware, job.params.board))
    dropped += [{**row, "reason": NO_ROOM} for row in trimmed]

    firmware.project.write(job.output("project"), job.params.board)
    sizes = size_report(firmware, job.params.board) | {"extra_answers": len(answers)}
    job.output("sizes").write_text(json.dumps(sizes, indent=2) + "\n")
    DROPPED.write_rows(job.output("dropped"), dropped)
    ANSWERS.write(job.output("answers"), {"word": answers})
    if unshown:
        word, reason = next(iter(unshown.items()))
        log.warning(f"The display cannot show {len(unshown):,} of the words. {word!r}: {reason}.")
    if isinstance(game, Hangman):
        warn_of_empty_levels(LEVELS, firmware.encoding.words.subsets)
    flash = "{flash_bytes:,} of {flash_limit:,} B of flash".format(**sizes)
    which = f"; the {len(dropped):,} dropped are in {DROPPED.path}" if dropped else ""
    log.info(
        "firmware.hex: %s in %s%s", counted(len(firmware.encoding.words), "word"), flash, which
    )


def chosen_game(job: Job, words: Sequence[str]) -> Game:
    language = next(map(read_language, job.inputs("language")), NO_LANGUAGE)
    if job.params.game == Hangman.name:
        difficulty = DIFFICULTY.read(job.input("difficulty"), "word", "tier")
        tiers = dict(zip(difficulty["word"], difficulty["tier"], strict=True))
        return Hangman(tiers, language, job.params.lives)
    rules = Filter(**job.params.filter, language=language)
    exclude = read_lists(job.inputs("exclude"), job.params.exclude_options)
    large_lists = [source for path in job.inputs("scowl") for source in large_english_list(path)]
    for path in job.inputs("lexicon"):
        large_lists.append(lexicon_source(path.read_text(encoding="utf-8").splitlines()))
    dictionaries = map(DICTIONARY.read_rows, job.inputs("accepted"))
    accepted = accepted_answers(words, dictionaries, large_lists, rules, exclude)
    offensive = never_to_show(rules, exclude)
    return Anagram(offensive, language, [word for word in accepted if word not in offensive])


def build(job: Job, game: Game, rows: Sequence[Row]) -> tuple[Firmware, list[str], list[Row]]:
    """The game, its extra answers, and the rows that found no room."""
    board, kit = job.params.board, job.params.kit
    accepted = game.accepted if isinstance(game, Anagram) else []
    if job.params.fit == "trim":
        codec, max_lookup_ms = job.params.codec, job.params.max_lookup_ms
        firmware, trimmed = trim_to_board(game, rows, board, kit, codec, max_lookup_ms)
        return firmware, extra_answers(accepted, firmware.encoding.words.words), trimmed

    words = WordList.of(row["word"] for row in rows)
    encoding = encoded(job, game.library(words))
    answers = extra_answers(accepted, words.words)
    if not isinstance(game, Anagram) or job.inputs("accepted"):
        return build_firmware(game, encoding, kit), answers, []

    # Nobody asked for these answers by name, so they must not be what overflows the board.
    def with_answers(count: int) -> Firmware:
        return build_firmware(replace(game, accepted=answers[:count]), encoding, kit)

    firmware, count = most_that_fit(with_answers, len(answers), board)
    if count < len(answers):
        known = counted(len(answers), "extra answer")
        log.warning(f"The board has room for {count:,} of the {known}.")
    return firmware, answers[:count], []


def encoded(job: Job, words: WordList) -> Encoding:
    """The dictionary's own encoding serves a game that takes the list as it is."""
    for encoding in map(read_encoding, job.inputs("encoding")):
        if encoding.words.words == words.words:
            check_speed(encoding, job.params.codec, job.params.max_lookup_ms)
            return encoding
    encoding = encode(words, job.params.codec, job.params.max_lookup_ms)
    AVR.check(AVR.library(encoding))
    return encoding


run(main)
