"""The settings of the game, and how to use it."""

import json
import shlex
import sys
from collections.abc import Collection, Sequence
from pathlib import Path

from wordkiln.core.errors import UserError, suggest
from wordkiln.core.progress import log
from wordkiln.core.stage import Settings
from wordkiln.library.targets.avr.boards import BOARDS
from wordkiln.stages.schemas import stage_defaults
from wordkiln.words.language import load_language

AUTO = "auto"


def check_settings(settings: Settings) -> None:
    stage = settings["firmware"]
    defined = [name for name, each in settings["dictionaries"].items() if each]
    for name in accepted_dictionaries(stage):
        if name not in defined:
            raise UserError(
                f"firmware.accept: no dictionary is named '{name}'. {suggest(name, defined)} "
                f"It also takes {AUTO}, or [] for none."
            )
    if stage["game"] == "hangman" and settings["hangman"] is None:
        # The levels need that stage's rules. With no dictionaries, it makes nothing else.
        settings["hangman"] = stage_defaults("hangman") | {"dictionaries": []}


def accepted_dictionaries(stage: Settings) -> list[str]:
    return [name for name in _accept(stage) if name != AUTO]


def large_list(stage: Settings, dictionary: Settings) -> Settings:
    """What `accept: auto` takes for the game's dictionary, as a dictionary's settings would say."""
    language = load_language(dictionary["language"])
    is_wanted = AUTO in _accept(stage)
    is_english = language.is_english or bool(dictionary["scowl"])
    return {
        "language": language.code,
        "scowl": is_wanted and is_english,
        "lexicon": is_wanted and not is_english and bool(language.lexicon),
    }


def _accept(stage: Settings) -> list[str]:
    return stage["accept"] if stage["game"] == "anagram" else []


def warn_of_empty_levels(levels: Sequence[str], with_words: Collection[str]) -> None:
    if empty := [level for level in levels if level not in with_words]:
        log.warning(
            "No word of the game is %s, so it offers only %s. The words of a short list tie unless "
            "`hangman.vocabulary` names a larger dictionary (see docs/hangman-game.md).",
            " or ".join(empty),
            " and ".join(with_words),
        )


def how_to_upload(results: Path) -> list[str]:
    size = json.loads((results / "firmware/size.json").read_bytes())
    # Those who start with ./run have not activated its .venv, so pio is not on their PATH.
    pio = ".venv/bin/pio" if Path(sys.prefix).resolve() == Path(".venv").resolve() else "pio"
    return [
        f"{results}/firmware.hex takes {size['flash_bytes']:,} of the "
        f"{BOARDS[size['board']].title}'s {size['flash_limit']:,} B of flash.",
        "To upload it, plug in the board and run: "
        f"{pio} run -d {shlex.quote(f'{results}/firmware/project')} -t upload",
    ]


def how_to_play(results: Path) -> list[str]:
    return [f"Open {results}/play.html to play the game."]
