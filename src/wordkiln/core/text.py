"""Read a user's text file, however it was saved."""

import codecs
import gzip
import io
import re
import unicodedata
import zlib
from pathlib import Path

from wordkiln.core.errors import UserError

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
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
UTF_8_LETTER = re.compile(rb"[\xc2-\xf4][\x80-\xbf]")
BYTE_LINE = re.compile(rb"[^\r\n]*[\r\n]*")
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
LINE_END = re.compile(r"\r{1,3}\n|[\r\x0b\x0c\x85\u2028\u2029]")
INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\xad]")
WIDE_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text, with `\\n` line ends, composed accents and no invisible marks.

    Takes UTF-8, UTF-16, UTF-32, Latin-1 and Windows-1252, gzipped or not.
    """
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if data.startswith(GZIP_SIGNATURE) and len(data) <= max_bytes:
        data = _gunzip(data, path, max_bytes + 1)
    if len(data) > max_bytes:
        raise UserError(f"{path}: is over the limit of {max_bytes:,} bytes. Use a smaller file.")
    return _tidy(_decode(data, path))


def _gunzip(data: bytes, path: Path, most_bytes: int) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return file.read(most_bytes)
    except (OSError, EOFError, zlib.error):
        raise UserError(f"{path}: is a damaged or incomplete gzip file. Get it again.") from None


def _decode(data: bytes, path: Path) -> str:
    for signature, kind in BINARY_SIGNATURES.items():
        if data.startswith(signature):
            raise UserError(f"{path}: is {kind}, not a text file. Save it as plain text.")
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding) if encoding else _decode_unmarked(data)
    except UnicodeDecodeError as error:
        raise UserError(
            f"{path}: is not valid {error.encoding} at byte {error.start}. Save it again as UTF-8."
        ) from None
    text = text.rstrip("\x1a")  # DOS tools end a file with Ctrl-Z
    if control := CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise UserError(
            f"{path}: is a binary file, not text (line {line} has the control character "
            f"{ord(control[0]):#04x}). Save it as plain text."
        )
    return text


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: line ends and Latin letters put their zero bytes on one side.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > 10 * min(even, odd) + len(data) // 64:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
        is_all_latin = 2 * max(even, odd) == len(data)
        if is_all_latin or any(data.count(end.encode(encoding)) > 1 for end in "\r\n"):
            return encoding
    return None


def _decode_unmarked(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if not UTF_8_LETTER.search(data):
            return _decode_piece(data)
        # Line by line, since lists are often joined from files in different encodings.
        text = io.StringIO(newline="")
        text.writelines(_decode_piece(line[0]) for line in BYTE_LINE.finditer(data))
        return text.getvalue()


def _decode_piece(piece: bytes) -> str:
    for encoding in ("utf-8", "cp1252"):
        try:
            return piece.decode(encoding)
        except UnicodeDecodeError:
            continue
    return piece.decode("latin-1")


def _tidy(text: str) -> str:
    text = LINE_END.sub("\n", text)
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", WIDE_SPACE.sub(" ", INVISIBLE.sub("", text)))
