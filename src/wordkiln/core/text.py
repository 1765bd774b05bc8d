"""Read a user's text file, however it was saved, or write one."""

import codecs
import gzip
import io
import math
import re
import unicodedata
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.staging import staged

BINARY_SIGNATURES = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text (RTF) document",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\xfd7zXZ": "an xz archive",
}
GZIP_SIGNATURE = b"\x1f\x8b"
END_OF_FILE = "\x1a"  # DOS tools end a file with Ctrl-Z
OTHER_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"
LINE_END = re.compile(rf"\r{{1,3}}\n|[{OTHER_LINE_ENDS}]")
INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\xad]")
WIDE_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
WIDE_ENCODINGS = ["utf_16_le", "utf_16_be", "utf_32"]
# UTF-32's marks come first, since one starts with UTF-16's.
MARKS = dict.fromkeys([codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE], "utf-32")
MARKS |= dict.fromkeys([codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE], "utf-16")
GUESSED = "%s: is not UTF-8, and was read as %s. If that is wrong, %s"
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


class EncodingOption(NamedTuple):
    """The encoding that a user named for a file, if any, and an example of how they name one."""

    name: str | None
    example: str


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text, unzipped, with `\\n` line ends, composed accents and no invisible marks."""
    return composed(tidy(decode(read_bytes(path, max_bytes), path)))


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if data.startswith(GZIP_SIGNATURE) and len(data) <= max_bytes:
        data = _gunzip(data, path, max_bytes + 1)
    if len(data) > max_bytes:
        raise UserError(f"{path}: is over the limit of {max_bytes:,} bytes. Use a smaller file.")
    return data


def _gunzip(data: bytes, path: Path, most_bytes: int) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return file.read(most_bytes)
    except (OSError, EOFError, zlib.error):
        raise UserError(f"{path}: is a damaged or incomplete gzip file. Get it again.") from None


def tidy(text: str) -> str:
    """With `\\n` line ends, plain spaces and no invisible marks."""
    text = plain_lines(text)
    return text if text.isascii() else WIDE_SPACE.sub(" ", INVISIBLE.sub("", text))


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def plain_lines(text: str) -> str:
    text = text.removeprefix("\ufeff").rstrip(END_OF_FILE)
    # Most texts have none, and `in` says so far sooner than the pattern.
    return LINE_END.sub("\n", text) if any(end in text for end in OTHER_LINE_ENDS) else text


def unicode_text(data: bytes) -> str | None:
    """The text, if it is valid UTF-8 or has a byte-order mark, and so needs no guess."""
    encoding = next((name for mark, name in MARKS.items() if data.startswith(mark)), "utf-8")
    with suppress(UnicodeDecodeError):
        if not CONTROL_CHARACTER.search(text := data.decode(encoding)):
            return text
    return None


def decode(data: bytes, path: Path, option: EncodingOption | None = None) -> str:
    """The text, with a warning if it is taken for Windows-1252. Refuses what is not text."""
    texts = readings(data, path, option, ["cp1252"])
    if not texts:
        raise UserError(f"{path}: is in a rare encoding. Save it as UTF-8.")
    ((guess, text),) = texts.items()
    if guess:
        log.warning(GUESSED, path, guess, "save it as UTF-8.")
    return text


def readings(
    data: bytes, path: Path, option: EncodingOption | None, likely: Sequence[str]
) -> dict[str, str]:
    """The text under "" if its encoding is known, or else each that a likely encoding gives."""
    for signature, kind in BINARY_SIGNATURES.items():
        if data.startswith(signature):
            raise UserError(f"{path}: is {kind}, not a text file. Save it as plain text.")
    if (text := unicode_text(data)) is not None:
        return {"": text}
    remedy = "save it as UTF-8" + (f", or name its encoding: {option.example}" if option else ".")
    if option and option.name:
        try:
            return {"": data.decode(option.name)}
        except (LookupError, ValueError) as error:
            raise UserError(
                f"{path}: cannot be read as '{option.name}' ({error}). Check it and {remedy}"
            ) from None
    from charset_normalizer import from_bytes  # slow to load, and most files never need it

    control = CONTROL_CHARACTER.search(data.decode("latin-1"))  # any line end in UTF-16 has one
    candidates = WIDE_ENCODINGS if control else list(likely)
    matches = from_bytes(data, cp_isolation=candidates, threshold=math.inf)
    if not control:
        return {match.encoding: str(match) for match in matches}
    if (best := matches.best()) is None or not _is_wide_text(str(best), data):
        line = data.count(b"\n", 0, control.start()) + 1
        raise UserError(
            f"{path}: is a binary file, or in a rare encoding: line {line} has the control "
            f"character {control[0]!r}. Remove it, {remedy}"
        )
    log.warning(GUESSED, path, best.encoding, remedy)
    return {"": str(best)}


def _is_wide_text(text: str, data: bytes) -> bool:
    """Other bytes, taken in pairs, make Chinese characters that swallow the line ends."""
    kept, written = sum(map(text.count, "\n\r ,")), sum(map(data.count, b"\n\r ,"))
    return not CONTROL_CHARACTER.search(text) and (text.isascii() or 2 * kept > written)


def write_text(path: Path, text: str) -> None:
    """Write the whole of a file that the user named, or else nothing."""
    try:
        with staged(path) as draft:
            draft.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise UserError(f"{path}: cannot be written ({error.strerror}). Choose another.") from None
