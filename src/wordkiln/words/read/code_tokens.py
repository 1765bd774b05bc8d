"""Source code as nested brackets of tokens, without its comments, for word lists and for mazes.

One pattern serves every language, since pasted code does not name its own. It need only be right
about literals and what stands next to them.
"""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple


class Syntax(NamedTuple):
    skipped: str  # its comments, and whatever else may hold a stray quote or bracket
    raw: str = r'R"\((?P<raw>.*?)(?:\)"|\Z)'  # a form of string that is its own


SLASHES, HASH = r"//[^\n]*|/\*.*?(?:\*/|\Z)", r"\#[^\n]*"
REGEX = r"(?<=[=(,:~!&|])[ ]?/(?![/*])(?>(?:\\.|\[(?>(?:\\.|[^\]\n])*)\]|[^/\n]){1,300})/"
DIRECTIVE = r"\#if[ ]0\b.*?(?:\#e|\Z)|(?<![^\n])[ \t]*\#(?![ ]*define|if[ ]0\b)[^\n]*"
POD = r"(?<![^\n])=[a-z].*?(?:\n=(?:end|cut)|\Z)"  # Perl's and Ruby's long comments
HEREDOC = r"""<<[<~-]?['"]?(?P<tag>[A-Z]\w*)\b[^\n]*\n(?P<raw>.*?)\n\s*(?P=tag)\b"""
NO_DIRECTIVE = r"(?!\#(?:define|ifn?def|if|else|endif)\b)"
ANY_LANGUAGE = Syntax(rf"{SLASHES}|{NO_DIRECTIVE}{HASH}|(?:```|(?<!\w)--[ ])[^\n]*")
LANGUAGES = {
    "c h cc cpp hpp ino cs": Syntax(rf"{SLASHES}|{DIRECTIVE}"),
    "java kt scala swift go dart zig groovy fs pas": Syntax(SLASHES),
    "js mjs cjs jsx ts tsx": Syntax(rf"{SLASHES}|{REGEX}|(?<=\w)'(?=[stm]\b|re|ll|ve)"),  # JSX
    "rs": Syntax(rf"{SLASHES}|'\w++(?!')", r'\br(?P<tag>\#*)"(?P<raw>.*?)(?:"(?P=tag)|\Z)'),
    "py gd nim toml r jl ex exs": Syntax(HASH),
    "rb pl pm sh": Syntax(rf"(?<![${{])(?!\#\{{\S){HASH}|{POD}|{REGEX}", HEREDOC),
    "php": Syntax(rf"{SLASHES}|{HASH}", HEREDOC),
    "ps1": Syntax(rf"<\#.*?(?:\#>|\Z)|{HASH}|`", r"""@['"]\n(?P<raw>.*?)(?:\n['"]@|\Z)"""),
    "lua": Syntax(r"--(?:\[=*\[.*?(?:\]=*\]|\Z)|[^\n]*)", r"\[=*\[(?P<raw>.*?)(?:\]=*\]|\Z)"),
    "sql hs elm": Syntax(r"--[^\n]*|(?:/\*|\{-).*?(?:\*/|-\}|\Z)"),
    "vb bas": Syntax(r"'[^\n]*"),
    "asm s clj": Syntax(r";[^\n]*"),
}
BY_SUFFIX = {f".{name}": each for names, each in LANGUAGES.items() for name in names.split()}
BARE_WORDS = r"(?:[%~][wWi]|\bqw[ ]?)[(\[{/]"  # as in Ruby's %w[cat dog]
# A short string goes past its line only if it holds just words, so a lost quote spoils one line.
TOKEN = r"""
      (?P<skipped> {skipped} )
    | {raw}
    | {bare_words} (?P<bare> [^)\]}}/]*+) .
    | (?<!\\) (?P<prefix> [rbuLR@]?) (?:
          (?P<fence> \"\"\"|'''|`)
          (?P<long> (?>(?:[\w\s]++|\\.|\$\{{[^{{}}\n]*\}}|(?!(?P=fence)).)*)) (?P=fence)?
        | (?P<quote> ["'])
          (?P<short> (?>(?:[\w ,]++|\\.|(?!(?P=quote))[^\\\n])*)
                   | [\s\\]*+[^\W\d][\w\s,\\-]*+(?!.\w) ) (?P=quote) )
    | (?P<word> -?\d[\w.]*+(?:(?<=[eE])[+-]\d+)? | \w+ )
    | \#[ ]*define | <[-<] | [=!<>]=+ | => | :: | \+= | [^\s\\]
"""
ESCAPE = re.compile(
    r"""(?:\\x\w\w|\\[0-3]?[0-7]{1,2})+|\\(?:u\{(\w+)\}|u\w{4}|U\w{8}|N\{[\w -]+\}|[\n\\nrt"'`])""",
    re.ASCII,
)
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")
MAX_DEPTH = 100  # deeper brackets are a drawing, not code


@dataclass(slots=True)
class Token:
    kind: str  # "string", "word" for a name or a number, a mark, or an opening bracket
    text: str
    line: int  # from 1
    starts_line: bool = False
    inside: list["Token"] = field(default_factory=list)
    is_closed: bool = False

    @property
    def is_bracket(self) -> bool:
        return self.kind in OPENING


def tokens_of(code: str, syntax: Syntax = ANY_LANGUAGE) -> list[Token]:
    pattern = TOKEN.format(bare_words=BARE_WORDS, **syntax._asdict())
    brackets = [Token("{", "", 1)]  # those that are open, in one for the whole
    line, counted_to, last_end = 1, 0, 0
    for match in re.finditer(pattern, code, re.VERBOSE | re.DOTALL):
        if (kind := match.lastgroup) == "skipped":
            continue
        line += code.count("\n", counted_to, match.start())
        token = Token(kind or match[0], match[0], line, "\n" in code[last_end : match.start()])
        counted_to, last_end = match.span()
        if token.kind in CLOSING and len(brackets) > 1:
            brackets.pop().is_closed = True
            continue
        brackets[-1].inside.append(token)
        if token.is_bracket:
            brackets.append(token)
            if len(brackets) > MAX_DEPTH:
                return []
        elif kind == "bare":
            token.kind, token.is_closed = "[", True
            lines = enumerate(match[kind].split("\n"), line)
            token.inside = [Token("string", word, n) for n, text in lines for word in text.split()]
        elif kind in ("raw", "long", "short"):
            is_raw = match["prefix"] in (None, "r", "R", "@")
            token.kind, token.line = "string", line + match[kind].startswith("\\\n")
            token.text = match[kind] if is_raw else ESCAPE.sub(_unescaped, match[kind])
    return brackets[0].inside


def _unescaped(escape: re.Match[str]) -> str:
    text = f"\\U{escape[1]:0>8}" if escape[1] else escape[0].replace("\\`", "`").replace("\\r", "")
    with suppress(UnicodeError):
        text = codecs.decode(text, "unicode_escape")
        text = text.encode("latin-1").decode()  # C spells é as the bytes \xc3\xa9
    return text
