"""Ten times the usual input against the usual: time, and the memory of the largest job."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.harness import Comparison
from wordkiln.core.bundle import ROOT
from wordkiln.words.default import default_dictionary
from wordkiln.words.tables import DICTIONARY

STAGES_OFF = "compression: null\npacman: null\nfirmware: null\n"


def measure() -> Iterator[Comparison]:
    for noun, usual, set_up in (("words", 100_000, _words), ("captures", 100, _captures)):
        small, large = _cost(set_up, usual), _cost(set_up, 10 * usual)
        for what, unit, ours, base in zip(
            ("Time", "Memory"), ("s", "GB"), large, small, strict=True
        ):
            yield Comparison(f"{what} for {10 * usual:,} {noun}", ours, base, f"{usual:,}", unit)


def _cost(set_up: Callable[[Path, int], None], size: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        set_up(Path(folder), size)
        start = time.perf_counter()
        command = [sys.executable, "-m", "wordkiln", "run", "--cores", "2", "--quiet", "all"]
        run = subprocess.Popen(command, cwd=folder, stdout=sys.stderr)
        _, status, usage = os.wait4(run.pid, 0)
        if status:
            raise RuntimeError(f"the run on {size:,} items failed")
        return time.perf_counter() - start, usage.ru_maxrss / 1e6


def _words(folder: Path, count: int) -> None:
    """Made-up words, in which each letter follows three others as it does in English."""
    following = defaultdict(list)
    for word in DICTIONARY.read(default_dictionary(), "word")["word"]:
        padded = f"   {word} "
        for place in range(len(word) + 1):
            following[padded[place : place + 3]].append(padded[place + 3])
    chance, words = random.Random(0), set()
    while len(words) < count:
        word = "   " + chance.choice(following["   "])
        while not word.endswith(" "):
            word += chance.choice(following[word[-3:]])
        if 2 <= len(word.strip()) <= 20:
            words.add(word.strip())
    (folder / "words.txt").write_text("\n".join(words))
    dictionaries = "dictionaries: {conundrum: null, standard: {scowl: null, files: words.txt}}\n"
    (folder / "config.yaml").write_text(f"{STAGES_OFF}ruzzle: null\n{dictionaries}")


def _captures(folder: Path, count: int) -> None:
    samples = sorted((ROOT / "captures").glob("rendered-*"))
    (folder / "captures").mkdir()
    for number in range(count):
        sample = samples[number % len(samples)]
        shutil.copy(sample, folder / "captures" / f"{number}{sample.suffix}")
    (folder / "config.yaml").write_text(f"{STAGES_OFF}hangman: null\n")
