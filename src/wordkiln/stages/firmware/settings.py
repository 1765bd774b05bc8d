"""The settings of the game, which to change when it cannot be built, and how to use it."""

import json
import shlex
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from wordkiln.core.errors import UserError, suggest
from wordkiln.core.progress import log
from wordkiln.core.stage import Settings
from wordkiln.library.targets.avr.boards import BOARDS
from wordkiln.stages.firmware.errors import (
    FlashOverflowError,
    HopelessListError,
    NoWordToSetError,
    RamOverflowError,
    UnplayableWordsError,
)
from wordkiln.stages.schemas import stage_defaults
from wordkiln.words.language import load_language

TRIM = "set firmware.fit to trim, which drops the rarest words"
FRUGAL_CODEC = "set firmware.codec to fast, which needs little RAM"
FEWER_WORDS = "give firmware.dictionary fewer words"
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


@contextmanager
def remedies_for_words(dictionary: str) -> Iterator[None]:
    """Wraps the checks that come before the build. `dictionary` is the name of the game's."""
    try:
        yield
    except UnplayableWordsError as error:
        faults = "".join(_faults(error, f"dictionaries.{dictionary}"))
        raise UserError(
            f"firmware.dictionary: {error}, and '{dictionary}' has others.{faults}"
        ) from None
    except NoWordToSetError as error:
        raise UserError(f"firmware.dictionary: {error}") from None
    except HopelessListError as error:
        raise _to_make_it_fit(error, TRIM, FEWER_WORDS) from None


@contextmanager
def remedies_for_build(codec: str, *, names_answers: bool = False) -> Iterator[None]:
    """Wraps the build and its size check. `codec` is the setting, which may be `auto`."""
    try:
        yield
    except NoWordToSetError as error:
        raise UserError(f"firmware.dictionary: {error}") from None
    except FlashOverflowError as error:
        ways = _ways_to_save_flash(error.flash_bytes, codec, names_answers)
        raise _to_make_it_fit(error, *ways) from None
    except RamOverflowError as error:
        raise _to_make_it_fit(error, FRUGAL_CODEC) from None


def warn_of_empty_levels(levels: Sequence[str], with_words: Collection[str]) -> None:
    if empty := [level for level in levels if level not in with_words]:
        log.warning(
            "No word of the game is %s, so it offers only %s. The words of a short list tie unless "
            "`hangman.vocabulary` names a larger dictionary (see docs/hangman-game.md).",
            " or ".join(empty),
            " and ".join(with_words),
        )


def _faults(error: UnplayableWordsError, key: str) -> Iterator[str]:
    least, most = error.lengths[0], error.lengths[-1]
    for words, fault, remedy in (
        (error.too_short, f"fewer than {least} letters", f"set {key}.min_length to {least}"),
        (error.too_long, f"more than {most} letters", f"set {key}.max_length to {most}"),
    ):
        if words:
            found = f"{len(words):,} with {fault}, such as {words[0]!r}"
            yield f"\n  {found}. To leave them out, {remedy}."


def _ways_to_save_flash(flash_bytes: int, codec: str, names_answers: bool) -> Iterator[str]:
    yield TRIM
    if codec != "auto":
        yield "set firmware.codec to auto, which picks the smallest"
    if roomier := [name for name, board in BOARDS.items() if board.flash_limit >= flash_bytes]:
        yield f"set firmware.board to {' or '.join(roomier)}"
    yield FEWER_WORDS
    if names_answers:
        yield "set firmware.accept to [], which stores no extra answers"


def _to_make_it_fit(error: UserError, *remedies: str) -> UserError:
    return UserError(f"{error} To make it fit, {'; or '.join(remedies)}.")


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
