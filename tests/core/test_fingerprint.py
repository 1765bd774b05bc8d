"""A job's fingerprint covers the files that its code reads."""

import ast
import os
import subprocess
import sys

import pytest
import yaml

from wordkiln.core import bundle
from wordkiln.core.bundle import PACKAGE, ROOT
from wordkiln.core.fingerprint import dependencies

SOURCES = sorted([*PACKAGE.rglob("*.py"), *(ROOT / "workflow/scripts").rglob("*.py")])
FINDERS = ("bundled", "package_data")


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def shipped(path):
    """The files of a folder, or the file itself."""
    files = path.rglob("[!.]*") if path.is_dir() else [path]
    return {file for file in files if not file.is_dir() and "__pycache__" not in file.parts}


def unfollowed(source):
    """The lines that use a finder in a way that the fingerprint misses, by Python's own parser."""
    nodes, seen = list(ast.walk(ast.parse(source.read_bytes()))), dependencies(source)
    calls = {node.func: node for node in nodes if isinstance(node, ast.Call)}

    def is_followed(node):
        if isinstance(node, ast.alias):
            return node.name not in FINDERS or not node.asname
        if name_of(node) not in FINDERS:
            return True
        match calls.get(node):
            case ast.Call(args=[ast.Constant(value=name)]):
                files = shipped(getattr(bundle, name_of(node))(name))
                return {file for file in files if file.suffix != ".py"} <= seen
        return False

    return [node.lineno for node in nodes if not is_followed(node)]


def test_every_call_for_a_shipped_file_is_followed():
    assert not {source: lines for source in SOURCES if (lines := unfollowed(source))}


@pytest.mark.parametrize(
    "line",
    [
        'package_data(f"library/codecs/{path}")',
        "bundled(path)",
        "bundled('config.yaml')",
        'bundled(path="config.yaml")',
        "map(bundled, paths)",
        "from wordkiln.core.bundle import bundled as find",
    ],
)
def test_a_call_that_cannot_be_followed_is_noticed(line, tmp_path):
    (tmp_path / "module.py").write_text(line)
    assert unfollowed(tmp_path / "module.py") == [1]


def test_every_file_in_the_package_is_in_some_fingerprint():
    """One that is reached from the path of its neighbour would be in none."""
    unseen = shipped(PACKAGE).difference(*map(dependencies, SOURCES))
    assert unseen == {PACKAGE / "py.typed"}


def test_every_include_in_a_shipped_yaml_file_is_followed():
    includes = [
        (path, ROOT / event.value)
        for folder in ("resources", "workflow")
        for path in (ROOT / folder).rglob("*.yaml")
        for event in yaml.parse(path.read_bytes())
        if getattr(event, "tag", None) == "!include"
    ]
    assert includes
    assert all(included in dependencies(path) for path, included in includes)


def test_editing_a_codecs_c_changes_the_fingerprint_of_the_job_that_encodes(checkout):
    program = (
        "import pathlib, sys; from wordkiln.core.fingerprint import fingerprint;"
        "print(*(fingerprint(pathlib.Path(script)) for script in sys.argv[1:]))"
    )

    def fingerprints():
        return subprocess.check_output(
            [sys.executable, "-c", program, "encode.py"],
            cwd=checkout / "workflow/scripts/compression",
            env=os.environ | {"PYTHONPATH": str(checkout / "src")},
        ).split()

    seen = fingerprints()
    assert fingerprints() == seen
    for name in ("raw/decoder.c", "neural/c/decoder_avr.c", "c/words.h.in"):
        with (checkout / "src/wordkiln/library/codecs" / name).open("a") as file:
            file.write("/* changed */\n")
        seen += fingerprints()
    assert len(set(seen)) == len(seen) == 4
