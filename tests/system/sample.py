"""A small project with every stage on, and what its results are."""

import hashlib
import re
import shutil
import subprocess
from pathlib import Path

from wordkiln.core.bundle import ROOT

# The ghosts start far enough away for there to be a route past them.
RING = """\
###########
#P..      #
#.#.#####G#
#...      #
###########
"""


def set_up_sample(project):
    project.write("my words.txt", "kiln\nwordkiln\n")
    shutil.copytree(ROOT / "captures", project.folder / "captures")
    project.write("mazes/ring.txt", RING)
    project.configure(
        dictionaries={
            "standard": {"scowl": {"size": 10}, "files": ["my words.txt"]},
            "conundrum": {"scowl": {"size": 20}},
        },
        pacman={"mazes": ["mazes/ring.txt"]},
        hangman={"games": 10, "search_steps": 1_000_000},
        ruzzle={"boards": {"one": {"size": "3x3"}}},
        **dict.fromkeys(["compression", "firmware", "puzzles"], True),
    )
    return project


def digests(results: Path):
    """The hash of every file, hidden ones too, so that what a killed job left behind shows."""
    files = sorted(path for path in results.rglob("*") if path.is_file())
    assert files
    return {str(f.relative_to(results)): hashlib.sha256(f.read_bytes()).hexdigest() for f in files}


def shell(*command, **options):
    result = subprocess.run(
        list(map(str, command)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        **options,
    )
    assert result.returncode == 0, result.stdout[-20_000:]
    return result.stdout


def words_counted_by_the_manuals_module(project, python):
    manual = (ROOT / "docs/running.md").read_text(encoding="utf-8")
    project.write("Snakefile", re.search(r"```python\n(import wordkiln.*?)```", manual, re.S)[1])
    project.write("words.txt", "cat\ndog\nDog\n")
    project.write("config.yaml", "belongs_to: the other workflow\n")
    shell(python, "-m", "snakemake", "--cores", 1, "count.txt", cwd=project.folder)
    return int((project.folder / "count.txt").read_text())
