"""Write JavaScript: literals, and the decoders' files joined into one module."""

import json
import re
import struct
from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from itertools import pairwise, product
from pathlib import Path

from wordkiln.core.bundle import package_data
from wordkiln.core.wording import counted
from wordkiln.library.codecs.emit import SIGNATURE

# Half of a pair cannot be saved as UTF-8, and "<" could end a <script> that holds the module.
UNSAFE = re.compile("[\ud800-\udfff]|<(?=/script|!--)", re.IGNORECASE)
IMPORT = re.compile(r'^import .* from "(.*)";\n', re.MULTILINE)
NOT_SHIPPED = re.compile(r"/\*\*.*?\*/ *|^ *//[^\n]*|^export |^import [^\n]*", re.M | re.DOTALL)
TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|\d[\w.]*|\w+|\.\.\.|\?\.|\+\+|--|\S')
OWN_NAME = re.compile(r"[a-z]\w*|[A-Z_]+")
FUSES = re.compile(r"\w\w|\+\+|--")
LETTERS = "etnrsoiaulcfhdpmgbvwykxjqz"
KEYWORDS = {
    *("break", "const", "continue", "do", "else", "false", "for", "function", "if", "in", "let"),
    *("new", "null", "of", "return", "true", "typeof", "undefined", "while", "yield"),
}


def banner(words: Sized, codec: str) -> str:
    return (
        f"{SIGNATURE}: {counted(len(words), 'word')} in the {codec} codec.\n"
        "   The code is under the MIT licence; the words keep their own. */\n"
    )


def code_units(text: str) -> str:
    """With each astral letter as its two surrogates."""
    data = text.encode("utf-16-le", "surrogatepass")
    return "".join(chr(unit) for (unit,) in struct.iter_unpack("<H", data))


def code_points(units: str) -> str:
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def string(units: str) -> str:
    literal = json.dumps(code_points(units), ensure_ascii=False)
    return UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", literal)


def strings(texts: Sequence[str]) -> str:
    if len(texts) == 1 or any(" " in text for text in texts):
        return f"[{','.join(map(string, texts))}]"
    return f'{string(" ".join(texts))}.split(" ")'


def numbers(values: Iterable[int]) -> str:
    return f"[{','.join(map(str, values))}]"


def decoder_text(names: Iterable[str]) -> str:
    """The named files and all that they import, in one scope, without comments."""
    texts: dict[Path, str] = {}

    def include(file: Path) -> None:
        text = file.read_text("utf-8")
        for name in IMPORT.findall(text):
            include((file.parent / name).resolve())
        texts.setdefault(file, text)

    for name in names:
        include(package_data("library/targets/js/decoders").resolve() / name)
    return NOT_SHIPPED.sub("", "".join(texts.values()))


def shortened(code: str, user: str) -> str:
    """The decoders with short names and few spaces. Any name that `user` mentions is kept.

    This is no general minifier. It relies on the decoders having no regular expressions, a
    semicolon after each statement, and names of built-in objects that look like `Math`.
    """
    tokens = TOKEN.findall(code)
    properties = {token for before, token in pairwise(tokens) if before in (".", "?.")}
    kept = {*KEYWORDS, *properties, *TOKEN.findall(user)}
    uses = Counter(token for token in tokens if OWN_NAME.fullmatch(token) and token not in kept)
    spellings = ("".join(letters) for size in (1, 2) for letters in product(LETTERS, repeat=size))
    free = (name for name in spellings if name not in kept)
    short = dict(zip((name for name, _ in uses.most_common()), free, strict=False))
    parts = [""]
    for token in (short.get(token, token) for token in tokens):
        parts.append(f" {token}" if FUSES.fullmatch(parts[-1][-1:] + token[0]) else token)
    return "".join(parts) + "\n"
