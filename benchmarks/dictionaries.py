"""What a language adds to the building of a dictionary."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Comparison, cpu_seconds
from wordkiln.words.scowl.source import find_scowl

# A process of its own, so that importing the libraries and loading their data are counted.
BUILD = """
import sys
from wordkiln.words.default import STANDARD_SCOWL
from wordkiln.words.dictionary import build_dictionary
from wordkiln.words.filter import Filter
from wordkiln.words.language import load_language
from wordkiln.words.scowl.lists import scowl_sources

entries, code = sys.argv[1:]
rules = Filter(accents="fold_scowl", language=load_language(code))
build_dictionary("standard", scowl_sources(entries, **STANDARD_SCOWL), rules)
"""


def measure() -> Iterator[Comparison]:
    with tempfile.TemporaryDirectory() as scratch:
        find_scowl().write(entries := Path(scratch, "entries.parquet"))
        english, plain = (
            cpu_seconds(
                partial(subprocess.check_call, [sys.executable, "-c", BUILD, entries, code])
            )
            for code in ("en", "")
        )
    yield Comparison("Build `standard`, with `zipf` and `lemma`", english, plain, "No language")
