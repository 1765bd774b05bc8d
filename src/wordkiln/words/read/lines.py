"""Plain text: a word on each line, perhaps with a bullet, a count or a definition."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.words.letters import has_letter
from wordkiln.words.read import columns
from wordkiln.words.read.columns import ALL, ARTICLES, COUNT_NAMES, WORD_NAMES, best_columns
from wordkiln.words.read.entry import NUMBER, ReadOptions
from wordkiln.words.read.table import SAMPLE, TABLE_SUFFIXES, RawTable, Row, mostly

COMMENT = re.compile(r'^\s*"?#(?![,;\t|]).*|\s#(?!N/A).*')
NUMBERING = r"\(?\d+[.)]|\(?[a-z]\)|\d+(?:-\d+)+"
BULLET = re.compile(
    rf"^(?:(?:[-*] )?\[[ xX]\]|[-–—*+>•·◦▪●○☐□✓]|{NUMBERING})\s+|^\d+[.)](?=[^\W\d]{{2}})"
)
NUMBERED_ACROSS = re.compile(r"(?:\d+[.)] *[^\W\d]+,?(?:\s+|$)){2,}")  # 1. cat 2. dog
UNDERLINE = r"\n(?:-{3,}|={3,})$"
# A heading that is underlined, where not every line is, or that stands in square brackets.
MARKED_HEADING = re.compile(
    rf"(?:\A|(?<=\n\n))[^a-z\n].*{UNDERLINE}(?!\n.+{UNDERLINE})|^\[[\w ]+\]$", re.MULTILINE
)
MOST_LABELS = 5  # such as Word, Hint and Level
GROUP = re.compile(r"[^\W\d]+(?:, *[^\W\d]+)+\.?")  # after "Pets:"
SPACED_GROUP = re.compile(r"[^\W\d]+(?: +[^\W\d]+){2,}")
WORD_FIRST = re.compile(rf"([^\t;,|]*?[^\s,;:|]):?[ \t,;:]+({NUMBER.pattern})")
NUMBER_FIRST = re.compile(r"([0-9]+)[ \t,;:]+([^\t;,|]+)")
COUNTED = (WORD_FIRST, NUMBER_FIRST)
# "acorn: a nut", "acorn - a nut", "acorn (n.) a nut", or "ACORN a nut".
DEFINED = re.compile(r"([^\s;,|]+?(?: [^\s;,|]+?){0,2}?)(?:: +| *= *| +[-–—] +| +(?=[(\[]))(\S.*)")
CAPITALS_DEFINED = re.compile(r"([^\s;,|]{2,}) +(\S+).*")
HEADING = re.compile(r"([^\W\d]+(?: [^\W\d]+)*)(?: (\d{1,2}):?|:)")
SEVERAL = re.compile(r"[^\W\d][\w'’-]*(?: ?[,;|\t] *[^\W\d][\w'’-]*)+")


def read(text: str, suffix: str, path: Path, options: ReadOptions) -> list[RawTable]:
    rows = list(_lines(text))
    if all(row.cells[0].isalpha() for row in rows):  # as in most long lists
        return [RawTable(rows, suffix in TABLE_SUFFIXES)]
    rows = _without_headings(rows, path)
    sample = [row.cells[0] for row in rows[:SAMPLE]]
    are_spaced = not options.wanted.isdigit() and _are_spaced_groups(sample)
    are_labelled = _are_labelled(sample)
    if are_spaced and options.phrases and not are_labelled and options.wanted != "left":
        raise UserError(
            f"{path}, line {rows[0].line}: each label may be followed by several words, a phrase "
            "or a definition. Put commas between the words, or each phrase alone on a line, "
            f"or take the labels: {options.example('column', 'left')}"
        )
    if are_spaced or are_labelled:
        mark = "," if rows[1:] or "," in sample[0] else " "
        right_mark = "[ ,]" if are_spaced and not options.phrases else mark
        sides = [_side(rows, "left", 1, mark), _side(rows, "right", 2, right_mark)]
        are_words = mostly(lambda row: columns.is_wordlike(row.cells[0]), sides[0].rows)
        if not options.wanted and (are_words or are_spaced or len(rows) == 1):
            raise UserError(
                f"{path}, line {rows[0].line}: the words may be on either side of each line. "
                f"Take the left, or the right: {options.example('column', 'right')}"
            )
        return sides
    forms = sorted(COUNTED, key=lambda form: -sum(bool(_counted(line, form)) for line in sample))
    has_definitions = mostly(headword, sample)
    split = [
        Row(row.line, _cells(part, forms, has_definitions))
        for row in rows
        for part in _parts(row, path, options)
    ]
    phrases = [row for row in split if " " in row.cell(forms[0] is NUMBER_FIRST)]
    most = len(rows) if options.wanted else len(rows) + 1
    has_columns = 2 * len(phrases) > most or len(phrases) == len(rows) > 0
    if has_columns and (options.wanted or not options.phrases):
        split = _split_at_spaces(phrases, rows, path, options)
    return [RawTable(split, suffix in TABLE_SUFFIXES)]


def _are_labelled(lines: list[str]) -> bool:
    """Whether the words may be on the right: in groups, or after labels that hardly vary."""
    found = [each for each in map(DEFINED.fullmatch, lines) if each and has_letter(each[2])]
    if len({each[1] for each in found}) > min(MOST_LABELS, max(len(found) // 2, 1)):
        found = [each for each in found if GROUP.fullmatch(each[2])]
    return 2 * len(found) > len(lines)


def _are_spaced_groups(lines: list[str]) -> bool:
    """As in "Monday: cat dog hen". Definitions have small words, and no number in their label."""
    found = [each for each in map(DEFINED.fullmatch, lines) if each and has_letter(each[1])]
    words = (word for each in found if not HEADING.fullmatch(each[1]) for word in each[2].split())
    are_definitions = any(len(word) < 3 or ARTICLES.fullmatch(word) for word in words)
    groups = [each for each in found if SPACED_GROUP.fullmatch(each[2])]
    return not are_definitions and 2 * len(groups) > len(lines)


def _side(rows: list[Row], name: str, group: int, mark: str) -> RawTable:
    texts = ((n, found[group] if (found := DEFINED.fullmatch(x)) else x) for n, (x,) in rows)
    words = [Row(n, [bare(x.strip("[]. "))]) for n, text in texts for x in re.split(mark, text)]
    return RawTable(words, name=name)


def _without_headings(rows: list[Row], path: Path) -> list[Row]:
    """Such as "Week 1" or "Birds:", among words that have no counts."""
    others = (row.cells[0] for row in rows[:SAMPLE] if not HEADING.fullmatch(row.cells[0]))
    if any(_counted(line, WORD_FIRST) for line in others):
        return rows
    found = {row.line: match for row in rows if (match := HEADING.fullmatch(row.cells[0]))}
    rest = [row for row in rows if row.line not in found]
    if len(found) > len(rest):
        return rows
    labels = Counter(match[1] for match in found.values())
    is_lower = all(row.cells[0].islower() for row in rest[:SAMPLE])
    for line, match in list(found.items()):
        is_capitalised = match[1][0].isupper() and not match[1].isupper()
        if labels[match[1]] > 1 or not match[2] or (is_capitalised and is_lower):
            continue
        if is_capitalised:
            raise UserError(
                f"{path}, line {line}: {match[0][:40]!r} may be a heading, or a word and its "
                "count. Start a heading with #, or put a comma before a count."
            )
        del found[line]
    return [row for row in rows if row.line not in found]


def _parts(row: Row, path: Path, options: ReadOptions) -> list[str]:
    """Refuses a line such as "pear, plum" among single words, unless all are asked for."""
    if not SEVERAL.fullmatch(line := row.cells[0]):
        return [line]
    if options.wanted != ALL:
        raise UserError(
            f"{path}, line {row.line}: {line[:40]!r} may be several words, or a word and a note. "
            f"Start a note with #, or take them all: {options.example('column', ALL)}"
        )
    return [part.strip() for part in re.split("[,;|\t]", line)]


def _split_at_spaces(
    phrases: list[Row], rows: list[Row], path: Path, options: ReadOptions
) -> list[Row]:
    split = [
        Row(line, [bare(cell.rstrip(",")) for cell in whole.split()]) for line, (whole,) in rows
    ]
    best = columns.likeliest_column(columns.survey_of(split[:SAMPLE]).texts)
    has_articles = best > 0 and mostly(lambda row: ARTICLES.fullmatch(row.cell(best - 1)), split)
    column = str(best + 1) if rows[1:] or has_articles else ALL
    if not options.wanted:
        whole = " To keep each line whole, set phrases: true." if options.phrases is False else ""
        raise UserError(
            f"{path}, line {phrases[0].line}: most lines hold several words.{whole} Put one word "
            f"on each line, or take one column of them, or all: {options.example('column', column)}"
        )
    if has_articles and options.wanted == column:  # a word with no article stands a place sooner
        for row in (row for row in split if not ARTICLES.fullmatch(row.cell(best - 1))):
            row.cells.insert(best - 1, "")
    return split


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
    if cell[:2] == cell[-2:] == "**" and cell[2:-2].isalpha():  # Markdown's bold
        return cell[2:-2]
    is_quoted = len(cell) >= 2 and cell[0] + cell[-1] in ('""', "''", "“”", "‘’", "``")
    return cell[1:-1].strip() if is_quoted else cell


def _lines(text: str) -> Iterator[Row]:
    if re.search(r"---|===|\]", text):  # which is far quicker to rule out
        text = MARKED_HEADING.sub(lambda heading: "\n" * heading[0].count("\n"), text)
    for number, line in enumerate(text.split("\n"), 1):
        if not line.isalpha():
            if NUMBERED_ACROSS.fullmatch(line.strip()):
                yield from (Row(number, [word]) for word in re.findall(r"[^\W\d]+", line))
                continue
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
