"""From a dictionary to a game, made to fit its board where the settings allow that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.progress import log
from wordkiln.core.tables import Row
from wordkiln.core.wording import counted
from wordkiln.library.choose import encode
from wordkiln.library.codecs.encoding import Effort, Encoding
from wordkiln.library.codecs.verify import verify
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.trim import FIRST_TRY_WORDS
from wordkiln.stages.firmware.anagram.accepted import accepted_answers, extra_answers
from wordkiln.stages.firmware.anagram.game import Anagram, never_to_show
from wordkiln.stages.firmware.build import Firmware, build_firmware, size_report
from wordkiln.stages.firmware.fitting import left_out, most_that_fit, trim_to_board
from wordkiln.stages.firmware.game import HandheldGame
from wordkiln.stages.firmware.hangman import Hangman
from wordkiln.stages.firmware.tables import DROPPED, NO_ROOM
from wordkiln.words.filter import Filter
from wordkiln.words.lexicon import read_lexicon
from wordkiln.words.read.entry import Entry
from wordkiln.words.scowl import scowl_sources
from wordkiln.words.tables import DICTIONARY

LARGE_SCOWL = 70, ("american", "british")  # a player may have learnt either spelling


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    game: str
    dictionary: Path
    rules: Filter
    """Those that the dictionary was built by."""
    board: str
    kit: str
    codec: str
    max_lookup_ms: float
    trims: bool
    # For hangman:
    tiers: Mapping[str, str]
    lives: int
    # For the anagram game: what it must not show, and where its extra answers come from.
    exclude: Iterable[list[Entry]]
    accepted: Sequence[Path]
    scowl: Sequence[Path]
    lexicons: Sequence[Path]


@dataclass(frozen=True)
class MadeGame:
    firmware: Firmware
    sizes: dict[str, object]
    answers: list[str]
    dropped: list[Row]


class _Fit(NamedTuple):
    firmware: Firmware
    effort: Effort
    answers: list[str]
    trimmed: list[Row]
    """The rows that found no room."""


def make_game(spec: GameSpec) -> MadeGame:
    rows = DICTIONARY.read_rows(spec.dictionary)
    words = [row["word"] for row in rows]
    game = _game(spec, words)
    unshown = left_out(game, words)
    shown = [row for row in rows if row["word"] not in unshown]
    fit = _fitted_quickly(spec, game, shown) or _fitted_tightly(spec, game, shown)
    firmware, effort, answers, trimmed = fit
    if firmware.fits(spec.board):
        verify(AVR.library(firmware.encoding), quick=effort == "quick")
    sizes = size_report(firmware, spec.board) | {"effort": effort, "extra_answers": len(answers)}
    dropped = [row | {"reason": unshown[row["word"]]} for row in rows if row["word"] in unshown]
    dropped += [row | {"reason": NO_ROOM} for row in trimmed]
    return MadeGame(firmware, sizes, answers, dropped)


def log_outcome(made: MadeGame) -> None:
    if unshown := [row for row in made.dropped if row["reason"] != NO_ROOM]:
        example = "{word!r}: {reason}".format(**unshown[0])
        log.warning(f"The display cannot show {len(unshown):,} of the words. {example}.")
    flash = "{flash_bytes:,} of {flash_limit:,} B of flash".format(**made.sizes)
    which = f"; the {len(made.dropped):,} dropped are in {DROPPED.path}" if made.dropped else ""
    words = counted(len(made.firmware.encoding.words), "word")
    log.info(f"firmware.hex: {words} in {flash}{which}")


def _game(spec: GameSpec, words: Sequence[str]) -> HandheldGame:
    if spec.game == Hangman.name:
        return Hangman(spec.tiers, spec.rules.language, spec.lives)
    exclude = list(spec.exclude)
    large = [each for path in spec.scowl for each in scowl_sources(path, *LARGE_SCOWL)]
    large += map(read_lexicon, spec.lexicons)
    dictionaries = map(DICTIONARY.read_rows, spec.accepted)
    accepted = accepted_answers(words, dictionaries, large, spec.rules, exclude)
    offensive = never_to_show(spec.rules, exclude)
    return Anagram(offensive, spec.rules.language, [w for w in accepted if w not in offensive])


def _fitted_quickly(spec: GameSpec, game: HandheldGame, rows: list[Row]) -> _Fit | None:
    """Every word and answer over a quick encoding, if the board holds that."""
    has_efforts = spec.codec == "auto" or AVR.codecs[spec.codec].trains
    if not has_efforts or (spec.trims and len(rows) > FIRST_TRY_WORDS):
        return None
    encoding = _encoded(spec, game, rows, "quick")
    firmware = build_firmware(game, encoding, spec.kit)
    if not firmware.fits(spec.board):
        log.info("A quick encoding does not fit the board, so the smallest is being sought.")
        return None
    return _Fit(firmware, "quick", _answers(game, encoding), [])


def _fitted_tightly(spec: GameSpec, game: HandheldGame, rows: list[Row]) -> _Fit:
    """Over the best encoding, less the words or answers that the settings let go."""
    if spec.trims:
        firmware, trimmed = trim_to_board(
            game, rows, spec.board, spec.kit, spec.codec, spec.max_lookup_ms
        )
        return _Fit(firmware, "best", _answers(game, firmware.encoding), trimmed)

    encoding = _encoded(spec, game, rows, "best")
    answers = _answers(game, encoding)
    if not isinstance(game, Anagram) or spec.accepted:
        return _Fit(build_firmware(game, encoding, spec.kit), "best", answers, [])

    # Nobody asked for these answers by name, so they must not be what overflows the board.
    def with_answers(count: int) -> Firmware:
        return build_firmware(replace(game, accepted=answers[:count]), encoding, spec.kit)

    firmware, count = most_that_fit(with_answers, len(answers), spec.board)
    if count < len(answers):
        known = counted(len(answers), "extra answer")
        log.warning(f"The board has room for {count:,} of the {known}.")
    return _Fit(firmware, "best", answers[:count], [])


def _encoded(spec: GameSpec, game: HandheldGame, rows: list[Row], effort: Effort) -> Encoding:
    words = game.library(WordList.of(row["word"] for row in rows))
    return encode(words, spec.codec, spec.max_lookup_ms, AVR, effort)


def _answers(game: HandheldGame, encoding: Encoding) -> list[str]:
    return extra_answers(game.accepted, encoding.words.words) if isinstance(game, Anagram) else []
