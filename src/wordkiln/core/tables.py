"""Parquet result tables, declared once with a type and a description for every column."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq


def column(name: str, kind: pa.DataType, description: str, *, nullable: bool = False) -> pa.Field:
    return pa.field(name, kind, nullable=nullable, metadata={"description": description})


@dataclass(frozen=True)
class Table:
    """A result file. `path` is where the pipeline puts it under `results/`, as the manual says."""

    path: str
    description: str
    columns: list[pa.Field]

    @property
    def schema(self) -> pa.Schema:
        return pa.schema(self.columns, metadata={"description": self.description})

    def write(self, path: Path, columns: Mapping[str, Any]) -> None:
        """Write one list or array for each declared column, in the order of rows given."""
        if set(columns) != set(self.schema.names):
            raise ValueError(f"{self.path} has columns {self.schema.names}, not {list(columns)}")
        pq.write_table(pa.table(dict(columns), schema=self.schema), path, compression="zstd")

    def write_rows(self, path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
        listed = list(rows)
        self.write(path, {name: [row[name] for row in listed] for name in self.schema.names})

    def read(self, path: Path, *names: str) -> dict[str, list[Any]]:
        """The named columns, or all, as lists. One that an earlier release lacked is null."""
        with pq.ParquetFile(path) as file:
            columns: dict[str, list[Any]] = file.read(list(names) or None).to_pydict()
            nulls = [None] * file.metadata.num_rows
        return {
            name: columns.get(name, nulls) if self.schema.field(name).nullable else columns[name]
            for name in names or self.schema.names
        }

    def read_rows(self, path: Path) -> list[dict[str, Any]]:
        with pq.ParquetFile(path) as file:
            rows: list[dict[str, Any]] = file.read().to_pylist()
        return rows
