"""Turn the bytes of a user's file into text, in the encoding that they name or that fits best."""

import codecs
import math
import re
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log

# On a few words the detector mistakes one encoding for another, so it is offered UTF-16 and
# Cyrillic only for bytes that could be those: a mark or spaced zeros, and a word of high bytes.
WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
COULD_BE_WIDE = re.compile(rb"\0[^\0]\0|\0[\r\n]|[\r\n]\0")
COULD_BE_CYRILLIC = re.compile(
    rb"(?<![A-Za-z])[\xa8\xaa\xaf\xb2\xb3\xb8\xba\xbf-\xff]{3}(?![A-Za-z])"
)
WIDE_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
END_OF_FILE = "\x1a"  # DOS tools end a file with Ctrl-Z


class EncodingOption(NamedTuple):
    """The encoding that a user named for a file, if any, and an example of how they name one."""

    name: str | None
    example: str


def decode(data: bytes, path: Path, option: EncodingOption | None = None) -> str:
    """The text, with a warning if its encoding is a guess. Refuses what is not text."""
    remedy = "save it as UTF-8" + (f", or name its encoding: {option.example}" if option else ".")
    if option and option.name is not None:
        return _decode_as(option.name, data, path, remedy)
    if (text := _utf_8_text(data)) is not None:
        return text
    # A wrong guess of Cyrillic could not be overruled in a file that has no option.
    encoding = _guess(data, may_be_cyrillic=option is not None)
    text = data.decode(encoding).rstrip(END_OF_FILE)
    if control := CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise UserError(
            f"{path}: is a binary file, not text (line {line} has the control character "
            f"{ord(control[0]):#04x}). Save it as plain text."
        )
    if not encoding.startswith("utf"):
        _refuse_damaged_utf_8(data, path, remedy)
    if encoding not in ("utf_16", "utf_32"):  # these two are known by their byte-order mark
        log.warning(
            "%s: is not UTF-8, and was read as %s. If that is wrong, %s", path, encoding, remedy
        )
    return text


def _utf_8_text(data: bytes) -> str | None:
    try:
        text = data.decode("utf-8-sig").rstrip(END_OF_FILE)
    except UnicodeDecodeError:
        return None
    return None if CONTROL_CHARACTER.search(text) else text


def _guess(data: bytes, may_be_cyrillic: bool) -> str:
    from charset_normalizer import from_bytes  # most files never need it

    candidates = ["cp1252"]
    if data.startswith(WIDE_MARKS) or (b"\0" in data and COULD_BE_WIDE.search(data)):
        candidates = WIDE_ENCODINGS
    elif may_be_cyrillic and COULD_BE_CYRILLIC.search(data):
        candidates = ["cp1252", "cp1251"]
    best = from_bytes(data, cp_isolation=candidates, threshold=math.inf).best()
    return best.encoding if best else "latin_1"


def _refuse_damaged_utf_8(data: bytes, path: Path, remedy: str) -> None:
    """A legacy encoding would turn every letter of the intact part into nonsense."""
    intact = data.decode("utf-8", "ignore")
    intact_bytes = len(intact.encode())
    continuation_bytes, stray_bytes = intact_bytes - len(intact), len(data) - intact_bytes
    if data.startswith(codecs.BOM_UTF8) or continuation_bytes >= stray_bytes:
        lines = enumerate(data.splitlines(), 1)
        line = next(number for number, each in lines if _utf_8_text(each) is None)
        raise UserError(
            f"{path}, line {line}: is not UTF-8, though other parts of the file are. "
            f"Mend that line and {remedy}"
        )


def _decode_as(name: str, data: bytes, path: Path, remedy: str) -> str:
    try:
        text = data.decode(name).removeprefix("\ufeff").rstrip(END_OF_FILE)
    except UnicodeError:
        text = None
    except (LookupError, ValueError):
        raise UserError(
            f"{path}: '{name}' is not a known encoding. Try one such as cp1250, koi8-r or gbk."
        ) from None
    if _utf_8_text(data) not in (None, text):
        raise UserError(f"{path}: is UTF-8, not {name}. Leave the encoding out.")
    if text is None or CONTROL_CHARACTER.search(text):
        raise UserError(f"{path}: is not {name} text. Check the file and {remedy}")
    return text
