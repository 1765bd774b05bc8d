"""Parquet result tables, declared once with a type and a description for every column."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from wordkiln.core.errors import UserError

Row = dict[str, Any]
Columns = dict[str, list[Any]]


def column(name: str, kind: pa.DataType, description: str, *, nullable: bool = False) -> pa.Field:
    return pa.field(name, kind, nullable=nullable, metadata={"description": description})


@dataclass(frozen=True)
class Table:
    """A result file. `path` is where the pipeline puts it under `results/`, as the manual says."""

    path: str
    description: str
    columns: list[pa.Field]
    added: tuple[str, ...] = ()
    """The columns that it has gained since its first release, which a stored file may lack."""

    @property
    def schema(self) -> pa.Schema:
        return pa.schema(self.columns, metadata={"description": self.description})

    def write(self, path: Path, columns: Mapping[str, Any]) -> None:
        """Write one list or array for each declared column, in the order of rows given."""
        if set(columns) != set(self.schema.names):
            raise ValueError(f"{self.path} has columns {self.schema.names}, not {list(columns)}")
        pq.write_table(pa.table(dict(columns), schema=self.schema), path, compression="zstd")

    def write_rows(self, path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
        rows = list(rows)
        self.write(path, {name: [row[name] for row in rows] for name in self.schema.names})

    def read(self, path: Path, *names: str) -> Columns:
        """The named columns, or all, as lists. An `added` one that the file lacks is null."""
        wanted = names or self.schema.names
        with pq.ParquetFile(path) as file:
            found = file.read(list(wanted)).to_pydict()
            nulls = [None] * file.metadata.num_rows
        for name in wanted:
            if name not in found and name not in self.added:
                raise UserError(
                    f"{path}: has no column '{name}', so it is not a table that wordkiln wrote. "
                    "Move it away, and build it again with: wordkiln run"
                )
        return {name: found.get(name, nulls) for name in wanted}

    def read_rows(self, path: Path) -> list[Row]:
        columns = self.read(path)
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
