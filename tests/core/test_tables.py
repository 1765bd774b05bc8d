import importlib
import re
import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from wordkiln.core.bundle import ROOT
from wordkiln.core.errors import UserError
from wordkiln.core.tables import Table, arrow_array
from wordkiln.stages.catalog import STAGES
from wordkiln.words.tables import DICTIONARY

FIRST_COLUMNS = {"word": "cat", "length": 3, "scowl_size": 10, "count": None, "source": "scowl"}
STORED_PROJECTS = sorted((ROOT / "tests/release").glob("*/project.tar.xz"))


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        (pa.string(), ["cat", "", "ñu", "𝔞"]),
        (pa.string(), []),
        (pa.int16(), range(3)),
        (pa.float64(), [1, 0.1]),
    ],
)
def test_an_array_is_the_one_that_arrow_makes(kind, values):
    made = arrow_array(values, kind)
    made.validate(full=True)
    assert made == pa.array(values, kind)


def test_columns_that_were_added_later_are_filled_in(tmp_path):
    pq.write_table(pa.Table.from_pylist([FIRST_COLUMNS]), path := tmp_path / "old.parquet")
    assert DICTIONARY.read(path, "zipf") == {"zipf": [None]}
    assert DICTIONARY.read_rows(path) == [
        FIRST_COLUMNS | {"zipf": None, "lemma": None, "unfair": "unjudged"}
    ]


@pytest.mark.parametrize("lacking", ["word", "scowl_size"])
def test_a_table_that_lacks_any_other_column_is_refused(tmp_path, lacking):
    table = pa.Table.from_pylist([FIRST_COLUMNS]).drop_columns(lacking)
    pq.write_table(table, path := tmp_path / "other.parquet")
    for read in (DICTIONARY.read, DICTIONARY.read_rows):
        with pytest.raises(UserError, match=f"other.parquet: has no column '{lacking}'"):
            read(path)


@pytest.mark.parametrize("archive", STORED_PROJECTS, ids=lambda archive: archive.parent.name)
def test_every_table_that_a_release_stored_opens(tmp_path, archive):
    shutil.unpack_archive(archive, tmp_path)
    modules = [importlib.import_module(stage.tables) for stage in STAGES.values()]
    tables = [each for module in modules for each in vars(module).values() if type(each) is Table]
    opened = set()
    for table in tables:
        for path in (tmp_path / "results").glob(re.sub("NAME|MAZE|ORDER", "*", table.path)):
            assert len(table.read_rows(path)) == pq.read_metadata(path).num_rows
            opened.add(path)
    of_one_capture = set(tmp_path.glob("results/ruzzle/*/**/board-*/*"))
    assert opened == set(tmp_path.rglob("*.parquet")) - of_one_capture != set()
