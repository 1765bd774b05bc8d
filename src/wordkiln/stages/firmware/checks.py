"""Refuse a game that cannot be played or does not fit, and say which setting to change."""

import math
from collections.abc import Iterator, Sequence

from wordkiln.core.errors import UserError
from wordkiln.core.wording import counted
from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.boards import BOARDS, RAM_BYTES
from wordkiln.library.trim import FIRST_TRY_WORDS
from wordkiln.stages.firmware.build import Firmware
from wordkiln.stages.firmware.display.font import letters_of
from wordkiln.words.language import NO_LANGUAGE, Language

TRIM = "set firmware.fit to trim, which drops the rarest words"
FRUGAL_CODEC = "set firmware.codec to fast, which needs little RAM"
FEWER_WORDS = "give firmware.dictionary fewer words"
# The size of the smallest codec beside that of `front_coded`: as a rule, and with room for doubt.
USUAL_SHARE = 0.85
LEAST_SHARE = 0.5
SAMPLE_WORDS = 40_000
RUN_WORDS = 1_000


def check_lengths(
    words: Sequence[str], lengths: range, dictionary: str, language: Language = NO_LANGUAGE
) -> None:
    """`dictionary` is the name of the game's. Only what its settings can leave out is refused."""
    least, most, key = lengths[0], lengths[-1], f"dictionaries.{dictionary}"
    too_short = [word for word in words if len(letters_of(word)) < least]
    too_wide = (word for word in words if len(letters_of(word)) > most)
    too_long = [word for word in too_wide if language.length(word) > most]
    faults = [
        f"\n  {len(found):,} with {fault}, such as {found[0]!r}. To leave them out, {remedy}."
        for found, fault, remedy in (
            (too_short, f"fewer than {least} letters", f"set {key}.min_length to {least}"),
            (too_long, f"more than {most} letters", f"set {key}.max_length to {most}"),
        )
        if found
    ]
    if faults:
        raise UserError(
            f"firmware.dictionary: the game takes words of {least} to {most} letters, and "
            f"'{dictionary}' has others.{''.join(faults)}"
        )


def check_might_fit(words: Sequence[str], board: str) -> None:
    """Refuse a list that is far too big, without the minutes that training takes.

    `words` are sorted. A list that comes anywhere near passes, and the build will tell.
    """
    if len(words) <= FIRST_TRY_WORDS:
        return
    size, limit = _front_coded_bytes(words), BOARDS[board].flash_limit
    if LEAST_SHARE * size > limit:
        over = _over_flash(round(int(USUAL_SHARE * size) - limit, -3), board)
        cause = f"The firmware would be about {over}, since it has {len(words):,} words."
        raise _too_big(cause, TRIM, FEWER_WORDS)


def _front_coded_bytes(words: Sequence[str]) -> int:
    """From a sample of runs of neighbours, since a word costs what it adds to the one before."""
    step = -(-len(words) // SAMPLE_WORDS)
    starts = range(0, len(words), step * RUN_WORDS)
    sample = WordList.of(word for start in starts for word in words[start : start + RUN_WORDS])
    return encode_anyway(sample, "front_coded", math.inf).data_bytes * len(words) // len(sample)


def checked_hex(firmware: Firmware, board: str, codec: str, *, names_answers: bool = False) -> str:
    """The hex, if it fits. `codec` is the setting, which may be `auto`."""
    excess = firmware.flash_bytes - BOARDS[board].flash_limit
    if firmware.hex is None or excess > 0:
        about = "about " if firmware.hex is None else ""
        raise _too_big(
            f"The firmware is {about}{_over_flash(excess, board)}. "
            f"It needs {about}{firmware.flash_bytes:,}: words {firmware.words_bytes:,}, "
            f"decoder {firmware.decoder_bytes:,}, game {firmware.game_bytes:,}.",
            *_ways_to_save_flash(firmware.flash_bytes, codec, names_answers),
        )
    if firmware.ram_bytes > RAM_BYTES:
        raise _too_big(
            f"The firmware is {counted(firmware.ram_bytes - RAM_BYTES, 'byte')} over the RAM limit "
            f"of {RAM_BYTES:,} bytes. It needs {firmware.ram_bytes:,}: "
            f"variables {firmware.static_ram_bytes:,}, stack {firmware.stack_bytes:,}.",
            FRUGAL_CODEC,
        )
    return firmware.hex


def _over_flash(excess: int, board: str) -> str:
    limit = BOARDS[board].flash_limit
    return f"{counted(excess, 'byte')} over the flash limit of {limit:,} bytes for board '{board}'"


def _ways_to_save_flash(flash_bytes: int, codec: str, names_answers: bool) -> Iterator[str]:
    yield TRIM
    if codec != "auto":
        yield "set firmware.codec to auto, which picks the smallest"
    if roomier := [name for name, board in BOARDS.items() if board.flash_limit >= flash_bytes]:
        yield f"set firmware.board to {' or '.join(roomier)}"
    yield FEWER_WORDS
    if names_answers:
        yield "set firmware.accept to [], which stores no extra answers"


def _too_big(cause: str, *remedies: str) -> UserError:
    return UserError(f"{cause} To make it fit, {'; or '.join(remedies)}.")
