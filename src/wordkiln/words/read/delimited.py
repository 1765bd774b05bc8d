"""Cells between tabs, semicolons, commas or bars: CSV and its kin, and Markdown's tables."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.words.read.columns import WORD_NAMES, best_columns
from wordkiln.words.read.lines import BULLET, COMMENT, bare, headword, is_spaced
from wordkiln.words.read.table import SAMPLE, TABLE_SUFFIXES, RawTable, Row

DELIMITERS = "\t;,|"
# A comment, whose quotes must not open a cell, or the rule under a Markdown table's header.
NO_ROW = re.compile(r'\s*"?#(?![,;\t|])|\|(?: ?:?-+:? ?\|)+ *$')
# A cell may hold line ends or tabs, but one with both is two stray quotes and the rows between.
QUOTED_BETWEEN_TABS = re.compile(
    r'(?<![^\t\n])"(?:(?>(?:[^"\t]++|"")*)|(?>(?:[^"\n]++|"")*))"(?![^\t\n])'
)


def read(text: str, suffix: str, path: Path) -> list[RawTable] | None:
    if not (delimiter := delimiter_of(text, suffix)):
        return None
    lines = ["\n" if NO_ROW.match(line) else f"{line}\n" for line in text.split("\n")]
    rows = [Row(line, list(map(bare, cells))) for line, cells in rows_of(lines, delimiter, path)]
    return [RawTable(rows, suffix in TABLE_SUFFIXES)]


def card_lines(text: str) -> str:
    """Quizlet may put all on one line, as `perro,dog;casa,house` or `perro - dog;casa - house`."""
    if "\n" in (line := text.strip()):
        return text
    marks = list(dict.fromkeys(re.findall(r"[\t;,|]", re.sub(r'"[^"]*"', "", line))))
    defining = [x for x in marks if all(headword(y.strip()) for y in line.strip(x).split(x))]
    between_cards = defining or (marks[1:] if delimiter_of(line, "") else [])
    return line.replace(between_cards[0], "\n") if between_cards else text


def delimiter_of(text: str, suffix: str) -> str | None:
    """The mark that most lines hold, or that a header does."""
    lines = (COMMENT.sub("", line).strip() for line in text.split("\n", 10 * SAMPLE)[: 10 * SAMPLE])
    sample = [BULLET.sub("", line) for line in lines if line][:SAMPLE]
    unspaced = [line for line in sample if not is_spaced(line)]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in unspaced]
    holding = {mark: sum(mark in line for line in unquoted) for mark in DELIMITERS}
    mark = max(DELIMITERS, key=holding.__getitem__)
    if not holding[mark]:  # in one column, only a cell of several lines needs a table's reader
        has_open_quote = any(line[0] == '"' and line.count('"') == 1 for line in sample if line[1:])
        return "," if has_open_quote and suffix in TABLE_SUFFIXES else None
    first_cells = next(line for line in unspaced if mark in line).split(mark, SAMPLE)
    is_table = suffix in TABLE_SUFFIXES or best_columns(first_cells, WORD_NAMES)
    return mark if is_table or 2 * holding[mark] > len(sample) else None


def rows_of(lines: list[str], delimiter: str, path: Path) -> Iterator[Row]:
    # A spreadsheet closes each quote in its cell. In a corpus's list, a quote is just a token.
    is_unquoted = delimiter == "\t" and re.search(
        '[\n\t]"', QUOTED_BETWEEN_TABS.sub("", "".join(["\n", *lines]))
    )
    quote = None if is_unquoted else '"'
    reader = csv.reader(lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n") and reader.line_num == len(lines):
                raise csv.Error("a quote opens here and never closes")
            yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}, line {start}: {error}. Check the quotes on this line.") from None
