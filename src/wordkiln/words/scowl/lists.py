"""Choose among SCOWL's lists."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from wordkiln.words.dictionary import Source
from wordkiln.words.read.entry import Entry
from wordkiln.words.tables import SCOWL_ENTRIES

# Each spelling's variant lists: 1 is as common as the main spelling, 2 accepted, 3 seldom used.
VARIANT_LISTS = {
    "american": "variant",
    "british": "british_variant",
    "british_z": "british_variant",
    "canadian": "canadian_variant",
    "australian": "australian_variant",
}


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
