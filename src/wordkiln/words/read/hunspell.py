"""A Hunspell dictionary: the number of stems, then a line for each, such as `badger/MS po:noun`."""

import re
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.words.read.table import RawTable, Row

COUNT_LINE = re.compile(r"(?:\s*+#.*\n)*+\s*+\d+(?:[ \t]*|[ \t]+[#\d].*)\n")
FLAGGED = re.compile(r"^[^\s/,;]+(?:/\S|\s\w\w:\w)", re.MULTILINE)
AFTER_STEM = re.compile(r"(?:(?<!\\)/|\t|^#|^ |\s#| \w\w:).*")  # an indented line is a comment


def read(text: str, suffix: str, path: Path) -> list[RawTable] | None:
    """Other programs call a plain list .dic, and a download has no suffix, so the text decides."""
    count, flagged = COUNT_LINE.match(text), len(FLAGGED.findall(text, 0, 100_000))
    is_bare = count and not re.search("[ ,;]", text)
    is_dic = suffix == ".dic" and (is_bare or 10 * flagged > text.count("\n", 0, 100_000))
    if not (is_dic or (count and flagged)):
        return None
    if flagged:
        log.warning(
            "%s: is a Hunspell dictionary, and its affixes are not expanded: only the stems are "
            "read. For plurals and other forms, expand it with Hunspell's unmunch.",
            path,
        )
    start = count.end() if count else 0
    stems = (AFTER_STEM.sub("", line).strip() for line in text[start:].split("\n"))
    numbered = enumerate(stems, text.count("\n", 0, start) + 1)
    return [RawTable([Row(line, [stem.replace("\\/", "/")]) for line, stem in numbered if stem])]
