"""What a stage gives the report, and how it reads the results to make that."""

import base64
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from wordkiln.core.stage import Caption
from wordkiln.core.tables import Columns, Row, Table
from wordkiln.core.wording import capitalised

Sources = str | list[str]
"""Every result that a figure was drawn from, as paths under results/."""
Terms = dict[str, str]
"""Each term with a sentence that explains it. The page gives that once, where it first stands."""

MEANINGS = {
    "B": "Bytes. One byte holds a plain letter.",
    "codec": "A way to pack a word list so that a program can search it without unpacking it all.",
    "decoder": "The code that reads the packed words. It takes room too.",
    "flash": "The chip's lasting memory, which holds the program and its words.",
    "RAM": "The working memory that a program uses while it runs.",
    "lookup": "One call that fetches a word by its number, or tests whether a word is listed.",
    "bootloader": "The program that takes uploads over USB. It keeps part of the flash for itself.",
}
"""Of the terms that several sections use."""


def terms(*names: str) -> Terms:
    return {capitalised(name): MEANINGS[name] for name in names}


@dataclass(frozen=True)
class Link:
    """A button that opens a result, or with no `path`, a place in the page.

    With `content`, in base64, the page itself holds the file.
    """

    label: str
    path: str
    note: str = ""
    commands: list[str] = field(default_factory=list)  # alternatives, which end the note
    content: str | None = None
    fragment: str = ""  # what follows # in its address


@dataclass(frozen=True)
class Results:
    """The results of one dictionary or maze. Only `inputs`, files or folders, can be read."""

    root: Path
    name: str
    inputs: frozenset[Path]

    def link(self, file: Table | str) -> str:
        pattern = file if isinstance(file, str) else file.path
        return re.sub("NAME|MAZE", lambda _: self.name, pattern)

    def columns(self, table: Table, *names: str) -> Columns:
        return table.read(self._input(table), *names)

    def rows(self, table: Table) -> list[Row]:
        return table.read_rows(self._input(table))

    def text(self, file: str) -> str:
        return self._input(file).read_text(encoding="utf-8")

    def download(self, file: str, note: str) -> Link:
        content = base64.b64encode(self._input(file).read_bytes()).decode()
        return Link(f"Download {Path(file).name}", self.link(file), note, content=content)

    def _input(self, file: Table | str) -> Path:
        path = self.root / self.link(file)
        if self.inputs.isdisjoint([path, *path.parents]):
            raise LookupError(f"{path} is not an input, so a change to it would go unseen")
        return path


@dataclass(frozen=True)
class Picture:
    """`kind` is its key in the stage's captions. `alt` says what it shows, with its figures."""

    kind: str
    svg: str
    sources: Sources
    alt: str = ""
    terms: Terms = field(default_factory=dict)


@dataclass(frozen=True)
class Listing:
    """A small table. Its first column names the rows."""

    title: str
    header: list[str]
    rows: list[list[str]]
    sources: Sources
    note: str = ""
    terms: Terms = field(default_factory=dict)


@dataclass(frozen=True)
class Widget:
    """A card with markup and behaviour of its own, from web/report/NAME.html, .css and .js.

    The template gets `values` and `pictures`. The module's `start(card, data)` gets `data`.
    """

    name: str
    title: str
    sources: Sources
    values: dict[str, Any] = field(default_factory=dict)
    data: Any = None
    pictures: list[Picture] = field(default_factory=list)
    note: str = ""
    terms: Terms = field(default_factory=dict)
    wide: bool = True  # a row to itself


@dataclass(frozen=True)
class Group:
    """Cards that stand side by side: widgets, then pictures, then tables."""

    pictures: list[Picture] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)
    title: str = ""
    text: str = ""
    widgets: list[Widget] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    terms: Terms = field(default_factory=dict)


@dataclass(frozen=True)
class Section:
    title: str
    headline: str  # a few words for the top of the page
    answer: str
    facts: dict[str, str]  # for summary.md
    groups: list[Group]
    files: list[str] = field(default_factory=list)
    lookup: dict[str, Any] = field(default_factory=dict)  # data for any widget, held once a key
    links: list[Link] = field(default_factory=list)
    terms: Terms = field(default_factory=dict)

    def record(self, captions: Mapping[str, Caption]) -> dict[str, Any]:
        """What `index_page` takes."""
        return asdict(self) | {"captions": captions}

    def write(self, data: Path, figures: Path, captions: Mapping[str, Caption]) -> None:
        data.write_text(json.dumps(self.record(captions), ensure_ascii=False), encoding="utf-8")
        figures.mkdir()
        for number, picture in enumerate(self._pictures(), 1):
            (figures / f"{number:03}-{picture.kind}.svg").write_text(picture.svg, encoding="utf-8")

    def _pictures(self) -> Iterator[Picture]:
        for group in self.groups:
            for widget in group.widgets:
                yield from widget.pictures
            yield from group.pictures
