"""The target `js` beside marisa-trie, a DAWG and a gzipped Set: size, memory and speed.

The module and the Set run in Node. The other two are C++, called from Python, and their sizes
leave out the code that reads them.
"""

import gzip
import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from dawg import CompletionDAWG
from marisa_trie import Trie

from benchmarks.harness import REFERENCE, Comparison, cpu_seconds
from wordkiln import embed_words, load_words

LOOKUPS = 300
RUNS = 5
FRAME_MS = 1000 / 60
UNITS = {"gzipped": "B", "memory": "B", "loading": "ms", "a look-up": "µs", "one in order": "µs"}

Figures = dict[str, float]


def measure() -> Iterator[Comparison]:
    if not (path := REFERENCE / "words/enable1.txt").is_file():
        return
    words = load_words(path)
    asked = {"scattered": random.Random(1).sample(words, LOOKUPS), "inOrder": words[:20_000]}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        rivals = {
            "marisa-trie": _native(Trie(words), Trie, asked),
            "a DAWG (dawgdic)": _native(CompletionDAWG(words), CompletionDAWG, asked),
            "a gzipped Set": _in_node(_set_module(words), folder, asked),
        }
        for codec in ("auto", "fast"):
            ours = _in_node(embed_words(words, target="js", codec=codec).source, folder, asked)
            task = f"ENABLE as js ({codec}): the slowest of its first {LOOKUPS} look-ups"
            yield Comparison(task, ours["slowest"], FRAME_MS, "a frame", "ms")
            for figure, unit in UNITS.items():
                for name, rival in rivals.items():
                    task = f"ENABLE as js ({codec}): {figure}"
                    yield Comparison(task, ours[figure], rival[figure], name, unit)


def _set_module(words: list[str]) -> str:
    return f"""const words = new Set("{" ".join(words)}".split(" "));
        export const contains = (word) => words.has(word);"""


def _in_node(source: str, folder: Path, asked: dict[str, list[str]]) -> Figures:
    """The least of several runs, each in a new process."""
    (module := folder / "words.mjs").write_text(source, "utf-8")
    command = ["node", "--expose-gc", Path(__file__).with_suffix(".mjs"), module]
    given = json.dumps(asked).encode()
    runs = [json.loads(subprocess.check_output(command, input=given)) for _ in range(RUNS)]
    least = {figure: min(run[figure] for run in runs) for figure in runs[0]}
    return least | {"gzipped": len(gzip.compress(source.encode()))}


def _native(built: Trie | CompletionDAWG, kind: type, asked: dict[str, list[str]]) -> Figures:
    """These search their file as it stands, so that is their memory."""
    data = built.tobytes()

    def each_us(words: list[str]) -> float:
        return 1e6 * cpu_seconds(lambda: all(map(built.__contains__, words))) / len(words)

    return {
        "gzipped": len(gzip.compress(data)),
        "memory": len(data),
        "loading": 1e3 * cpu_seconds(lambda: kind().frombytes(data)),
        "a look-up": each_us(asked["scattered"]),
        "one in order": each_us(asked["inOrder"]),
    }
