"""Anki's export of notes as text, whose first lines say which columns are not fields of a card."""

import html
import re
from pathlib import Path

from wordkiln.words.read.body import MARKUP
from wordkiln.words.read.delimited import delimiter_of, rows_of
from wordkiln.words.read.table import RawTable, Row

HEAD = re.compile(r"\n*(?=#(?:separator|html):)(?:#[a-z ]+:.*\n)+")
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)


def read(text: str, suffix: str, path: Path) -> list[RawTable] | None:
    if not (head := HEAD.match(text)):
        return None
    settings = dict(line[1:].split(":", 1) for line in head[0].strip("\n").split("\n"))
    named = settings.get("separator") or "tab"
    separator = SEPARATORS.get(named.strip().lower(), named[0])
    if separator not in (body := text[head.end() :]):  # as when a spreadsheet has saved it again
        separator = delimiter_of(body, suffix) or separator
    others = {place.strip() for key, place in settings.items() if key.endswith(" column")}
    header = [f"{settings['columns']}\n"] if "columns" in settings else []
    blank = ["\n"] * (head[0].count("\n") - len(header))
    lines = [*blank, *header, *(f"{line}\n" for line in body.split("\n"))]
    rows = [
        Row(line, ["" if str(n) in others else _plain(cell) for n, cell in enumerate(cells, 1)])
        for line, cells in rows_of(lines, separator, path)
    ]
    return [RawTable(rows, bool(header))]


def _plain(field: str) -> str:
    text = MARKUP.sub(
        lambda m: html.unescape(m[0]) if m[0][0] == "&" else "", BREAK.sub(" ", field)
    )
    return " ".join(text.split())
