"""The probes' facts outlast an addition, and do not outlast a break."""

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.release.probes.api import signature_facts
from tests.release.probes.results import file_facts

WORD, COUNT = pa.field("word", pa.string(), nullable=False), pa.field("count", pa.int32())


@pytest.mark.parametrize(
    ("later", "is_kept"),
    [
        (lambda a, b=1, *, c=2, new=0: None, True),
        (lambda a=0, b=1, c=2: None, True),
        (lambda a, b=1: None, False),
        (lambda a, b=1, *, c=3: None, False),
        (lambda a, b=1, *, c=2, new: None, False),
        (lambda a, new=0, b=1, *, c=2: None, False),
        (lambda a, *, b=1, c=2: None, False),
        (lambda a, /, b=1, *, c=2: None, False),
        (lambda renamed, b=1, *, c=2: None, False),
    ],
)
def test_a_signature(later, is_kept):
    promised = set(signature_facts("f", lambda a, b=1, *, c=2: None))
    assert promised.issubset(signature_facts("f", later)) == is_kept


@pytest.mark.parametrize(
    ("later", "is_kept"),
    [
        ([WORD, COUNT, pa.field("new", pa.int8())], True),
        ([WORD, COUNT.with_nullable(False)], True),
        ([WORD], False),
        ([WORD.with_nullable(True), COUNT], False),
        ([WORD, COUNT.with_type(pa.float64())], False),
    ],
)
def test_a_table(later, is_kept, tmp_path):
    def facts(columns):
        pq.write_table(pa.schema(columns).empty_table(), tmp_path / "table.parquet")
        return set(file_facts(tmp_path / "table.parquet", "table"))

    assert (facts([WORD, COUNT]) <= facts(later)) == is_kept
