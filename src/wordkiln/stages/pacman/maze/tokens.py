"""Source code as nested brackets of tokens, without its comments.

One pattern serves JavaScript, Python, C and their kin, since pasted code does not name its
language. It need only be right about literals and what stands next to them.
"""

import re
from dataclasses import dataclass, field

TOKEN = re.compile(
    r"""
      (?P<directive> \#(?:define|ifn?def|if|else|endif)\b )
    | (?P<comment> (?://|\#|```|(?<!\w)--[ ])[^\n]* | /\*.*?(?:\*/|\Z) )
    | R"\( (?P<raw> .*?) (?:\)"|\Z)
    | (?<!\\) (?P<prefix> [rbuLR@]?) (?:
          (?P<fence> \"\"\"|'''|`) (?P<long> .*?) (?:(?P=fence)|\Z)
        | (?P<quote> ["']) (?P<short> (?>(?:\\.|(?!(?P=quote))[^\\\n])*)) (?P=quote) )
    | (?P<word> -?\d[\w.]*+(?:(?<=[eE])[+-]\d+)? | \w+ )
    | [^\s\\]
    """,
    re.VERBOSE | re.DOTALL,
)
ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|[\n\\nrt\"'`])")
ESCAPED = {"n": "\n", "t": "\t", "r": "", "\n": ""}
OPENING, CLOSING = "([{", ")]}"
MAX_DEPTH = 100  # deeper brackets are a drawing, not code


@dataclass
class Token:
    kind: str  # "string", "word" for a name or a number, a mark, or an opening bracket
    text: str
    line: int  # from 1
    inside: list["Token"] = field(default_factory=list)

    @property
    def is_bracket(self) -> bool:
        return self.kind in OPENING


def tokens_of(code: str) -> list[Token]:
    levels: list[list[Token]] = [[]]
    line, counted_to = 1, 0
    for match in TOKEN.finditer(code):
        line += code.count("\n", counted_to, match.start())
        counted_to, text = match.start(), match[0]
        if match["comment"]:
            continue
        if match.lastgroup in ("raw", "long", "short"):
            body = match[match.lastgroup]
            is_raw = match["prefix"] in (None, "r", "R", "@")
            string = body if is_raw else ESCAPE.sub(_unescaped, body)
            levels[-1].append(Token("string", string, line + body.startswith("\\\n")))
        elif text in CLOSING and len(levels) > 1:
            levels.pop()
        else:
            levels[-1].append(token := Token("word" if match["word"] else text, text, line))
            if token.is_bracket:
                levels.append(token.inside)
            if len(levels) > MAX_DEPTH:
                return []
    return levels[0]


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if code[0] == "u" else ESCAPED.get(code, code)
