"""The pages and tables of a small run with every stage on."""

import base64
import re
import runpy
import sys
import zipfile

import duckdb
import pandas as pd
import polars as pl
import pyarrow.parquet as pq
import pytest

from tests.system.sample import shell
from wordkiln.core.bundle import ROOT

pytestmark = pytest.mark.slow


def test_every_table_is_documented_and_opens_anywhere(built_sample):
    tables = runpy.run_path(str(ROOT / "docs/generate.py"))["result_tables"]()
    documented = {re.sub("NAME|MAZE|ORDER", "*", table.path): table.schema for table in tables}
    for path in built_sample.results.rglob("*.parquet"):
        if {"captures", "batches"}.isdisjoint(path.parts):
            schemas = [schema for pattern, schema in documented.items() if path.match(pattern)]
            assert len(schemas) == 1, path
            schema = schemas[0]
            assert pq.read_schema(path).names == schema.names
            assert all(field.metadata[b"description"] for field in pq.read_schema(path))
            counts = len(pd.read_parquet(path)), len(pl.read_parquet(path))
            assert counts == (len(duckdb.read_parquet(str(path))),) * 2


def test_the_manuals_examples_run(built_sample):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/tables.md").read_text(), re.S)
    output = "".join(
        shell(sys.executable, "-c", code, cwd=built_sample.folder) for code in examples
    )
    assert "mean_misses" in output
    assert "rendered-photo.jpg" in output


def test_no_result_holds_a_path_of_this_machine(built_sample):
    for path in filter(lambda path: path.is_file(), built_sample.results.rglob("*")):
        for folder in (built_sample.folder, ROOT):
            assert str(folder).encode() not in path.read_bytes(), path


def test_snakemakes_report_has_the_same_figures(built_sample, tmp_path):
    built_sample.run("--report", tmp_path / "report.zip")
    with zipfile.ZipFile(tmp_path / "report.zip") as archive:
        figures = {archive.read(name) for name in archive.namelist() if name.endswith(".svg")}
        text = archive.read("report/report.html").decode()
    index = (built_sample.results / "index.html").read_text(encoding="utf-8")
    images = set(map(base64.b64decode, re.findall(r'svg\+xml;base64,([^"]+)', index)))
    # The page has a player and a word picker in the place of these.
    patterns = ("pacman/*/animation.svg", "ruzzle/captures/*/swipes-1.svg")
    replaced = {path.read_bytes() for each in patterns for path in built_sample.results.glob(each)}
    assert figures == images | replaced
    assert "Common letters hang highest" in text
    assert "Pac-Man" in text
