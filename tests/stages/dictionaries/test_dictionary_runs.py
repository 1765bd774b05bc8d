"""The dictionary rules, as a user runs them."""

import hashlib
import re
import sys

import duckdb
import pandas as pd
import polars as pl
import pytest

from tests.system.sample import shell

WITHOUT_BUILT_INS = {"standard": None, "conundrum": None}


def test_a_file_and_a_download_become_tables_that_open_anywhere(project, server):
    server.files["/more%20words.txt"] = content = b"emu\n"
    download = {
        "url": f"{server.url}/more%20words.txt",
        "sha256": hashlib.sha256(content).hexdigest(),
    }
    project.write("my lists/w.csv", "word,count\nNull,5\nnan,\nit's,2\n".encode("utf-16"))
    project.configure(
        dictionaries=WITHOUT_BUILT_INS | {"mine": {"files": ["my lists/w.csv", download]}}
    )
    said = project.run("results/frequencies/mine/letters.parquet").stdout
    assert "(see results/dictionaries/mine/dropped.parquet)" in said

    table = project.results / "dictionaries/mine.parquet"
    rows = [
        ("emu", 3, None, None, "more words.txt", None, None, "unjudged"),
        ("nan", 3, None, None, "my lists/w.csv", None, None, "unjudged"),
        ("null", 4, None, 5, "my lists/w.csv", None, None, "unjudged"),
    ]
    assert duckdb.read_parquet(str(table)).fetchall() == pl.read_parquet(table).rows() == rows
    assert list(pd.read_parquet(table).word) == table.with_suffix(".txt").read_text().split()
    dropped = pl.read_parquet(project.results / "dictionaries/mine/dropped.parquet")
    assert dropped.rows() == [("it's", "my lists/w.csv", 4, "apostrophe")]


@pytest.mark.slow
def test_a_list_and_an_exclusion_may_name_their_encodings(project):
    project.write("w.txt", "żółw\nłoś\nkoń\n".encode("cp1250"))
    project.write("no.txt", "łoś\n".encode("iso8859-2"))
    exclude = [{"path": "no.txt", "encoding": "iso-8859-2"}]
    mine = {"files": ["w.txt"], "exclude": exclude, "alphabet": "kołśńóżw"}
    target = "results/dictionaries/mine.txt"
    project.configure(dictionaries={"mine": mine})
    refused = project.run(target, check=False).stdout
    assert "w.txt, line 1: is not UTF-8" in refused
    assert "{path: FILE, encoding: cp1250}" in refused

    mine["files"] = [{"path": "w.txt", "encoding": "cp1250"}]
    project.configure(dictionaries={"mine": mine})
    assert "not UTF-8" not in project.run(target).stdout
    assert (project.folder / target).read_text(encoding="utf-8") == "koń\nżółw\n"


def test_each_fault_gets_one_message_with_its_setting_and_leaves_no_result(project):
    project.write("binary.txt", b"\x00\x01\x02")
    project.write("w.txt", "кот\n")
    lists = {
        "binary": {"files": ["binary.txt"]},
        "mine": {"files": ["w.txt"]},
        "big": {"scowl": {}},
    }
    project.configure(dictionaries=lists, scowl_path="w.txt")
    targets = [f"results/dictionaries/{name}.txt" for name in lists]
    result = project.run(*targets, "--keep-going", check=False)
    assert result.returncode != 0
    for message in (
        "binary.txt: is a binary file",
        r"dictionaries\.mine: has no words.*outside_alphabet.*`language`",
        "w.txt: is not a folder.*Point `scowl_path`",
    ):
        assert len(re.findall(message, result.stdout)) == 1
    assert "Traceback" not in result.stdout
    assert "CalledProcessError" not in result.stdout
    assert not [path for path in project.results.rglob("*") if path.is_file()]


def test_a_configfile_lies_over_the_folders_config(project):
    project.configure(dictionaries={"mine": {"files": ["one.txt"], "min_length": 5}})
    project.write("other.yaml", "dictionaries:\n\tmine: {files: [two.txt]}".encode("utf-16"))
    result = project.run("results/dictionaries/mine.txt", "--configfile=other.yaml", check=False)
    assert result.returncode != 0
    assert "Error: dictionaries.mine.files: two.txt does not exist" in result.stdout
    assert "Traceback" not in result.stdout


@pytest.mark.slow
def test_a_configfile_is_read_like_the_folders_config(project, tmp_path):
    project.write("w.txt", "no\non\n")
    project.write("my.yaml", "dictionaries:\n\tno: {files: w.txt, alphabet: no}".encode("utf-16"))
    target = "results/dictionaries/no.txt"
    project.run(target, "--configfile", "my.yaml", "-q", WORDKILN_CACHE=str(tmp_path))
    assert (project.folder / target).read_text() == "no\non\n"


@pytest.mark.slow
def test_a_python_whose_path_has_a_space_beside_a_script_named_as_its_module(project, tmp_path):
    (prefix := tmp_path / "my python").symlink_to(sys.prefix)
    project.write("random.py", "raise SystemExit('not the random that was meant')")
    project.write("w.txt", "cat\n")
    project.configure(dictionaries={"mine": {"files": ["w.txt"]}})
    target = "results/dictionaries/mine.txt"
    shell(prefix / "bin/python", "-m", "wordkiln", "run", target, cwd=project.folder)
    assert (project.folder / target).read_text() == "cat\n"


def test_a_missing_configfile_is_named(project):
    result = project.run("--configfile", "lost.yaml", check=False)
    assert result.stdout.startswith("Error: lost.yaml: cannot be read")
