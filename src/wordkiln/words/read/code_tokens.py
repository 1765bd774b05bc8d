"""Source code as the few kinds of token that lists are made of. Nothing is run."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

JOINT = "\x1f"  # stands where two strings are joined letter to letter, as if a comma were lost
DEFINE = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]", re.MULTILINE)
QUOTED = re.compile(r"""(\"{3}|'{3}|["'`])((?:\\.|[^\\])*?)\1""", re.DOTALL)
LEXED_AS = {".r": ".R", ".pl": ".pm"}  # Pygments takes these for Rebol and Prolog
MARK = re.compile(r"<-|[=!<>]=+|=>|::|\+=|[][(){},.;:=+]")


class Token(NamedTuple):
    kind: str  # "string", "number", "name" or a mark
    text: str
    line: int


def tokens_of(text: str, suffix: str) -> list[Token]:
    """With joined strings as one, and a `;` between statements even where the language has none."""
    tokens, starts_line = [Token(";", ";", 1)], True
    for token in _lexed(DEFINE.sub(r";\1 = ", text), suffix):
        if token.kind in ("\n", "."):
            starts_line = token.kind == "\n"
            continue
        if token.kind == "string" and [each.kind for each in tokens[-2:]] == ["string", "+"]:
            tokens.pop()
        if token.kind == tokens[-1].kind == "string":
            before = tokens.pop()
            joint = JOINT if before.text[-1:].isalpha() and token.text[:1].isalpha() else ""
            token = before._replace(text=before.text + joint + token.text)
        elif token.kind == "name" and starts_line and tokens[-1].kind not in "=+,([{":
            tokens.append(Token(";", ";", token.line))
        tokens.append(token)
        starts_line = False
    return [*tokens, Token(";", ";", tokens[-1].line)]


def _lexed(text: str, suffix: str) -> Iterator[Token]:
    from pygments.lexers import get_lexer_for_filename
    from pygments.token import Number, Operator, Punctuation, String

    def group(token: tuple[tuple[str, ...], str]) -> object:
        """A string comes in pieces, as does a mark such as `==`."""
        kind, piece = token
        is_mark = kind[:1] in (Operator, Punctuation) and not piece.isalpha()
        return String if kind[:2] == String else Operator if is_mark else kind[:2]

    line, lexer = 1, get_lexer_for_filename(f"words{LEXED_AS.get(suffix, suffix)}", stripnl=False)
    for kind, run in groupby(lexer.get_tokens(text), group):
        whole = "".join(piece for _, piece in run)
        if kind == String and whole.startswith("%w"):  # Ruby's array of bare words
            yield Token("string", whole[3:-1], line)
        elif kind == String:
            for string in [found[2] for found in QUOTED.finditer(whole)] or [whole.strip("[=]")]:
                yield Token("string", _unescaped(string), line)
        elif kind == Operator:
            yield from (Token(mark.replace("<-", "="), mark, line) for mark in MARK.findall(whole))
        elif kind == Number:
            digits = re.match(r"0x[\da-f]+|[\d.]*", whole.lower().replace("_", ""))
            number = digits[0] if digits else ""
            yield Token("number", str(int(number, 16)) if "x" in number else number, line)
        elif whole.lstrip("$@").isidentifier() and whole != "PROGMEM":
            yield Token("name", whole.lstrip("$@"), line)
        elif "\n" in whole:
            yield Token("\n", "\n", line)
        line += whole.count("\n")


def _unescaped(text: str) -> str:
    if "\\" in text:
        text = codecs.decode(text.encode("latin-1", "backslashreplace"), "unicode_escape")
        with suppress(UnicodeError):  # C spells é as the bytes \xc3\xa9
            return text.encode("latin-1").decode()
    return text
