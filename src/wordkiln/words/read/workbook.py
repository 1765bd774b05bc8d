"""The visible sheets of an Excel or OpenDocument workbook."""

import io
import zipfile
import zlib
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.words.read.table import RawTable, Row, cell_text, check_size

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive (xlsx, ods), and xls
MAX_UNZIPPED_BYTES = 256 << 20


def read(data: bytes, path: Path) -> list[RawTable]:
    from python_calamine import CalamineError, SheetVisibleEnum, load_workbook

    tables, height, cells = [], 0, 0
    try:
        if data.startswith(SIGNATURES[0]):
            _check_unzipped_size(zipfile.ZipFile(io.BytesIO(data)), path)
        book = load_workbook(io.BytesIO(data))
        for name in (s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name)
            last_row, last_column = sheet.end or (0, 0)
            height, cells = height + last_row + 1, cells + (last_row + 1) * (last_column + 1)
            check_size(path, height, cells)
            values = enumerate(sheet.to_python(skip_empty_area=False), 1)
            rows = [Row(line, list(map(cell_text, row))) for line, row in values]
            tables.append(RawTable(rows, True, name))
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError) as error:
        raise UserError(
            f"{path}: is a zip archive or an Office document, but cannot be read as a workbook "
            f"({error}). Save the words alone as xlsx with no password, or as plain text."
        ) from None
    return tables


def _check_unzipped_size(archive: zipfile.ZipFile, path: Path) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_BYTES:
        limit = f"{MAX_UNZIPPED_BYTES:,} bytes once unzipped"
        raise UserError(f"{path}: is over the limit of {limit}. Use a smaller workbook.")
    if archive.testzip():  # which also shows that the sizes are true
        raise zipfile.BadZipFile("it is damaged")
