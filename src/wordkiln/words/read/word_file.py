"""Read a user's word list, whether it is lines, a table or JSON."""

import re
from pathlib import Path

from wordkiln.core.encoding import EncodingOption
from wordkiln.core.errors import UserError
from wordkiln.core.text import read_text
from wordkiln.words.read.columns import table_entries
from wordkiln.words.read.entry import Entry
from wordkiln.words.read.json_list import is_json, json_entries
from wordkiln.words.read.options import ReadOptions
from wordkiln.words.read.rows import DELIMITERS, split_rows

MAX_BYTES = 64 << 20
MAX_ENTRIES = 3_000_000
MAX_CELLS = 10_000_000

# Markdown's fences come along when a list is copied from a page or a chat.
FENCE_LINE = re.compile(r"^```\w*$", re.MULTILINE)
# A list from source code, such as `words = ['cat', 'dog'];`, which JSON's rules would refuse.
CODE_ARRAY = re.compile(r"\s*+(?:\w[\w ]{0,80}= ?)?\[(?=\s*['\"])(.*)\];?\s*", re.DOTALL)
COMMENT_LINE = re.compile(r"^[ \t]*(?:#|//).*", re.MULTILINE)


def read_entries(path: Path, options: ReadOptions | None = None) -> list[Entry]:
    """The file's entries as written, without its comments, blank lines and header."""
    options = options or ReadOptions()
    encoding = EncodingOption(options.encoding, options.example("encoding", "cp1250"))
    text = FENCE_LINE.sub("", read_text(path, MAX_BYTES, encoding))
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    as_json = is_json(COMMENT_LINE.sub("", text[:4096]), suffix)
    _check_size(text, as_json, path)
    if as_json:
        return json_entries(COMMENT_LINE.sub("", text), path)
    if array := CODE_ARRAY.fullmatch(text):
        text = "\n" * text.count("\n", 0, array.start(1)) + array[1]
    is_table = suffix in (".csv", ".tsv")
    return table_entries(split_rows(text, path, is_table), path, is_table)


def _check_size(text: str, as_json: bool, path: Path) -> None:
    """Counts separators, so that a huge list is refused before it fills the memory."""
    lines, cells = text.count("\n"), max(map(text.count, DELIMITERS))
    entries = cells if as_json else max(lines, cells // max(lines, 1))
    if entries > MAX_ENTRIES:
        raise UserError(
            f"{path}: is over the limit of {MAX_ENTRIES:,} entries. Use a shorter list."
        )
    if lines + cells > MAX_CELLS:
        raise UserError(
            f"{path}: is over the limit of {MAX_CELLS:,} cells. Keep only the words and counts."
        )
