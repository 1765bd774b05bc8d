"""Split the text of a word list into rows of cells."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.words.read.entry import NUMBER
from wordkiln.words.read.headers import COUNT_NAMES, MAX_COLUMNS, WORD_NAMES, best_columns, rank

DELIMITERS = "\t;,|"
SAMPLE_LINES = 1000

EXCEL_DELIMITER_LINE = re.compile(r'\A"?sep=.{1,2}$', re.IGNORECASE | re.MULTILINE)
COMMENT = re.compile(r'^\s*"?#(?![,;\t|]).*|\s#(?!N/A).*')
BULLET = re.compile(r"(?:[-*•]|\d+[.)])\s+")
DIGITS = frozenset("0123456789")
MARKDOWN_RULE = re.compile(r"\|(?: ?:?-+:? ?\|)+ *")
# A cell may hold line ends or tabs, but one with both is two stray quotes and the rows between.
QUOTED_BETWEEN_TABS = re.compile(
    r'(?<![^\t\n])"(?:(?:[^"\t]++|"")*+|(?:[^"\n]++|"")*+)"(?![^\t\n])'
)


class Row(NamedTuple):
    line: int
    cells: list[str]


def split_rows(text: str, path: Path, is_table: bool) -> list[Row]:
    """The rows that hold something. `is_table` says that the file's name promises a table."""
    lines = EXCEL_DELIMITER_LINE.sub("", text).split("\n")
    filled = [line for line in lines[: 10 * SAMPLE_LINES] if COMMENT.sub("", line).strip()]
    delimiter = _delimiter([COMMENT.sub("", line) for line in filled[:SAMPLE_LINES]], is_table)
    rows = _delimited(lines, delimiter, path) if delimiter else _spaced(lines)
    return [row for row in rows if any(row.cells)]


def _delimiter(sample: list[str], is_table: bool) -> str | None:
    """The delimiter that most lines hold, or that a header does."""
    # Indents are no columns, and the comma of "the 1,234" groups thousands.
    unspaced = [line.strip() for line in sample if len(_spaced_cells(line.strip(), " ")) == 1]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in unspaced]
    holding = {mark: sum(mark in line for line in unquoted) for mark in DELIMITERS}
    mark = max(DELIMITERS, key=holding.__getitem__)
    if not holding[mark]:
        return None
    first_cells = next(line for line in unspaced if mark in line).split(mark, MAX_COLUMNS)
    has_header = best_columns(first_cells, WORD_NAMES)
    return mark if is_table or has_header or 2 * holding[mark] > len(sample) else None


def _delimited(lines: list[str], delimiter: str, path: Path) -> Iterator[Row]:
    if delimiter == "|":
        lines = ["" if MARKDOWN_RULE.fullmatch(line) else line for line in lines]
    # A comment's quotes must not open a cell.
    bare = (
        "\n" if COMMENT.match(line) and line.strip()[:1] != "\t" else f"{line}\n" for line in lines
    )
    quote = None if delimiter == "\t" and _has_stray_quote(lines) else '"'
    reader = csv.reader(bare, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n") and reader.line_num == len(lines):
                raise csv.Error("a quote opens here and never closes")
            yield Row(start, [_bare(cell) for cell in cells])
            start = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}, line {start}: {error}. Check the quotes on this line.") from None


def _has_stray_quote(lines: list[str]) -> bool:
    """A spreadsheet closes each quote in its cell. In a corpus's list, a quote is just a token."""
    rest = QUOTED_BETWEEN_TABS.sub("", "\n".join(["", *lines]))
    return '\n"' in rest or '\t"' in rest


def _spaced(lines: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.isalpha():
            yield Row(number, [line])
            continue
        text = COMMENT.sub("", line).strip().rstrip(DELIMITERS)
        if bullet := BULLET.match(text):
            text = text[bullet.end() :]
        yield Row(number, [_bare(cell) for cell in _spaced_cells(text, " \t,;:")])


def _spaced_cells(text: str, separators: str) -> list[str]:
    """A "word count" or "count word" line, or its header, as two cells; any other as one."""
    if len(text) > 200:
        return [text]
    gap = f"[{separators}]+"
    word = r"([^\t;,|]*?[^\d\s,;:|])"
    if text[-1:] in DIGITS and (match := re.fullmatch(rf"{word}:?{gap}(\+?\d.*)", text)):
        if NUMBER.fullmatch(match[2]):
            return [match[1], match[2]]
    elif text[:1] in DIGITS and (match := re.fullmatch(rf"(\d+){gap}([^\d\t;,|][^\t;,|]*)", text)):
        return [match[2], match[1]]
    names = text.split()
    if len(names) == 2 and all(map(str.isalpha, names)):
        for first, second in (names, names[::-1]):
            if rank(first, WORD_NAMES) is not None and rank(second, COUNT_NAMES) is not None:
                return [first, second]
    return [text]


def _bare(cell: str) -> str:
    """A cell without its comment, padding or quotes."""
    cell = (COMMENT.sub("", cell) if "#" in cell[1:] else cell).strip()
    if len(cell) >= 2 and cell[0] + cell[-1] in ('""', "''", "“”", "‘’"):
        return cell[1:-1].strip()
    return cell
