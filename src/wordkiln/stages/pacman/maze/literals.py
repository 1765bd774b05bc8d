"""Everything in a program that is written as rows: its arrays and its strings. Nothing is run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from wordkiln.stages.pacman.maze.notation import Cells, Row, plain_cell
from wordkiln.words.read.code_tokens import Token, tokens_of

# The patterns match the shape of some tokens: `"` for a string, `w` for a word, and each mark.
JOINED_STRINGS = re.compile(r'"(?>(?:(?:\+|\.\.?)?")*)')
# As in `list("#.#")`, `new int[] {1, 0}` and `"#.#".split("")`.
WRAPPED = re.compile(r'(?:[w.!]|\[(?=\{))*(?P<value>["(\[{])(?P<calls>(?:\.w\()*)')
CONVERSIONS = {"split", "toCharArray", "ToCharArray", "to_string", "chars", "collect", "toList"}
PLACEHOLDER = re.compile(r"\{[^{}]*\}")  # as in an f-string or a template
OPERATORS = ("+", "*")
EXTENSIONS = ("concat", "repeat")


@dataclass(frozen=True)
class Literal:
    rows: list[Row]
    gap: int | None = None  # a line at which the program works out a part of it
    is_text: bool = False  # lines in a string, which may have captions as a file may


def literals_in(code: str) -> list[Literal]:
    """Rows that have a statement each, as in `maze.push("#.#")`, are joined into one."""
    literals: list[Literal] = []
    is_open = False
    for literal in _search(tokens_of(code)):
        is_single = len(literal.rows) == 1 and literal.gap is None
        if is_open and is_single and _follows(literal.rows[0], literals[-1].rows[-1]):
            literals[-1].rows.extend(literal.rows)
        elif literal.rows:
            literals.append(literal)
            is_open = is_single
    return literals


def _follows(row: Row, last: Row) -> bool:
    return row.number == last.number + 1 and len(row.cells) == len(last.cells)


def _search(tokens: list[Token]) -> Iterator[Literal]:
    for found in re.finditer(rf"{JOINED_STRINGS.pattern}|[(\[{{]", _shape(tokens)):
        first = tokens[found.start()]
        gap = _gap_beside(tokens, *found.span())
        if not first.is_bracket:
            yield _text(tokens[found.start() : found.end()], gap)
        elif array := _array(first, gap):
            yield array
            for item in _items(first):
                if not _rows_of(item):
                    yield from _search(item)
        else:
            yield from _search(first.inside)


def _shape(tokens: list[Token]) -> str:
    return "".join({"string": '"', "word": "w", '"': "?"}.get(t.kind, t.kind[0]) for t in tokens)


def _gap_beside(tokens: list[Token], start: int, end: int) -> int | None:
    """The line of an operator that adds to the value of these tokens."""
    before, after = tokens[max(start - 1, 0) : start], tokens[end : end + 2]
    lines = [token.line for token in before + after[:1] if token.kind in OPERATORS]
    lines += [token.line for token in after[1:] if token.text in EXTENSIONS]
    return min(lines, default=None)


def _text(tokens: list[Token], gap: int | None) -> Literal:
    """Joined strings. If none has a line end, each is a row."""
    pieces = [token for token in tokens if token.kind == "string" and token.text]
    if not any("\n" in piece.text for piece in pieces):
        uneven = (piece.line for piece in pieces if len(piece.text) != len(pieces[0].text))
        return Literal([Row(p.line, p.text) for p in pieces], gap or next(uneven, None))
    starts: list[int] = []
    is_at_start = True
    for piece in pieces:
        ends = piece.text.removesuffix("\n").count("\n")
        starts += range(piece.line + (not is_at_start), piece.line + ends + 1)
        is_at_start = piece.text.endswith("\n")
    lines = "".join(piece.text for piece in pieces).removesuffix("\n").split("\n")
    rows = [Row(*row) for row in zip(starts, lines, strict=True)]
    filled_in = (row.number for row in rows if PLACEHOLDER.search(str(row.cells)))
    return Literal(rows, gap or next(filled_in, None), is_text=True)


def _array(bracket: Token, gap: int | None) -> Literal | None:
    items = _items(bracket)
    marks = ":=;" if bracket.kind == "{" else ":="  # of a record, or of statements
    if len(items) < 2 or any(token.kind in marks for token in bracket.inside):
        return None
    if all(map(_is_cell, items)):  # a flat array, which has a line for each row
        lines = groupby(items, lambda item: item[0].line)
        rows = [Row(line, _cells(list(cells))) for line, cells in lines]
        uneven = (row.number for row in rows if len(row.cells) != len(rows[0].cells))
        return Literal(rows, gap or next(uneven, None))
    pieces = [_rows_of(item) for item in items]
    if sum(map(bool, pieces)) < (2 if bracket.kind == "(" else 1):  # `(` may begin a call
        return None
    width = max((len(each[0].cells) for each in pieces if len(each) == 1), default=0)
    computed = (item[0].line for item, each in zip(items, pieces, strict=True) if not each)
    rows = [row for each in pieces for row in _joined(each, width)]
    return Literal(rows, gap or next(computed, None))


def _joined(pieces: list[Row], width: int) -> list[Row]:
    """Strings that are too long for one row have only lost the comma between them."""
    if len(pieces) < 2 or sum(len(piece.cells) for piece in pieces) > width > 0:
        return pieces
    return [Row(pieces[0].number, "".join(cell for piece in pieces for cell in piece.cells))]


def _items(bracket: Token) -> list[list[Token]]:
    """What its commas part, or its spaces, as when NumPy prints an array."""
    items: list[list[Token]] = []
    for is_comma, run in groupby(bracket.inside, lambda token: token.kind in (",", ";")):
        item = list(run)
        if all(_is_cell([token]) for token in item) or all(token.is_bracket for token in item):
            items += [[token] for token in item]
        elif not is_comma:
            items.append(item)
    return items


def _rows_of(item: list[Token]) -> list[Row]:
    """The item as a row, in one piece or several. There is none unless it is written out."""
    shape = _shape(item)
    if JOINED_STRINGS.fullmatch(shape):
        rows = [Row(t.line, t.text.removesuffix("\n")) for t in item if t.kind == "string"]
        return [] if any("\n" in row.cells for row in rows) else rows
    wrapped = WRAPPED.fullmatch(shape)
    if not wrapped or {call.text for call in item[wrapped.end("value") + 1 :: 3]} - CONVERSIONS:
        return []
    value = item[wrapped.start("value")]
    if not value.is_bracket:
        return _rows_of([value])
    items = _items(value)
    if len(items) == 1:
        return _rows_of(items[0])
    is_call = value.kind == "(" and len(item) > 1 and item[0].text not in ("listOf", "arrayOf")
    is_row = items and not is_call and all(map(_is_cell, items))
    return [Row(value.line, _cells(items))] if is_row else []


def _is_cell(item: list[Token]) -> bool:
    """Whether it is a number, a name or one character."""
    first = item[0]
    is_character = first.kind == "string" and len(first.text) <= 1
    return len(item) == 1 and (first.kind == "word" or is_character)


def _cells(items: list[list[Token]]) -> Cells:
    return [plain_cell(item[0].text) for item in items]
