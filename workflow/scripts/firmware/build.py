"""Build the game's hex, check that it fits the board, and write its project."""

import json

from wordkiln.core.errors import errors_at
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.dictionaries.settings import read_lists
from wordkiln.stages.firmware.checks import checked_hex
from wordkiln.stages.firmware.game import NoWordToSetError
from wordkiln.stages.firmware.hangman import LEVELS
from wordkiln.stages.firmware.make import GameSpec, log_outcome, make_game
from wordkiln.stages.firmware.settings import warn_of_empty_levels
from wordkiln.stages.firmware.tables import ANSWERS, DROPPED
from wordkiln.stages.hangman.tables import DIFFICULTY
from wordkiln.words.filter import Filter
from wordkiln.words.language import language_in


def main(job: Job) -> None:
    language = language_in(job.inputs("language"))
    rated = [row for path in job.inputs("difficulty") for row in DIFFICULTY.read_rows(path)]
    rules = Filter(**job.params.filter, language=language)
    spec = GameSpec(
        game=job.params.game,
        dictionary=job.input("dictionary"),
        rules=rules,
        board=job.params.board,
        kit=job.params.kit,
        codec=job.params.codec,
        max_lookup_ms=job.params.max_lookup_ms,
        trims=job.params.fit == "trim",
        tiers={row["word"]: row["tier"] for row in rated},
        lives=job.params.lives,
        exclude=read_lists(job.inputs("exclude"), job.params.exclude_options, rules),
        accepted=job.inputs("accepted"),
        scowl=job.inputs("scowl"),
        lexicons=job.inputs("lexicon"),
    )
    with errors_at("firmware.dictionary", NoWordToSetError):
        made = make_game(spec)
    hex_text = checked_hex(made.firmware, spec.board, spec.codec, names_answers=bool(spec.accepted))
    log_outcome(made)
    job.output("hex").write_text(hex_text)
    job.output("sizes").write_text(json.dumps(made.sizes, indent=2) + "\n")
    notices = [*job.inputs("notices"), *(job.inputs("answer_notices") if made.answers else [])]
    made.firmware.project.write(job.output("project"), spec.board, notices)
    DROPPED.write_rows(job.output("dropped"), made.dropped)
    ANSWERS.write(job.output("answers"), {"word": made.answers})
    if rated:
        warn_of_empty_levels(LEVELS, made.firmware.encoding.words.subsets)


run(main)
