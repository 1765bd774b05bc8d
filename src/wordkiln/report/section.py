"""What a stage gives the report, and how it reads the results to make that."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from wordkiln.core.stage import Caption
from wordkiln.core.tables import Table


@dataclass(frozen=True)
class Results:
    """The results of one dictionary or maze. Only `inputs`, files or folders, can be read."""

    root: Path
    name: str
    inputs: frozenset[Path]

    def link(self, file: Table | str) -> str:
        pattern = file if isinstance(file, str) else file.path
        return re.sub("NAME|MAZE", lambda _: self.name, pattern)

    def columns(self, table: Table, *names: str) -> dict[str, list[Any]]:
        return table.read(self._input(table), *names)

    def rows(self, table: Table) -> list[dict[str, Any]]:
        return table.read_rows(self._input(table))

    def text(self, file: str) -> str:
        return self._input(file).read_text(encoding="utf-8")

    def _input(self, file: Table | str) -> Path:
        path = self.root / self.link(file)
        if self.inputs.isdisjoint([path, *path.parents]):
            raise LookupError(f"{path} is not an input, so a change to it would go unseen")
        return path


@dataclass(frozen=True)
class Picture:
    """`kind` is its key in the stage's captions, and `source` the file that it was drawn from."""

    kind: str
    svg: str
    source: str


@dataclass(frozen=True)
class Listing:
    """A small table. Its first column names the rows."""

    title: str
    header: list[str]
    rows: list[list[str]]
    source: str
    note: str = ""


@dataclass(frozen=True)
class Group:
    """Pictures and tables that stand side by side."""

    pictures: list[Picture] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)
    title: str = ""
    text: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    headline: str  # a few words for the top of the page
    answer: str
    facts: dict[str, str]  # for summary.md
    groups: list[Group]
    files: list[str] = field(default_factory=list)
    lookup: str = ""  # a line for each word, for the page's search box

    def write(self, data: Path, figures: Path, captions: Mapping[str, Caption]) -> None:
        record = asdict(self) | {"captions": captions}
        data.write_text(json.dumps(record, ensure_ascii=False), encoding="utf-8")
        figures.mkdir()
        pictures = (picture for group in self.groups for picture in group.pictures)
        for number, picture in enumerate(pictures, 1):
            (figures / f"{number:03}-{picture.kind}.svg").write_text(picture.svg, encoding="utf-8")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
