"""Read a user's text file, however it was saved."""

import gzip
import io
import re
import unicodedata
import zlib
from pathlib import Path

from wordkiln.core.encoding import EncodingOption, decode
from wordkiln.core.errors import UserError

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


def read_text(path: Path, max_bytes: int, encoding: EncodingOption | None = None) -> str:
    """The file's text, unzipped, with `\\n` line ends, composed accents and no invisible marks."""
    return text_of(read_bytes(path, max_bytes), path, encoding)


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


def text_of(
    data: bytes, path: Path, encoding: EncodingOption | None = None, *, exact: bool = False
) -> str:
    """`exact` text keeps its accents as they are written, and its invisible marks."""
    for signature, kind in BINARY_SIGNATURES.items():
        if data.startswith(signature):
            raise UserError(f"{path}: is {kind}, not a text file. Save it as plain text.")
    text = decode(data, path, encoding)
    return _plain_lines(text).removeprefix("\ufeff") if exact else composed(tidy(text))


def _gunzip(data: bytes, path: Path, most_bytes: int) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return file.read(most_bytes)
    except (OSError, EOFError, zlib.error):
        raise UserError(f"{path}: is a damaged or incomplete gzip file. Get it again.") from None


def tidy(text: str) -> str:
    """With `\\n` line ends, plain spaces and no invisible marks."""
    text = _plain_lines(text)
    return text if text.isascii() else WIDE_SPACE.sub(" ", INVISIBLE.sub("", text))


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _plain_lines(text: str) -> str:
    text = text.rstrip(END_OF_FILE)
    # Most texts have none, and `in` says so far sooner than the pattern.
    return LINE_END.sub("\n", text) if any(end in text for end in OTHER_LINE_ENDS) else text
