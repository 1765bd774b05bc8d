"""What a language adds to the building of a dictionary, and what a question costs."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Comparison, cpu_seconds
from wordkiln.words.scowl import find_scowl

# A process of its own, so that importing the libraries and loading their data are counted.
BUILD = """
import sys
from wordkiln.words.default import STANDARD_SCOWL
from wordkiln.words.dictionary import build_dictionary
from wordkiln.words.filter import Filter
from wordkiln.words.language import load_language
from wordkiln.words.scowl import scowl_sources

entries, code = sys.argv[1:]
rules = Filter(accents="fold_scowl", language=load_language(code))
build_dictionary("standard", scowl_sources(entries, **STANDARD_SCOWL), rules)
"""
QUESTIONS = [["--anagram", "listen"], ["--from", "retainsomd??"], ["--pattern", "*e*", "--json"]]


def command_seconds(*arguments: str) -> float:
    command = [sys.executable, "-m", "wordkiln", *arguments]
    return cpu_seconds(partial(subprocess.run, command, check=True, capture_output=True))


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

    jazz = command_seconds("hangman", "jazz")
    for question in QUESTIONS:
        task = f"`wordkiln words {' '.join(question)}`"
        yield Comparison(task, command_seconds("words", *question), jazz, "`wordkiln hangman jazz`")
