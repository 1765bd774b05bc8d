"""What a hundred puzzles cost, beside listing the fair words that they are made from."""

from collections.abc import Iterator

from benchmarks.dictionaries import command_seconds
from benchmarks.harness import Comparison
from wordkiln.stages.puzzles.order import KINDS


def measure() -> Iterator[Comparison]:
    for code in ("en", "es"):
        listing = ["words", "--fair", "--language", code]
        baseline = command_seconds(*listing)
        for kind in KINDS:
            order = ["puzzles", kind, "--count", "100", "--language", code]
            task, name = (f"`wordkiln {' '.join(each)}`" for each in (order, listing))
            yield Comparison(task, command_seconds(*order), baseline, name)
