"""Cells between tabs, semicolons, commas or bars: CSV and its kin, and Markdown's tables."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.words.read.columns import WORD_NAMES, best_columns
from wordkiln.words.read.lines import COMMENT, bare, is_spaced
from wordkiln.words.read.table import SAMPLE, TABLE_SUFFIXES, RawTable, Row

DELIMITERS = "\t;,|"
# A comment, whose quotes must not open a cell, or the rule under a Markdown table's header.
NO_ROW = re.compile(r'\s*"?#(?![,;\t|])|\|(?: ?:?-+:? ?\|)+ *$')
# A cell may hold line ends or tabs, but one with both is two stray quotes and the rows between.
QUOTED_BETWEEN_TABS = re.compile(
    r'(?<![^\t\n])"(?:(?:[^"\t]++|"")*+|(?:[^"\n]++|"")*+)"(?![^\t\n])'
)


def read(text: str, suffix: str, path: Path) -> list[RawTable] | None:
    if not (delimiter := _delimiter(text, suffix)):
        return None
    rows = [row for row in _rows(text, delimiter, path) if any(row.cells)]
    return [RawTable(rows, suffix in TABLE_SUFFIXES)]


def _delimiter(text: str, suffix: str) -> str | None:
    """The mark that most lines hold, or that a header does."""
    lines = (COMMENT.sub("", line).strip() for line in text.split("\n", 10 * SAMPLE)[: 10 * SAMPLE])
    sample = list(filter(None, lines))[:SAMPLE]
    unspaced = [line for line in sample if not is_spaced(line)]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in unspaced]
    holding = {mark: sum(mark in line for line in unquoted) for mark in DELIMITERS}
    mark = max(DELIMITERS, key=holding.__getitem__)
    if not holding[mark]:
        return None
    first_cells = next(line for line in unspaced if mark in line).split(mark, SAMPLE)
    is_table = suffix in TABLE_SUFFIXES or best_columns(first_cells, WORD_NAMES)
    return mark if is_table or 2 * holding[mark] > len(sample) else None


def _rows(text: str, delimiter: str, path: Path) -> Iterator[Row]:
    # A spreadsheet closes each quote in its cell. In a corpus's list, a quote is just a token.
    is_unquoted = delimiter == "\t" and re.search(
        '[\n\t]"', QUOTED_BETWEEN_TABS.sub("", f"\n{text}")
    )
    lines = ["\n" if NO_ROW.match(line) else f"{line}\n" for line in text.split("\n")]
    quote = None if is_unquoted else '"'
    reader = csv.reader(lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n") and reader.line_num == len(lines):
                raise csv.Error("a quote opens here and never closes")
            yield Row(start, list(map(bare, cells)))
            start = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}, line {start}: {error}. Check the quotes on this line.") from None
