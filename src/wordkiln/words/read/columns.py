"""Find the words and their counts among rows of cells."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.words.read.entry import NO_COUNT, NUMBER, Entry, parse_count
from wordkiln.words.read.headers import COUNT_NAMES, WORD_NAMES, best_columns, rank
from wordkiln.words.read.rows import DELIMITERS, SAMPLE_LINES, Row

MAX_TITLE_ROWS = 10
TOTAL_NAMES = ("total", "grand total", "sum")
REMEDY = "Put one word on each line, or add a header that names the columns 'word' and 'count'."


class Layout(NamedTuple):
    body: list[Row]
    word: int
    occurrences: int | None


def table_entries(rows: list[Row], path: Path, is_table: bool) -> list[Entry]:
    """Raises UserError rather than guess between two columns."""
    if len(rows) == 1 and _is_row_of_words(rows[0].cells, is_table):
        return [Entry(cell, rows[0].line) for cell in rows[0].cells if cell]
    if not rows:
        return []
    layout = _named_layout(rows, path, is_table) or _inferred_layout(rows, path)
    entries = list(_entries(layout, path))
    if _ends_with_total(entries):
        entries.pop()
    phrases = [entry for entry in entries if len(entry.text.split()) > 1]
    if 2 * len(phrases) > len(entries) + 1 or len(phrases) == len(entries) > 0:
        raise UserError(f"{path}, line {phrases[0].line}: most lines hold several words. {REMEDY}")
    if lists := [entry for entry in phrases if "," in entry.text]:
        log.warning(
            "%s, line %d: %r is taken for one entry, and so is any line like it. "
            "Put one word on each line.",
            *(path, lists[0].line, lists[0].text[:40]),
        )
    if layout.body is rows:
        _warn_of_headings(entries, path)
    return entries


def _is_row_of_words(cells: list[str], is_table: bool) -> bool:
    is_header = best_columns(cells, WORD_NAMES) and (
        is_table or (len(cells) == 2 and best_columns(cells, COUNT_NAMES))
    )
    return not is_header and not any(map(NUMBER.fullmatch, cells))


def _named_layout(rows: list[Row], path: Path, is_table: bool) -> Layout | None:
    is_wide = any(_width(row) > 1 for row in rows[:SAMPLE_LINES])
    if not (is_wide or is_table):
        return None  # in a plain list, "word" is a word
    for place, header in enumerate(rows[:MAX_TITLE_ROWS]):
        words = best_columns(header.cells, WORD_NAMES)
        is_data = any(map(NUMBER.fullmatch, header.cells))
        counts = best_columns(header.cells, COUNT_NAMES)
        # Under a row as wide as itself, "name,noun" is more likely data than a header.
        under_titles = all(_width(row) < _width(header) for row in rows[:place])
        is_placed = _width(header) > 1 and (under_titles or counts) if is_wide else True
        if words and not is_data and is_placed:
            if len(words) > 1 or len(counts) > 1:
                name = header.cells[(words if len(words) > 1 else counts)[0]]
                raise UserError(
                    f"{path}, line {header.line}: two columns are named '{name}'. Rename one."
                )
            if not counts and rank(header.cells[words[0]], WORD_NAMES) != 0:
                _warn_of_header(header, words[0], path)
            # Files joined end to end repeat their header.
            body = [row for row in rows[place + 1 :] if not is_wide or row.cells != header.cells]
            if counts == [len(header.cells) - 1]:
                _refuse_split_counts(body, counts[0], path)
            return Layout(body, words[0], counts[0] if counts else None)
        if not is_wide and header.cells[0].isalpha():
            break  # a word, so the list has begun
    return None


def _inferred_layout(rows: list[Row], path: Path) -> Layout:
    """With no known header, one column must hold text, and at most one other hold counts."""
    columns: dict[int, list[str]] = {}
    for row in rows[1:] or rows:
        for index, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(index, []).append(cell)
    numbers = [index for index, cells in columns.items() if _holds_numbers(cells)]
    texts = [index for index in columns if index not in numbers]
    if len(texts) != 1:
        cause = "no column holds words" if not texts else "more than one column could be the words"
        line = next((row.line for row in rows if _width(row) > 1), rows[0].line)
        raise UserError(f"{path}, line {line}: {cause}. {REMEDY}")
    word, first = texts[0], rows[0]
    # pandas and R number the rows, and leave that column unnamed.
    is_indexed = word > 0 and not first.cells[0] and _numbers_the_rows(columns.get(0, []))
    if is_indexed or any(_is_label(_cell(first, index)) for index in numbers):
        named = [i for i in numbers if rank(_cell(first, i), COUNT_NAMES) is not None]
        if not named and not is_indexed:
            _warn_of_header(first, word, path)
        return Layout(rows[1:], word, named[0] if len(named) == 1 else None)
    if any(cell for index, cell in enumerate(first.cells) if index not in columns):
        if not any(map(NUMBER.fullmatch, first.cells)):
            raise UserError(f"{path}, line {first.line}: holds more than a word. {REMEDY}")
        numbers = [index for index in range(len(first.cells)) if index != word]
    counts = [i for i in numbers if i > word or not _numbers_the_rows(columns.get(i, []))]
    if len(counts) > 1:
        raise UserError(
            f"{path}, line {first.line}: more than one column could be the count. {REMEDY}"
        )
    return Layout(rows, word, counts[0] if counts else None)


def _warn_of_header(header: Row, word: int, path: Path) -> None:
    log.warning(
        "%s, line %d: %r is taken for a header. If it is a word, add the header 'word' above it.",
        *(path, header.line, _cell(header, word)[:40]),
    )


def _warn_of_headings(entries: list[Entry], path: Path) -> None:
    """Among bare words, "Week 1" is more likely a heading than a word with its count."""
    counted = [entry for entry in entries if entry.occurrences is not None]
    if 0 < 2 * len(counted) <= len(entries):
        log.warning(
            "%s, line %d: %r is taken for a word with a count. Start a heading with #.",
            *(path, counted[0].line, counted[0].text[:40]),
        )


def _refuse_split_counts(body: list[Row], last_column: int, path: Path) -> None:
    """Without quotes, the count of "cat,1,234" would be read as 1."""
    for row in body:
        if len(extra := _cell(row, last_column + 1)) == 3 and extra.isdigit():
            raise UserError(
                f"{path}, line {row.line}: has more numbers than the header has columns. "
                "Write the count without commas."
            )


def _entries(layout: Layout, path: Path) -> Iterator[Entry]:
    counts = _counts(layout, path)
    for row, count in zip(layout.body, counts, strict=True):
        text = _cell(row, layout.word)
        if "\n" in text and any(mark in text for mark in DELIMITERS):  # it has swallowed rows
            raise UserError(
                f"{path}, line {row.line}: a quote opens here and closes on a later line. "
                "Check the quotes on this line."
            )
        if text:
            yield Entry(text, row.line, count)


def _counts(layout: Layout, path: Path) -> list[int | None]:
    counts: list[int | None] = []
    if layout.occurrences is not None:
        for row in layout.body:
            cell = _cell(row, layout.occurrences)
            if _is_label(cell):
                raise UserError(
                    f"{path}, line {row.line}: '{cell[:40]}' is not a count. "
                    "Write a whole number, or nothing."
                )
            counts.append(count := parse_count(cell))
            if count is None and cell.lower() not in NO_COUNT:
                log.warning(
                    "%s, line %d: %s is not a whole count, so this file's counts are left out.",
                    *(path, row.line, cell),
                )
                break
        else:
            return counts
    return [None] * len(layout.body)


def _ends_with_total(entries: list[Entry]) -> bool:
    """Whether the last row is a spreadsheet's sum of the others."""
    if len(entries) < 3 or entries[-1].text.lower().rstrip(":") not in TOTAL_NAMES:
        return False
    return entries[-1].occurrences == sum(entry.occurrences or 0 for entry in entries[:-1])


def _cell(row: Row, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _is_label(cell: str) -> bool:
    return cell.lower() not in NO_COUNT and not NUMBER.fullmatch(cell)


def _holds_numbers(cells: list[str]) -> bool:
    sample = cells[:SAMPLE_LINES]
    return sum(bool(NUMBER.fullmatch(cell)) for cell in sample) > sum(map(_is_label, sample))


def _numbers_the_rows(cells: list[str]) -> bool:
    """Whether a column, from its second row on, counts up from 0, 1 or 2."""
    return len(cells) > 1 and any(
        cells == [str(start + step) for step in range(len(cells))] for start in (0, 1, 2)
    )
