"""Join the tables of many captures, in memory that does not grow with their number."""

from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from wordkiln.core.tables import Table

ROWS_AT_ONCE = 250_000


def gather(table: Table, parts: Iterable[Path], path: Path) -> None:
    """Write the rows of all `parts`, in their order."""
    with pq.ParquetWriter(path, table.schema, compression="zstd") as writer:
        held, rows = [pa.Table.from_batches([], table.schema)], 0
        for part in parts:
            if rows >= ROWS_AT_ONCE:
                writer.write_table(pa.concat_tables(held).combine_chunks())
                held, rows = [], 0
            with pq.ParquetFile(part) as file:
                held.append(file.read(use_threads=False))
            rows += len(held[-1])
        writer.write_table(pa.concat_tables(held).combine_chunks())
