"""Turn the bytes of a user's file into text, in the encoding that they name or that fits best."""

import math
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


class EncodingOption(NamedTuple):
    """The encoding that a user named for a file, if any, and an example of how they name one."""

    name: str | None
    example: str


def decode(data: bytes, path: Path, option: EncodingOption | None = None) -> str:
    """The text, with a warning if its encoding is a guess. Refuses what is not text."""
    # UTF-8 needs no guess, and the detector takes many a board or short config for UTF-16.
    with suppress(UnicodeDecodeError):
        if not CONTROL_CHARACTER.search(text := data.decode()):
            return text
    remedy = "save it as UTF-8" + (f", or name its encoding: {option.example}" if option else ".")
    if option and option.name:
        try:
            return data.decode(option.name)
        except (LookupError, ValueError) as error:
            raise UserError(
                f"{path}: cannot be read as '{option.name}' ({error}). Check it and {remedy}"
            ) from None
    from charset_normalizer import from_bytes  # slow to load, and most files never need it

    # A wrong guess of Cyrillic could not be overruled in a file that has no option.
    candidates = [*ENCODINGS, "cp1251"] if option else ENCODINGS
    best = from_bytes(data, cp_isolation=candidates, threshold=math.inf).best()
    if best is None or CONTROL_CHARACTER.search(str(best)):
        raise UserError(f"{path}: is a binary file, or in a rare encoding. Check it and {remedy}")
    if not best.bom:
        message = "%s: is not UTF-8, and was read as %s. If that is wrong, %s"
        log.warning(message, path, best.encoding, remedy)
    return str(best)
