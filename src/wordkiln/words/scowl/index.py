"""Where SCOWL has a word, among all of its lists: names and abbreviations too."""

import re
from typing import NamedTuple

from wordkiln.words.letters import fold
from wordkiln.words.scowl.source import Scowl

ANY_LIST = re.compile(r"([a-z_0-9]+)-([a-z-]+)\.(\d\d)")
NOT_ASCII = re.compile(r"[^\0-\x7f]")


class ListName(NamedTuple):
    spelling: str
    kind: str
    size: int

    @classmethod
    def of(cls, name: str) -> "ListName":
        parts = ANY_LIST.fullmatch(name)
        assert parts, name
        return cls(parts[1], parts[2], int(parts[3]))


def first_lists(scowl: Scowl) -> dict[str, str]:
    """The smallest list that has each word. Words are in lower case, without their accents."""
    found: dict[str, str] = {}
    for name in sorted(scowl.lists, key=_precedence, reverse=True):
        text = "\n".join(scowl.lists[name]).lower()
        plain = NOT_ASCII.sub(lambda letter: fold(letter[0], ""), text)
        found.update(dict.fromkeys(plain.splitlines(), name))
    return found


def _precedence(name: str) -> tuple[int, bool, str]:
    """Australia's lists share most words with Britain's, which are the better known."""
    return ListName.of(name).size, "australian" in name, name
