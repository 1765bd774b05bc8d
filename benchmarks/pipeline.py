"""The whole pipeline on the default settings, by the wall clock. Run it on an idle machine."""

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

RUN = [sys.executable, "-m", "snakemake", "--cores", "2"]


def measure() -> Iterator[Comparison]:
    with tempfile.TemporaryDirectory() as scratch:
        folder, empty = Path(scratch) / "project", Path(scratch) / "empty"
        shutil.copytree(ROOT / "captures", folder / "captures")
        (folder / "config.yaml").write_text("dictionaries: {conundrum: {files: [mine.txt]}}\n")
        (folder / "mine.txt").write_text("wordkilns\n")
        empty.mkdir()
        # A rule with no input at all would count as work, and flatter us.
        (empty / "Snakefile").write_text("rule all:\n    input: 'Snakefile'\n")
        # An empty numba cache, so that the first run pays for compiling as a new user's does.
        environment = os.environ | {"NUMBA_CACHE_DIR": str(Path(scratch) / "numba")}

        def seconds(place: Path, *targets: str) -> float:
            snakefile = ["--snakefile", str(ROOT / "Snakefile")] if place == folder else []
            start = time.perf_counter()
            command = [*RUN, *snakefile, *targets]
            subprocess.run(command, cwd=place, env=environment, check=True, capture_output=True)
            return time.perf_counter() - start

        everything = seconds(folder)
        pairs = [(seconds(folder), seconds(empty)) for _ in range(15)]
        idle, bare = map(min, zip(*pairs, strict=True))
        (folder / "mine.txt").write_text("wordkilns\nkilnwords\n")
        new_hex = seconds(folder, "results/firmware.hex")

    yield Comparison("The default run from nothing", everything, bare, "an empty Snakefile")
    yield Comparison("A new hex after a word-list edit", new_hex, everything, "the default run")
    yield Comparison("A run with nothing to do", idle, bare, "an empty Snakefile")
