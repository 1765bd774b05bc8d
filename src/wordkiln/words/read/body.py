"""Take the entries from a table, and refuse or report the rows that may have been misread."""

import re
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.words.letters import has_letter, is_letters
from wordkiln.words.read.columns import (
    COUNT_NAMES,
    TableParts,
    best_columns,
    find_parts,
    known_header,
)
from wordkiln.words.read.entry import NO_COUNT, NUMBER, Entry, ReadOptions, is_label, parse_count
from wordkiln.words.read.table import KEYS_LINE, SAMPLE, RawTable, Row, warn

MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|&#?\w+;|\[sound:[^\]]*\]")
SURELY_MARKUP = re.compile(r"</\w+>|<br\b|<img\b|&#?\w+;|\[sound:")  # unlike a token such as <s>
TOTAL_NAMES = ("total", "grand total", "sum", "summe", "gesamt")


def table_entries(table: RawTable, path: Path, options: ReadOptions) -> list[Entry]:
    where = f"{path} ({table.name})" if table.name else str(path)
    line, cells = table.rows[0]
    if len(table.rows) == 1 and not any(map(NUMBER.fullmatch, cells)):  # all the words on one line
        is_table = table.expects_header or (len(cells) == 2 and best_columns(cells, COUNT_NAMES))
        is_header = is_table and known_header(table, options.wanted)
        entries = [] if is_header else [Entry(cell, line) for cell in cells if cell]
        _check_entries(entries, where, options, has_header=False)
        return entries
    parts = find_parts(table, where, options)
    entries = [
        Entry(text, row.line, count)
        for row, count in zip(parts.body, _counts(parts, where), strict=True)
        for column in parts.words
        if (text := row.cell(column)) and not text.startswith("# " if options.exact else "#")
    ]
    _check_rows_passed_over(table, parts, where)
    _check_odd_rows(parts, where)
    if len(entries) > 2 and entries[-1].text.lower().rstrip(":") in TOTAL_NAMES:
        entries = entries[:-1] if _ends_in_a_sum(parts.body) else entries
    _check_entries(entries, where, options, has_header=bool(parts.header))
    return entries


def _ends_in_a_sum(rows: list[Row]) -> bool:
    *above, last = rows
    return any(
        parse_count(cell) == sum(parse_count(row.cell(column)) or 0 for row in above)
        for column, cell in enumerate(last.cells)
    )


def _counts(parts: TableParts, where: str) -> list[int | None]:
    counts: list[int | None] = []
    if (column := parts.counts) is None:
        return [None] * len(parts.body)
    is_last = parts.header and column == len(parts.header.cells) - 1
    for row in parts.body:
        cell, place = row.cell(column), f"{where}, line {row.line}"
        counts.append(count := parse_count(cell))
        if count is None and is_label(cell):
            raise UserError(f"{place}: {cell[:40]!r} is not a count. Write a number or nothing.")
        if is_last and re.fullmatch(r"\d{3}", row.cell(column + 1)):
            raise UserError(
                f"{place}: has more numbers than the header has columns. "
                "Write the count without commas."
            )
        if count is None and cell.lower() not in NO_COUNT:
            log.warning("%s: %s is not a whole count, so the counts are left out.", place, cell)
            return [None] * len(parts.body)
    return counts


def _check_rows_passed_over(table: RawTable, parts: TableParts, where: str) -> None:
    """A row that holds one word in lower case, and nothing else, is no title or heading."""
    above = table.rows[: table.rows.index(parts.header)] if parts.header else []
    numbering = parts.words[0] > 0 and any(row.cell(0)[:1].isdigit() for row in parts.body[:9])
    beside = [row for row in parts.body if not row.cell(parts.words[0])] if numbering else []
    for rows, most in (above, 1), (beside, 0):
        lone = [row for row in rows if row.width == 1 and row.cell(0).islower()]
        if len(lone := [row for row in lone if is_letters(row.cell(0))]) > most:
            raise UserError(
                f"{where}, line {lone[0].line}: {lone[0].cell(0)[:40]!r} stands outside the column "
                "of words. Move it there, or start its line with #."
            )


def _check_odd_rows(parts: TableParts, where: str) -> None:
    """An object that lacks the words' key, or a cell with a capital alone over wider rows."""
    column = parts.words[0]
    if parts.header:
        keyless = (row for row in parts.body if not any(map(row.cell, parts.words)))
        if parts.header.line == KEYS_LINE and (row := next(keyless, None)):
            doubt = f"is passed over. Give its object a {parts.header.cell(column)!r}."
            warn(where, row.line, next(filter(None, row.cells)), doubt)
        return
    top, *below = parts.body[:SAMPLE]
    is_alone = top.width == 1 and len(below) > 1 and all(row.width > 1 for row in below)
    if is_alone and top.cell(column).istitle():
        doubt = "may be a heading. If so, start it with #. If not, write it in lower case."
        if all(row.cell(column).islower() for row in below):
            raise UserError(f"{where}, line {top.line}: {top.cell(column)[:40]!r} {doubt}")
        warn(where, top.line, top.cell(column), f"is taken for a word, but {doubt}")


def _check_entries(
    entries: list[Entry], where: str, options: ReadOptions, has_header: bool
) -> None:
    marked = [e for e in entries if not e.text.isalpha() and SURELY_MARKUP.search(e.text)]
    marked = [entry for entry in marked if has_letter(MARKUP.sub("", entry.text))]
    if 100 * len(marked) > len(entries) and not options.exact:  # a corpus's list has a few
        raise UserError(
            f"{where}, line {marked[0].line}: {marked[0].text[:40]!r} holds markup. Remove it, or "
            "in a text file of Anki's cards, put #html:true on the first line."
        )
    several = [entry for entry in entries if " " in entry.text or "\n" in entry.text]
    for text, line, *_ in several:
        if "\n" in text and re.search("[\t;,|]", text):  # it has swallowed rows
            raise UserError(
                f"{where}, line {line}: a quote opens here and closes on a later line. "
                "Check the quotes on this line."
            )
    if lists := [entry for entry in several if "," in entry.text]:
        doubt = "is taken for one entry, and so is any line like it. Put one word on each line."
        warn(where, lists[0].line, lists[0].text, doubt)
    counted = [entry for entry in entries if entry.occurrences is not None]
    if not has_header and 0 < 2 * len(counted) <= len(entries):  # such as "Week 1" over bare words
        doubt = "is taken for a word with a count. Start a heading with #."
        warn(where, counted[0].line, counted[0].text, doubt)
