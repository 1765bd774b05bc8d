"""Which settings to change when a game cannot be built."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordkiln.core.errors import UserError
from wordkiln.handheld.errors import (
    FlashOverflowError,
    HopelessListError,
    NoWordToSetError,
    RamOverflowError,
    UnplayableWordsError,
)
from wordkiln.targets.avr.boards import BOARDS

TRIM = "set firmware.fit to trim, which drops the rarest words"
SMALLEST_CODEC = "set firmware.codec to auto, which picks the smallest"
FRUGAL_CODEC = "set firmware.codec to fast, which needs little RAM"
FEWER_WORDS = "give firmware.dictionary fewer words"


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
    except HopelessListError as error:
        raise _to_make_it_fit(error, TRIM, FEWER_WORDS) from None


@contextmanager
def remedies_for_build(codec: str) -> Iterator[None]:
    """Wraps the build and its size check. `codec` is the setting, which may be `auto`."""
    try:
        yield
    except NoWordToSetError as error:
        raise UserError(f"firmware.dictionary: {error}") from None
    except FlashOverflowError as error:
        raise _to_make_it_fit(error, *_ways_to_save_flash(error.flash_bytes, codec)) from None
    except RamOverflowError as error:
        raise _to_make_it_fit(error, FRUGAL_CODEC) from None


def _faults(error: UnplayableWordsError, key: str) -> Iterator[str]:
    least, most = error.min_length, error.max_length
    folding = "with `accents: fold`, accented words are kept"
    for words, fault, remedy in (
        (error.foreign, "letters outside a to z", f"remove {key}.alphabet ({folding})"),
        (error.too_short, f"fewer than {least} letters", f"set {key}.min_length to {least}"),
        (error.too_long, f"more than {most} letters", f"set {key}.max_length to {most}"),
    ):
        if words:
            found = f"{len(words):,} with {fault}, such as {words[0]!r}"
            yield f"\n  {found}. To leave them out, {remedy}."


def _ways_to_save_flash(flash_bytes: int, codec: str) -> Iterator[str]:
    yield TRIM
    if codec != "auto":
        yield SMALLEST_CODEC
    if roomier := [name for name, board in BOARDS.items() if board.flash_limit >= flash_bytes]:
        yield f"set firmware.board to {' or '.join(roomier)}"
    yield FEWER_WORDS


def _to_make_it_fit(error: UserError, *remedies: str) -> UserError:
    return UserError(f"{error} To make it fit, {'; or '.join(remedies)}.")
