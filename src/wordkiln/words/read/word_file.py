"""Choose a reader by a word file's type, and the list to take where it holds several."""

import re
from functools import partial
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.text import composed, plain_lines, read_bytes, tidy
from wordkiln.core.wording import listed
from wordkiln.words.read import (
    anki,
    delimited,
    exact,
    hunspell,
    json_list,
    lines,
    source_code,
    workbook,
)
from wordkiln.words.read.body import table_entries
from wordkiln.words.read.columns import ALL, MOST_NAMED, best_columns, is_wordlike, known_header
from wordkiln.words.read.encoding import decoded_entries
from wordkiln.words.read.entry import Entry, ReadOptions
from wordkiln.words.read.table import MAX_BYTES, RawTable, check_size, is_named_words, mostly

# It comes along when a list is copied from a page. A pattern that opens with `^` is slow to search.
MARKDOWN_FENCE = re.compile(r"```(?<=^```)\w*$", re.MULTILINE)
EXCEL_DELIMITER_LINE = re.compile(r'\A"?sep=.{1,2}$', re.IGNORECASE | re.MULTILINE)
WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
SCOWL_V2_LINE = re.compile(r"^\d\d\b[^:\n]{0,99}: .{1,99} <[a-z_/]+>", re.MULTILINE)


def read_entries(path: Path, options: ReadOptions | None = None) -> list[Entry]:
    """The file's entries as written, without its comments, blank lines and header."""
    options = options or ReadOptions()
    if affix_file := hunspell.affix_path(path):
        return hunspell.expand(path, affix_file, options)
    data = read_bytes(path, MAX_BYTES)
    if data.startswith(workbook.SIGNATURES):
        return _entries(workbook.read(data, path), path, options)
    return decoded_entries(data, path, options, lambda text: _text_entries(text, path, options))


def _text_entries(text: str, path: Path, options: ReadOptions) -> list[Entry]:
    text = plain_lines(text) if options.exact else composed(tidy(text))
    if not options.exact or text.startswith("```"):
        text = MARKDOWN_FENCE.sub("", text)
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    # Separators are counted, so that a huge list is refused before it fills the memory.
    ends, marks = text.count("\n"), max(map(text.count, delimited.DELIMITERS))
    check_size(path, max(ends, marks // max(ends, 1)), ends + marks)
    if SCOWL_V2_LINE.search(text, 0, 100_000):
        raise UserError(
            f"{path}: is the source text of SCOWL version 2, not a word list. "
            "Export a plain list, one word a line, with its `scowl word-list` command."
        )
    if tables := source_code.read(text, suffix, path) or json_list.read(text, suffix, path):
        return _entries(tables, path, options)
    if options.exact and (entries := exact.verbatim(text, suffix, path, options)) is not None:
        return entries
    text = delimited.card_lines(EXCEL_DELIMITER_LINE.sub("", text))
    tables = (
        anki.read(text, suffix, path)
        or hunspell.read_stems(text, suffix, path)
        or delimited.read(text, suffix, path)
        or lines.read(text, suffix, path, options)
    )
    entries = _entries(tables, path, options)
    if options.exact:
        exact.check_nothing_lost(entries, text, path)
    return entries


def _entries(tables: list[RawTable], path: Path, options: ReadOptions) -> list[Entry]:
    tables = [table for table in (_filled(each, options.exact) for each in tables) if table.rows]
    name, _, column = options.wanted.partition("!")  # as in a spreadsheet: Animals!B
    if name and (named := [table for table in tables if table.name.casefold() == name]):
        tables, options = named, options._replace(column=column)
    elif len(tables) > 1:
        tables = _lists_among(tables, path, options)
    if fault := next((table.fault for table in tables if table.fault), None):
        raise UserError(f"{path}: {fault}")
    return [entry for table in tables for entry in table_entries(table, path, options)]


def _filled(table: RawTable, is_exact: bool) -> RawTable:
    """Without its empty rows. Cells are tidied too, for workbooks and for escapes as in JSON."""
    for row in () if is_exact else table.rows:
        if not ((whole := "".join(row.cells)).isascii() and whole.isalnum()):
            row.cells[:] = map(_tidied_cell, row.cells)
    return table._replace(rows=[row for row in table.rows if any(row.cells)])


def _tidied_cell(cell: str) -> str:
    if not (cell.isascii() and cell.isprintable()):
        cell = composed(tidy(cell)).translate(WIDE_DIGITS)
    return cell.strip()


def _lists_among(tables: list[RawTable], path: Path, options: ReadOptions) -> list[RawTable]:
    """Passes over sheets of notes. Of several lists, takes one only if it alone says "word"."""
    lists = [table for table in tables if _holds_words(table, options)] or tables
    if len(lists) == 1 or options.wanted == ALL:
        return lists
    by_size = sorted(lists, key=lambda table: -len(table.rows))
    marked = [t for t in lists if is_named_words(t) or _is_headed(t, options, t is by_size[0])]
    readable = [table for table in (*marked, *by_size) if not table.fault]
    if not readable:
        return marked or lists
    remedy = options.ask_for_column(readable[0].name)
    names = listed((repr(table.name[:40]) for table in lists), most=MOST_NAMED)
    if len(marked) != 1 or marked[0].fault:
        faults = "".join(f"{table.fault} " for table in lists if table.fault)
        raise UserError(f"{path}: holds several lists ({names}). {faults[:400]}{remedy}")
    log.warning("%s: of its lists (%s), only %r is read. %s", path, names, marked[0].name, remedy)
    return marked


def _is_headed(table: RawTable, options: ReadOptions, is_longest: bool) -> bool:
    """Beside a longer list, a header such as `name` is too little to go by."""
    header = known_header(table, options.wanted)
    return bool(header and (is_longest or options.wanted or best_columns(header.cells, ("word",))))


def _holds_words(table: RawTable, options: ReadOptions) -> bool:
    """Unlike notes, whose cells are sentences, or pictures. A phrase of two words counts."""
    is_word = partial(is_wordlike, most_spaces=2 if options.phrases else 1)
    is_wordy = mostly(lambda row: any(map(is_word, row.cells)), table.rows)
    return is_wordy or bool(table.fault) or is_named_words(table)
