"""A list whose words are numbered, so that no line may be changed or left out."""

import re
from itertools import pairwise
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.words.read.entry import Entry, ReadOptions
from wordkiln.words.read.table import TABLE_SUFFIXES

OPENING_COMMENT = re.compile(r"\A(?:#.*\n)*# .*\n(?:#+\n)*")
COMMENT = re.compile(r"^[ \t]*#+[ \t]+\S.*", re.MULTILINE)
NUMBERED = re.compile(r"\d+(?:-\d+)*[.)]?[ \t]+(\S+)")  # by its dice rolls, or its place
LONG_CELL = re.compile(r'(?<=[\t,;|])"[^"\n]*+\n(?>(?:[^"]++|"")*)"')


def verbatim(text: str, suffix: str, path: Path, options: ReadOptions) -> list[Entry] | None:
    """The entries of a list with one on each line, perhaps numbered. None for any other form."""
    lines = _lines(text)
    numbered = [NUMBERED.fullmatch(line) for line in lines.values()]
    if all(numbered) and options.wanted in ("", "2", "b"):
        return [Entry(found[1], n) for n, found in zip(lines, numbered, strict=True) if found]
    rows = sum(bool(re.search(r"\w.*[,;|]|\S\s+\S", line)) for line in lines.values())
    if suffix in (*TABLE_SUFFIXES, ".dic") or 2 * rows > len(lines):
        return None
    for number, line in lines.items():
        if line.startswith("#") and not options.wanted:
            raise UserError(
                f"{path}, line {number}: {line[:40]!r} may be a comment or a word. Start a comment "
                f"with # and a space, or keep such lines: {options.example('column', '1')}"
            )
    if options.wanted not in ("", "1", "a", "all"):
        return None
    return [Entry(re.sub(r"(?<=\S)[ \t]+# .*", "", line), n) for n, line in lines.items()]


def check_nothing_lost(entries: list[Entry], text: str, path: Path) -> None:
    """Of a table: each row under its header must give a word, and that as it is written."""
    lines = _lines(LONG_CELL.sub(lambda cell: "\n" * cell[0].count("\n"), text))
    words = {entry.line: entry.text for entry in entries}
    first = min(words, default=0)
    marks = "".join(set("\t,;|") & set(lines.get(first, "")))
    for number, line in lines.items():
        word = words.get(number)
        is_dice_roll = word and word.isdigit() and re.match(rf"{word}\s+#", line)
        if word is None:
            is_header = number < first and re.search(r"[^\W_]", line) and line[0] != "#"
            if is_header or (marks and not line.strip(marks + " :-")):
                continue
        elif _is_a_cell(word, line) and not is_dice_roll:
            continue
        raise UserError(
            f"{path}, line {number}: {line[:40]!r} would give "
            f"{repr(word[:40]) if word else 'no word'}, and an exact list changes nothing. "
            "Put the words alone in a .txt file, one on each line."
        )


def _is_a_cell(word: str, line: str) -> bool:
    """Whether it stands whole between a row's marks, or in a spreadsheet's quotes."""
    if line == word or '"' + word.replace('"', '""') + '"' in line:
        return True
    return any(
        not (before[-1:] + after[:1]).strip(" \t,;|:=")
        for before, after in pairwise(line.split(word))
    )


def _lines(text: str) -> dict[int, str]:
    """By their numbers, without blank lines and what can only be comments."""
    text = OPENING_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    lines = enumerate(COMMENT.sub("", text).split("\n"), 1)
    return {number: line for number, line in lines if line.strip(" \t")}
