"""Parquet result tables, declared once with a type and a description for every column."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from wordkiln.core.errors import UserError

Row = dict[str, Any]
Columns = dict[str, list[Any]]


def column(name: str, kind: pa.DataType, description: str, *, nullable: bool = False) -> pa.Field:
    return pa.field(name, kind, nullable=nullable, metadata={"description": description})


def arrow_array(items: Iterable[Any], kind: pa.DataType) -> pa.Array:
    """Text or numbers to filter by. `pa.array` imports pandas, which takes as long as a query."""
    if kind != pa.string():
        numbers = np.fromiter(items, kind.to_pandas_dtype())
        return pa.Array.from_buffers(kind, len(numbers), [None, pa.py_buffer(numbers)])
    texts = list(map(str.encode, items))
    offsets = np.cumsum([0, *map(len, texts)], dtype=np.int32)
    return pa.StringArray.from_buffers(len(texts), *map(pa.py_buffer, (offsets, b"".join(texts))))


def metadata_of(path: Path, key: str) -> str | None:
    """What was given to `Table.write` by that name."""
    value: bytes | None = (pq.read_schema(path).metadata or {}).get(key.encode())
    return None if value is None else value.decode()


@dataclass(frozen=True)
class Table:
    """A result file. `path` is where the pipeline puts it under `results/`, as the manual says."""

    path: str
    description: str
    columns: list[pa.Field]
    added: tuple[str, ...] = ()
    """The columns that it has gained since its first release, which a stored file may lack."""
    if_lacking: Mapping[str, Any] = field(default_factory=dict)
    """What an `added` column is then read as, where null would mean something else."""

    @property
    def schema(self) -> pa.Schema:
        return pa.schema(self.columns, metadata={"description": self.description})

    def write(self, path: Path, columns: Mapping[str, Any], **metadata: str) -> None:
        """Write one list or array for each declared column, in the order of rows given."""
        if set(columns) != set(self.schema.names):
            raise ValueError(f"{self.path} has columns {self.schema.names}, not {list(columns)}")
        schema = self.schema.with_metadata({"description": self.description} | metadata)
        pq.write_table(pa.table(dict(columns), schema=schema), path, compression="zstd")

    def write_rows(self, path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
        rows = list(rows)
        self.write(path, {name: [row[name] for row in rows] for name in self.schema.names})

    def read(
        self, path: Path, *names: str, narrow: Callable[[pa.Table], pa.Table] | None = None
    ) -> Columns:
        """The named columns, or all, as lists. An `added` one that the file lacks is filled in.

        `narrow` may drop rows before they become Python's objects, which takes most of the time.
        """
        wanted = names or self.schema.names
        with pq.ParquetFile(path) as file:
            table, rows = file.read(list(wanted)), file.metadata.num_rows
        for name in wanted:
            if name in table.column_names:
                continue
            if name not in self.added:
                raise UserError(
                    f"{path}: has no column '{name}', so it is not a table that wordkiln wrote. "
                    "Move it away, and build it again with: wordkiln run"
                )
            values = [self.if_lacking.get(name)] * rows
            filled = pa.array(values, self.schema.field(name).type)
            table = table.append_column(name, filled)
        found: Columns = (narrow(table) if narrow else table).select(wanted).to_pydict()
        return found

    def read_rows(self, path: Path) -> list[Row]:
        columns = self.read(path)
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
