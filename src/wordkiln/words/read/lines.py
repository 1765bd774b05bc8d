"""Plain text: a word on each line, perhaps with a bullet, a count or a definition."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.words.read.columns import COUNT_NAMES, WORD_NAMES, best_columns
from wordkiln.words.read.entry import NUMBER, ReadOptions
from wordkiln.words.read.table import SAMPLE, TABLE_SUFFIXES, RawTable, Row

COMMENT = re.compile(r'^\s*"?#(?![,;\t|]).*|\s#(?!N/A).*')
BULLET = re.compile(r"^(?:[-*•]|\d+[.)]|\d+(?:-\d+)+)\s+")
WORD_FIRST = re.compile(rf"([^\t;,|]*?[^\s,;:|]):?[ \t,;:]+({NUMBER.pattern})")
NUMBER_FIRST = re.compile(r"([0-9]+)[ \t,;:]+([^\t;,|]+)")
COUNTED = (WORD_FIRST, NUMBER_FIRST)
# "acorn: a nut", "acorn - a nut", "acorn (n.) a nut", or "ACORN a nut".
DEFINED = re.compile(r"([^\s;,|]+?)(?:: +| *= *| +[-–—] +| +(?=[(\[]))\S.*")
CAPITALS_DEFINED = re.compile(r"([^\s;,|]{2,}) +(\S+).*")


def read(text: str, suffix: str, path: Path, options: ReadOptions) -> list[RawTable]:
    rows = list(_lines(text))
    if all(row.cells[0].isalpha() for row in rows):  # as in most long lists
        return [RawTable(rows, suffix in TABLE_SUFFIXES)]
    sample = [row.cells[0] for row in rows[:SAMPLE]]
    forms = sorted(COUNTED, key=lambda form: -sum(bool(_counted(line, form)) for line in sample))
    has_definitions = 2 * sum(bool(headword(line)) for line in sample) > len(sample)
    split = [Row(line, _cells(whole, forms, has_definitions)) for line, (whole,) in rows]
    phrases = [row for row in split if " " in row.cell(forms[0] is NUMBER_FIRST)]
    has_columns = 2 * len(phrases) > len(rows) + 1 or len(phrases) == len(rows) > 0
    if has_columns and (options.wanted or not options.phrases):
        if not options.wanted:
            raise UserError(
                f"{path}, line {phrases[0].line}: most lines hold several words. Put one word on "
                f"each line, or take the first of each, or all: {options.example('column', '1')}"
            )
        split = [Row(line, list(map(bare, whole.split()))) for line, (whole,) in rows]
    return [RawTable([row for row in split if any(row.cells)], suffix in TABLE_SUFFIXES)]


def is_spaced(line: str) -> bool:
    """Whether spaces part the line, so that the comma of "the 1,234" is no delimiter."""
    match = _counted(line, WORD_FIRST) or _counted(line, NUMBER_FIRST)
    return not line[match.end(1) : match.start(2)].strip(": ") if match else bool(headword(line))


def headword(line: str) -> str | None:
    """The word that the line defines, if it is a definition."""
    match = CAPITALS_DEFINED.fullmatch(line)
    if not (match and match[1].isupper() and not match[2].isupper()):
        match = DEFINED.fullmatch(line)
    return match[1] if match and "\t" not in line else None


def bare(cell: str) -> str:
    """A cell without its comment, padding or quotes."""
    cell = (COMMENT.sub("", cell) if "#" in cell[1:] else cell).strip()
    is_quoted = len(cell) >= 2 and cell[0] + cell[-1] in ('""', "''", "“”", "‘’")
    return cell[1:-1].strip() if is_quoted else cell


def _lines(text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.isalpha():
            line = BULLET.sub("", COMMENT.sub("", line).strip().rstrip("\t;,|"))
        if line:
            yield Row(number, [line])


def _counted(line: str, form: re.Pattern[str]) -> re.Match[str] | None:
    return form.fullmatch(line) if len(line) <= 200 and not line.isalpha() else None


def _cells(line: str, forms: list[re.Pattern[str]], has_definitions: bool) -> list[str]:
    """The word and its count, in the order of the first form, which is the file's commoner."""
    word, count, names = line, "", line.split()
    if match := _counted(line, forms[0]) or _counted(line, forms[1]):
        word, count = match.group(1, 2) if match.re is WORD_FIRST else match.group(2, 1)
    elif len(names) == 2 and best_columns(names, WORD_NAMES) and best_columns(names, COUNT_NAMES):
        word, count = names if best_columns(names, WORD_NAMES) == [0] else names[::-1]
    elif has_definitions:
        word = headword(line) or line
    return [bare(word), count] if forms[0] is WORD_FIRST else [count, bare(word)]
