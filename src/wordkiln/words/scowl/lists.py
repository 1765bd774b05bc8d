"""Choose among SCOWL's lists, and find the first that has a word."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from wordkiln.words.dictionary import Source
from wordkiln.words.letters import fold
from wordkiln.words.read.entry import Entry
from wordkiln.words.scowl.source import Scowl
from wordkiln.words.tables import SCOWL_ENTRIES

# Each spelling's variant lists: 1 is as common as the main spelling, 2 accepted, 3 seldom used.
VARIANT_LISTS = {
    "american": "variant",
    "british": "british_variant",
    "british_z": "british_variant",
    "canadian": "canadian_variant",
    "australian": "australian_variant",
}
ANY_LIST = re.compile(r"([a-z_0-9]+)-([a-z-]+)\.(\d\d)")
NOT_ASCII = re.compile(r"[^\0-\x7f]")


def list_names(spellings: Sequence[str], variants: int) -> set[str]:
    names = {"english", *spellings}
    for level in range(1, min(variants, 2) + 1):
        names |= {f"{VARIANT_LISTS[spelling]}_{level}" for spelling in spellings}
    return names | {"variant_3"} if variants >= 3 else names


def scowl_sources(
    entries: Path, size: int, spellings: Sequence[str], variants: int = 0
) -> Iterator[Source]:
    """The chosen lists of a `scowl/entries.parquet` up to `size`, smallest size first."""
    wanted = list_names(spellings, variants)
    columns = SCOWL_ENTRIES.read(entries, "scowl_size", "list", "line", "entry")
    rows = sorted(
        row for row in zip(*columns.values(), strict=True) if row[0] <= size and row[1] in wanted
    )
    for (list_size, name), group in groupby(rows, key=lambda row: row[:2]):
        if listed := [Entry(text, line, scowl_size=list_size) for *_, line, text in group if text]:
            yield Source(f"{name}-words.{list_size}", listed)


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
