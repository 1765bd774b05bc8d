"""The whole pipeline on the default settings, by the wall clock. Run it on an idle machine."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Comparison
from wordkiln.core.bundle import ROOT

LAST_RELEASE = "210c452"


def seconds(source: Path, folder: Path, *targets: str, cores: int = 2) -> float:
    """One run in `folder` of the Snakefile in `source`."""
    command = [sys.executable, "-m", "snakemake", "-s", str(source / "Snakefile"), f"-c{cores}"]
    # The folder's own numba cache, so that its first run pays for compiling as a new user's does.
    own = {"PYTHONPATH": str(source / "src"), "NUMBA_CACHE_DIR": str(folder / "numba")}
    start = time.perf_counter()
    subprocess.run(
        [*command, *targets], cwd=folder, env=os.environ | own, check=True, capture_output=True
    )
    return time.perf_counter() - start


def new_project(source: Path, scratch: Path) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    shutil.copytree(source / "captures", folder / "captures")
    return folder


def last_release(scratch: Path) -> Path:
    archive, source = scratch / "release.tar", scratch / "release"
    subprocess.run(["git", "archive", "-o", archive, LAST_RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, source)
    return source


def measure() -> Iterator[Comparison]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        sources = (ROOT, last_release(scratch))
        for source in sources:
            compileall.compile_dir(source / "src", quiet=2)
            # Not timed: this fetches SCOWL and the tools.
            seconds(source, new_project(source, scratch), "scowl", "avr_tools")
        for cores in (4, 2):
            folders = [new_project(source, scratch) for source in sources]
            today, released = (
                seconds(source, folder, cores=cores)
                for source, folder in zip(sources, folders, strict=True)
            )
            yield Comparison(f"The default run, --cores {cores}", today, released, "version 0.2.0")

        folder, empty = folders[0], scratch / "empty"
        empty.mkdir()
        # A rule with no input at all would count as work, and flatter us.
        (empty / "Snakefile").write_text("rule all:\n    input: 'Snakefile'\n")
        pairs = [(seconds(ROOT, folder), seconds(empty, empty)) for _ in range(15)]
        idle, bare = map(min, zip(*pairs, strict=True))
        yield Comparison("A run with nothing to do", idle, bare, "an empty Snakefile")

        (folder / "config.yaml").write_text("dictionaries: {conundrum: {files: [mine.txt]}}\n")
        (folder / "mine.txt").write_text("wordkilns\n")
        new_hex = seconds(ROOT, folder, "results/firmware.hex")
        yield Comparison("A new hex after a word-list edit", new_hex, today, "the default run")
