"""Choose a reader by a word file's type, and the list to take where it holds several."""

import re
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.text import EncodingOption, composed, read_bytes, text_of
from wordkiln.core.wording import listed
from wordkiln.words.read import delimited, hunspell, json_list, lines, source_code, workbook
from wordkiln.words.read.body import table_entries
from wordkiln.words.read.columns import ALL, MOST_NAMED, known_header
from wordkiln.words.read.entry import Entry, ReadOptions
from wordkiln.words.read.table import MAX_BYTES, SAMPLE, RawTable, check_size

# It comes along when a list is copied from a page. A pattern that opens with `^` is slow to search.
MARKDOWN_FENCE = re.compile(r"```(?<=^```)\w*$", re.MULTILINE)
EXCEL_DELIMITER_LINE = re.compile(r'\A"?sep=.{1,2}$', re.IGNORECASE | re.MULTILINE)
SCOWL_V2_LINE = re.compile(r"^\d\d\b[^:\n]{0,99}: .{1,99} <[a-z_/]+>", re.MULTILINE)


def read_entries(path: Path, options: ReadOptions | None = None) -> list[Entry]:
    """The file's entries as written, without its comments, blank lines and header."""
    options = options or ReadOptions()
    if affix_file := hunspell.affix_path(path):
        return hunspell.expand(path, affix_file, options)
    tables = [table for table in _tables(path, options) if table.rows]
    if not options.exact:
        tables = list(map(_composed, tables))
    name, _, column = options.wanted.partition("!")  # as in a spreadsheet: Animals!B
    if name and (named := [table for table in tables if table.name.casefold() == name]):
        tables, options = named, options._replace(column=column)
    elif len(tables) > 1:
        tables = _lists_among(tables, path, options)
    return [entry for table in tables for entry in table_entries(table, path, options)]


def _composed(table: RawTable) -> RawTable:
    """For a workbook, and for escapes as in JSON, which composing a file's text does not reach."""
    for row in table.rows:
        if not "".join(row.cells).isascii():
            row.cells[:] = map(composed, row.cells)
    return table


def _tables(path: Path, options: ReadOptions) -> list[RawTable]:
    data = read_bytes(path, MAX_BYTES)
    if data.startswith(workbook.SIGNATURES):
        return workbook.read(data, path)
    encoding = EncodingOption(options.encoding, options.example("encoding", "cp1250"))
    text = text_of(data, path, encoding, exact=options.exact)
    text = MARKDOWN_FENCE.sub("", EXCEL_DELIMITER_LINE.sub("", text))
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    # Separators are counted, so that a huge list is refused before it fills the memory.
    ends, marks = text.count("\n"), max(map(text.count, delimited.DELIMITERS))
    check_size(path, max(ends, marks // max(ends, 1)), ends + marks)
    if SCOWL_V2_LINE.search(text, 0, 100_000):
        raise UserError(
            f"{path}: is the source text of SCOWL version 2, not a word list. "
            "Export a plain list, one word a line, with its `scowl word-list` command."
        )
    for read in (source_code.read, json_list.read, hunspell.read_stems, delimited.read):
        if tables := read(text, suffix, path):
            return tables
    return lines.read(text, suffix, path, options)


def _lists_among(tables: list[RawTable], path: Path, options: ReadOptions) -> list[RawTable]:
    """Passes over sheets of notes. Of several lists, takes one only if it alone says "word"."""
    lists = [table for table in tables if _holds_words(table)] or tables
    if len(lists) == 1 or options.wanted == ALL:
        return lists
    marked = [t for t in lists if t.name.lower() == "words" or known_header(t, options.wanted)]
    remedy = options.ask_for_column((marked or lists)[0].name)
    names = listed((repr(table.name[:40]) for table in lists), most=MOST_NAMED)
    if len(marked) != 1:
        raise UserError(f"{path}: holds several lists ({names}). {remedy}")
    log.warning("%s: of its lists (%s), only %r is read. %s", path, names, marked[0].name, remedy)
    return marked


def _holds_words(table: RawTable) -> bool:
    sample = table.rows[:SAMPLE]
    return 2 * sum(any(map(str.isalpha, row.cells)) for row in sample) > len(sample)
