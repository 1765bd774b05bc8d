"""The processor time of the whole pipeline on the default settings, beside the last release's."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Comparison, cpu_seconds
from wordkiln.core.bundle import ROOT

LAST_RELEASE, RELEASES_NAME = "210c452", "version 0.2.0"
UV = Path(sys.executable).with_name("uv")
HEX = "results/firmware.hex"


class Installed:
    """A version with its own pinned packages, a project, and a cache of fetched tools alone."""

    def __init__(self, source: Path, scratch: Path) -> None:
        self.venv, self.cache, self.project = (scratch / each for each in ("venv", "cache", "work"))
        install = [UV, "pip", "install", "-q", "--compile-bytecode", "-p", self.venv]
        subprocess.run([UV, "venv", "-q", "-p", sys.executable, self.venv], check=True)
        subprocess.run([*install, "-r", source / "envs/requirements.txt", source], check=True)
        shutil.copytree(source / "captures", self.project / "captures")
        self.seconds("scowl", "avr_tools")
        shutil.rmtree(self.project / "results")

    def seconds(self, *targets: str) -> float:
        command = [self.venv / "bin/wordkiln", "run", *targets, "--cores", "4"]
        own = os.environ | {"WORDKILN_CACHE": str(self.cache), "PYTHONPATH": ""}
        return cpu_seconds(
            lambda: subprocess.run(
                command, cwd=self.project, env=own, check=True, capture_output=True
            ),
            repeats=1,
        )

    def tasks(self) -> Iterator[tuple[str, float]]:
        yield "The default run from nothing", self.seconds()
        yield "A run with nothing to do", min(self.seconds() for _ in range(5))
        (self.project / "config.yaml").write_text("dictionaries: {conundrum: {files: mine.txt}}\n")
        (self.project / "mine.txt").write_text("wordkilns\n")
        yield "A new hex after one added word", self.seconds(HEX)
        shutil.rmtree(self.cache / "kernels")
        (self.project / "mine.txt").write_text("wordkilns\nwordmazes\n")
        yield "The same, with nothing compiled", self.seconds(HEX)


def last_release(scratch: Path) -> Path:
    archive, source = scratch / "release.tar", scratch / "release"
    subprocess.run(["git", "archive", "-o", archive, LAST_RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, source)
    return source


def measure() -> Iterator[Comparison]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        today = Installed(ROOT, scratch / "today")
        released = Installed(last_release(scratch), scratch / "released")
        for (task, ours), (_, theirs) in zip(today.tasks(), released.tasks(), strict=True):
            yield Comparison(task, ours, theirs, RELEASES_NAME)
