"""The arrays of strings in source code. A lexer finds them, and nothing is run."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.words.letters import has_letter
from wordkiln.words.read.json_list import COMMENT_LINE, tables_in
from wordkiln.words.read.table import RawTable, check_size

SUFFIX = re.compile(r"\.(c|h|cc|cpp|hpp|ino|cs|java|kt|swift|go|rs|dart|m?js|ts|py|lua)")
# Under any other name, the text must open as code does: `words = ["` or `['`.
OPENING = re.compile(r"""\s*+(?:\w[\w :*[\]]{0,120}=\s*[\[{]\s*['"]|\[\s*')""")
QUOTED = re.compile(r"""\w*(["'`])(.*)\1""", re.DOTALL)

Tokens = Iterator[tuple[str, str]]  # "literal", "name" or a punctuation mark, and its text


def read(text: str, suffix: str, path: Path) -> list[RawTable] | None:
    if not (SUFFIX.fullmatch(suffix) and re.search("[=[{]", text) and re.search("[\"'`]", text)):
        if not OPENING.match(COMMENT_LINE.sub("", text[:4096])):
            return None
        text, suffix = COMMENT_LINE.sub("", text), ".js"
    check_size(path, text.count(","), 0)
    variables: dict[str, Any] = {}
    try:
        outermost = [value for _, value in _items(_tokens(text, suffix), variables)]
    except (RecursionError, UnicodeError) as error:
        raise UserError(f"{path}: cannot be read as code ({error}). Use a plain list.") from None
    for values in (variables, {f"array {n}": value for n, value in enumerate(outermost, 1)}):
        arrays = {n: v for n, v in values.items() if not isinstance(v, str) and has_letter(str(v))}
        if arrays:
            return tables_in(arrays, path)
    return tables_in(list(variables.values()), path)  # on an Arduino, each word is a variable


def _tokens(text: str, suffix: str) -> Tokens:
    from pygments.lexers import get_lexer_for_filename
    from pygments.token import Comment, Number, String, is_token_subtype

    lexed = get_lexer_for_filename(f"words{suffix}").get_tokens(text)
    for is_string, run in groupby(lexed, lambda token: is_token_subtype(token[0], String)):
        if is_string:  # it comes in pieces: its quotes, its text and each escape
            quoted = QUOTED.fullmatch("".join(piece for _, piece in run))
            yield "literal", _unescaped(quoted[2]) if quoted else ""
            continue
        for kind, piece in run:
            if is_token_subtype(kind, Number):
                yield "literal", piece
            elif piece.isidentifier() and piece != "PROGMEM":
                yield "name", piece
            elif not is_token_subtype(kind, Comment):
                yield from ((mark, mark) for mark in re.findall(r"[][(){},;:=]", piece))


def _unescaped(text: str) -> str:
    if "\\" in text:
        text = codecs.decode(text.encode("latin-1", "backslashreplace"), "unicode_escape")
        with suppress(UnicodeError):  # C spells é as the bytes \xc3\xa9
            return text.encode("latin-1").decode()
    return text


def _items(tokens: Tokens, variables: dict[str, Any]) -> list[tuple[str, Any]]:
    """The values up to the closing bracket, each after its key, or "" if it has none.

    Each value that is assigned, and has a letter in it, also goes into `variables`.
    """
    items: list[tuple[str, Any]] = []
    latest = ""  # the last name or literal, which a `:` or `=` turns into a key
    key = variable = ""  # those of the next value
    for kind, text in tokens:
        match kind:
            case ")" | "]" | "}":
                break
            case "," | ";":
                key = variable = ""
            case "name" if text in ("default", "return"):  # what follows them counts as assigned
                latest = variable = text
            case "name":
                latest = text
            case ":":
                key = latest
                if items and items[-1][1] is latest:  # a key in quotes, taken for a value till now
                    items.pop()
            case "=":
                key = variable = key or latest  # in `words: list =`, the name is already the key
            case "literal" if text:
                items.append((key, text))
                if variable and has_letter(text):
                    variables[variable] = text
                latest, key, variable = text, "", ""
            case "(" | "[" | "{":
                if nested := _as_json(kind, _items(tokens, variables)):
                    items.append((key, nested))
                if variable and has_letter(str(nested)):  # unlike the size in `new char[5] {...}`
                    variables[variable], variable = nested, ""
    return items


def _as_json(bracket: str, items: list[tuple[str, Any]]) -> Any:
    if items and all(key for key, _ in items):
        return dict(items)
    values = [value for _, value in items]
    return values[0] if bracket == "(" and len(values) == 1 else values  # F("cat"), Set([...])
