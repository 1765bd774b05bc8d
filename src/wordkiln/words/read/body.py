"""Take the entries from a table, and refuse or report the rows that may have been misread."""

import re
from itertools import pairwise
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
from wordkiln.words.read.table import KEYS_LINE, SAMPLE, RawTable, Row, mostly, warn

MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|&#?\w+;|\[sound:[^\]]*\]")
SURELY_MARKUP = re.compile(r"</\w+>|<br\b|<img\b|&#?\w+;|\[sound:")  # unlike a token such as <s>
MAY_BE_A_WORD = (
    "is taken for a header. If it is a word, put 'word' above it. If not, rename it 'word'."
)
MAY_BE_A_HEADING = "may be a heading. If so, start it with #. If not, write it in lower case."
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
    if parts.header:
        _check_header(parts.header, parts, where, options)
    _check_headings(parts, where, options, table.expects_header and not parts.header)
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


def _check_header(header: Row, parts: TableParts, where: str, options: ReadOptions) -> None:
    """Reports an object that lacks the words' key, or a header that may be a word."""
    name = header.cell(parts.words[0])
    is_named = name.casefold() in ("", options.wanted) or best_columns([name], ("word",))
    over = (zip(header.cells, row.cells, strict=False) for row in parts.body[:9])
    heads_numbers = any(a.istitle() and NUMBER.fullmatch(b) for pairs in over for a, b in pairs)
    if header.line == KEYS_LINE:
        if row := next((x for x in parts.body if not any(map(x.cell, parts.words))), None):
            doubt = f"is passed over. Give its object a {name!r}."
            warn(where, row.line, next(filter(None, row.cells)), doubt)
    elif not (is_named or (name.istitle() and heads_numbers)) and parts.counts is None:
        if options.exact:
            raise UserError(f"{where}, line {header.line}: {name[:40]!r} {MAY_BE_A_WORD}")
        warn(where, header.line, name, MAY_BE_A_WORD)


def _check_headings(parts: TableParts, where: str, options: ReadOptions, is_bare: bool) -> None:
    """Reports a word that may head others. A bare table lacks the header that it should have."""
    rows = parts.body[:SAMPLE]
    cells = [row.cell(parts.words[0]) for row in rows]
    is_usual = str.isupper if mostly(str.isupper, cells) else str.islower
    capitals = {n for n, cell in enumerate(cells) if cell.lower() != cell and not is_usual(cell)}
    # Where capitals are common, as in German, they tell nothing.
    odd = [] if any(n + 1 in capitals for n in capitals) else sorted(capitals - {len(rows) - 1})
    if 0 in capitals and rows[0].width == 1 and rows[2:] and all(x.width > 1 for x in rows[1:]):
        if capitals == {0} and not parts.header:
            raise UserError(f"{where}, line {rows[0].line}: {cells[0][:40]!r} {MAY_BE_A_HEADING}")
        odd = [0]
    # It stands alone in its row, after a gap or over a wider row.
    gaps = [not parts.header, *(b.line > a.line + 1 for a, b in pairwise(rows))]
    opening = [n for n in odd if rows[n].width == 1 and (gaps[n] or rows[n + 1].width > 1)]
    if is_bare and parts.counts is None and cells[0] and (parts.has_other_text or 0 in odd):
        doubt = f"If it is a header, say so: {options.example('column', cells[0])}"
        warn(where, rows[0].line, cells[0], f"is taken for a word. {doubt}")
    elif opening and is_letters(word := cells[opening[0]]):
        warn(where, rows[opening[0]].line, word, f"is taken for a word, but {MAY_BE_A_HEADING}")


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
