"""Find a table's header, and the columns of its words and counts. Doubt is left to `column`."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.core.wording import listed
from wordkiln.words.letters import has_letter, is_letters, is_phrase
from wordkiln.words.read.entry import NUMBER, ReadOptions, is_label, parse_count
from wordkiln.words.read.table import KEYS_LINE, SAMPLE, RawTable, Row, mostly

ALL = "all"
MAX_TITLE_ROWS = 10
MOST_NAMED = 12  # columns or lists, in a message
# What people call the columns, in order of preference: `word` beats `lemma` in a table with both.
WORD_NAMES = (
    *("word", "wordlist", "wordform", "headword", "term", "token", "entry", "spelling", "lemma"),
    *("wort", "wörter", "mot", "palabra", "parola", "palavra", "woord", "ord", "sana", "słowo"),
    *("слово", "answer", "solution", "vocabulary", "text", "name", "λέξη", "λέξεις", "kelime"),
    *("kelimeler", "sözcük", "vocabulario", "vocabulaire", "vokabel", "vokabeln", "wortschatz"),
    *("lernwörter", "wortliste", "begriff", "woorden", "parole", "spellingword"),
)
COUNT_NAMES = (
    *("count", "wordcount", "freqcount", "occurrence", "frequency", "frequencies", "freq", "n"),
    *("anzahl", "häufigkeit", "fréquence", "frecuencia", "antal"),
)
ARTICLES = re.compile(
    r"(?i)the|an?|to|de[rnt]?|die|das|eine?|el|l[aeo]s?|un[aeo]?|il|het|e[ne]n?|ett"
)
SPOILT_NUMBER = re.compile(r"#[A-Z]|-?[iI]nf(inity)?$|[a-z]* ?\d")  # #DIV/0!, or "about 12"
OTHER_NAMES = (
    *("definition", "meaning", "clue", "hint", "note", "translation", "example", "sentence"),
    *("back", "bedeutung", "significado"),
)


class Survey(NamedTuple):
    """The filled cells of each column that holds text, and of each that holds numbers."""

    texts: dict[int, list[str]]
    numbers: dict[int, list[str]]


class TableParts(NamedTuple):
    header: Row | None
    body: list[Row]
    words: list[int]
    """The columns that hold them."""
    counts: int | None
    has_other_text: bool


def find_parts(table: RawTable, where: str, options: ReadOptions) -> TableParts:
    """`where` names the table in messages."""
    header = known_header(table, options.wanted) or _header_by_look(table.rows)
    body = _rows_under(header, table.rows) if header else _without_title(table.rows)
    top, names = header or body[0], header.cells if header else []
    survey = survey_of(body)

    words = _word_columns(options, names, survey)
    if not words or (len(words) > 1 and options.wanted != ALL):
        raise UserError(f"{where}, line {top.line}: {_which_column(top, names, survey, options)}")
    counts = best_columns(names, COUNT_NAMES) if header else _count_columns(survey, words[0])
    if len(counts) > 1 and not options.wanted:
        raise UserError(
            f"{where}, line {top.line}: more than one column could be the count. "
            f"Head one 'count', or take the words alone: {options.example('column', ALL)}"
        )
    count = counts[0] if len(counts) == len(words) == 1 else None
    return TableParts(header, body, words, count, len(survey.texts) > 1)


def known_header(table: RawTable, wanted: str) -> Row | None:
    """The row, under any titles, that holds the wanted name or the best usual name for words."""
    top = table.rows[:MAX_TITLE_ROWS]
    if wanted not in ("", ALL) and _position(wanted) not in range(max(len(r.cells) for r in top)):
        return next((row for row in top if wanted in map(str.casefold, row.cells)), None)
    if all(row.width == 1 for row in table.rows[:SAMPLE]):  # its first word begins the list
        begun = next((n for n, row in enumerate(top, 1) if any(map(str.isalpha, row.cells))), None)
        rows = top[:begun] if table.expects_header else []
    else:
        rows = [row for n, row in enumerate(top) if row.width > 1 and _may_head(table.rows, n)]
    rows = [row for row in rows if not any(map(NUMBER.fullmatch, row.cells))]
    named = best_columns([cell for row in rows for cell in row.cells], WORD_NAMES)
    return [row for row in rows for _ in row.cells][named[0]] if named else None


def _may_head(rows: list[Row], place: int) -> bool:
    """Under a row as wide as itself, "name,noun" is more likely data than a header."""
    row, is_placed = rows[place], place == 1 or best_columns(rows[place].cells, COUNT_NAMES)
    is_under_titles = all(above.width < row.width for above in rows[:place])
    return is_under_titles or bool(is_placed and _is_unlike(row, rows[place + 1 : SAMPLE]))


def _header_by_look(rows: list[Row]) -> Row | None:
    """The first row of several cells, or else the very first, if it is unlike those below it."""
    wide = next((place for place, row in enumerate(rows[:MAX_TITLE_ROWS]) if row.width > 1), 0)
    return next((rows[n] for n in (wide, 0) if _is_unlike(rows[n], rows[n + 1 : SAMPLE])), None)


def _is_unlike(row: Row, below: list[Row]) -> bool:
    """Whether it looks like their header. Over one column of text, a capital is too little."""
    texts, numbers = survey_of(below)
    over_numbers = [cell for cell in map(row.cell, numbers) if not SPOILT_NUMBER.match(cell)]
    # pandas and R number the rows, and leave that column unnamed.
    is_index = not row.cell(0) and _numbers_the_rows([x.cell(0) for x in below], ("0", "1"))
    if row.line == KEYS_LINE or is_index or any(map(is_label, over_numbers)):
        return True
    stand_out = all(_stands_out(row.cell(column), cells) for column, cells in texts.items())
    return len(texts) > 1 and (stand_out or bool(best_columns(row.cells[1:], OTHER_NAMES)))


def _rank(cell: str, names: tuple[str, ...]) -> int | None:
    """The place in `names` of a header cell, whatever its case, spacing, plural or (note)."""
    key = re.sub(r"\(.*?\)|[\W_]", "", cell[:100].lower())
    return next((names.index(form) for form in (key, key.removesuffix("s")) if form in names), None)


def best_columns(cells: list[str], names: tuple[str, ...]) -> list[int]:
    """The columns with the most preferred name; several if the header repeats it."""
    named = enumerate(cells[:SAMPLE])
    ranks = {i: place for i, cell in named if (place := _rank(cell, names)) is not None}
    best = min(ranks.values(), default=None)
    return [i for i, place in ranks.items() if place == best]


def _rows_under(header: Row, rows: list[Row]) -> list[Row]:
    """Without the header's repeats, which files that were joined end to end have."""
    below = rows[rows.index(header) + 1 :]
    return [row for row in below if header.width == 1 or row.cells != header.cells]


def _without_title(rows: list[Row]) -> list[Row]:
    """A title is words that stand alone, with a blank line under them, over wider rows."""
    top, *below = rows[:SAMPLE]
    is_apart = below and below[0].line > top.line + 1 and all(row.width > 1 for row in below)
    return rows[1:] if is_apart and top.width == 1 and " " in "".join(top.cells) else rows


def survey_of(rows: list[Row]) -> Survey:
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(column, []).append(cell)
    survey = Survey({}, {})
    for column, cells in sorted(columns.items()):
        numbers = sum(bool(NUMBER.fullmatch(cell)) for cell in cells[:SAMPLE])
        if numbers > sum(map(is_label, cells[:SAMPLE])):
            survey.numbers[column] = cells
        elif any(map(has_letter, cells)):
            survey.texts[column] = cells
    if not survey.texts:  # an exact list may be of emoji
        survey.texts.update({c: cells for c, cells in columns.items() if c not in survey.numbers})
    return survey


def _position(wanted: str) -> int | None:
    if re.fullmatch("[0-9]{1,5}", wanted):
        return int(wanted) - 1
    return ascii_lowercase.index(wanted) if re.fullmatch("[a-z]", wanted) else None


def _word_columns(options: ReadOptions, names: list[str], survey: Survey) -> list[int]:
    texts, wanted = survey.texts, options.wanted
    if wanted == ALL:
        return list(texts)
    if wanted:
        named = [column for column, name in enumerate(names) if name.casefold() == wanted]
        return [column for column in texts if column == _position(wanted)] or named
    named = [column for column in best_columns(names, WORD_NAMES) if column not in survey.numbers]
    # "Term" may head "Autumn, Autumn, Autumn", and the words stand under another name.
    is_kind = len(texts) > 1 and named and _repeats(texts.get(named[0], []))
    if is_kind and not best_columns(names, ("word",)):
        return list(texts)
    if named or not texts:
        return named
    first, *later = texts
    if _repeats(texts[first]) or (_holds_phrases(texts[first]) and not options.phrases):
        return list(texts)
    # Later columns may hold definitions, or notes as in a crossword list's `ACORN;50;dated`.
    is_scored = list(survey.numbers) == [first + 1]
    if is_scored and (texts[first][0].isupper() or len(texts[max(texts)]) < len(texts[first])):
        return [first]
    return [first, *(column for column in later if not _holds_phrases(texts[column]))]


def _count_columns(survey: Survey, words: int) -> list[int]:
    """Numbers before the words may be those of the rows, or the dice rolls that pick them."""
    return [
        column
        for column, cells in survey.numbers.items()
        if column > words or not (_numbers_the_rows(cells[1:]) or _are_dice_rolls(cells))
    ]


def _which_column(top: Row, names: list[str], survey: Survey, options: ReadOptions) -> str:
    if not survey.texts:
        return "no column holds words. Check the file."
    cause = "more than one column could be the words"
    if options.wanted:
        cause = f"has no single column of words that is {options.column!r}"
    texts, best = survey.texts, likeliest_column(survey.texts)
    example = top.cell(best) if top.cell(best) and names.count(top.cell(best)) == 1 else best + 1
    if len(texts) > 2 and not names and not any(any(_doubts(cells)) for cells in texts.values()):
        example = ALL  # a grid of words
    starts = listed((repr((top.cell(n) or x[0])[:40]) for n, x in texts.items()), most=MOST_NAMED)
    return f"{cause}. Its columns start with {starts}. {options.ask_for_column(str(example))}"


def likeliest_column(texts: dict[int, list[str]]) -> int:
    return min(texts, key=lambda column: _doubts(texts[column]), default=0)


def _doubts(cells: list[str]) -> tuple[bool, bool]:
    """The reasons to think that a column is not the words, the stronger first."""
    return _repeats(cells), mostly(ARTICLES.fullmatch, cells) or not mostly(is_wordlike, cells)


def is_wordlike(cell: str, most_spaces: int = 1) -> bool:
    return is_phrase(cell) and cell.count(" ") <= most_spaces


def _stands_out(cell: str, below: list[str]) -> bool:
    """Like "Week 1" over single words, "Monday" over words in one case, or "Use" over phrases."""
    if _holds_phrases(below):
        return cell.istitle() and cell.isalpha() and all(" " in each for each in below)
    cases = {(each.islower(), each.isupper()) for each in below} | {(True, False)}
    return bool(cell) and (not is_letters(cell) or (cell.islower(), cell.isupper()) not in cases)


def _holds_phrases(cells: list[str]) -> bool:
    return mostly(lambda cell: " " in cell, cells)


def _repeats(cells: list[str]) -> bool:
    """Whether they sort the rows into a few kinds, as a part of speech or a deck's name does."""
    return 3 * len(set(cells[:SAMPLE])) <= len(cells[:SAMPLE])


def _numbers_the_rows(cells: list[str], starts: tuple[str, ...] = ("0", "1", "2")) -> bool:
    if len(cells) < 2 or cells[0] not in starts:
        return False
    return all(cell == str(number) for number, cell in enumerate(cells, int(cells[0])))


def _are_dice_rolls(cells: list[str]) -> bool:
    """Rolls of three dice or more, each once and in order."""
    rolls = [str(parse_count(cell)) for cell in cells]
    roll = re.compile(f"[1-6]{{{max(len(rolls[0]), 3)}}}")
    return len(rolls) > 1 and all(map(roll.fullmatch, rolls)) and rolls == sorted(set(rolls))
