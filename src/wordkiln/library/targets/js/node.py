"""Run a module in Node, to check every word and to time its blocks."""

import json
import re
import shutil
import subprocess
import tempfile
from bisect import bisect_left
from pathlib import Path
from typing import Any

from wordkiln.core.bundle import package_data
from wordkiln.core.errors import UserError
from wordkiln.library.codecs.emit import Library
from wordkiln.library.codecs.encoding import WrongWordError
from wordkiln.library.targets.js.script import code_units

PATIENCE_SECONDS = 1_800
STRINGS_VARIED = 250
OLDEST_NODE = 16
LEAST_ROUNDS, LEAST_BLOCKS_TIMED = 3, 200
"""A short list goes round more often, so that its decoder is compiled by the end."""


def has_node() -> bool:
    if not shutil.which("node"):
        return False
    major = re.match(rb"v(\d+)", subprocess.run(["node", "--version"], capture_output=True).stdout)
    return bool(major and int(major[1]) >= OLDEST_NODE)


def check(library: Library) -> None:
    """Raises WrongWordError unless each word is at its number, and near misses are answered."""
    encoding = library.encoding
    words, members = encoding.words.words, set(encoding.words.words)
    numbered = sorted((word, number) for number, word in enumerate(encoding.order))
    varied = words[:: len(words) // STRINGS_VARIED + 1]
    strings = sorted({near for word in varied for near in (word[:-1], word + word[0], word[1:])})
    subsets = {
        name: sorted(range(len(subset)), key=subset.__getitem__)
        for name, subset in encoding.subsets.items()
    }
    given = {"words": numbered, "strings": strings, "subsets": list(subsets.items())}
    right = {
        "count": len(words),
        "all": sorted(words, key=code_units),
        "words": list(map(list, numbered)),
        "strings": [
            [text in members, words[bisect_left(words, text) % len(words)].startswith(text)]
            for text in strings
        ],
        "subsets": [
            {"count": len(subset), "got": sorted(subset), "members": len(subset)}
            for subset in encoding.words.subsets.values()
        ],
    }
    for part, answers in _run(library.source, "answer", given).items():
        if answers != right[part]:
            raise WrongWordError(f"the {encoding.codec} module gave wrong answers for '{part}'")


def block_times_ns(library: Library, blocks: range) -> list[int]:
    source = library.source + "export { readBlock as $readBlock };\n"
    rounds = max(LEAST_ROUNDS, LEAST_BLOCKS_TIMED // len(blocks))
    times: list[int] = _run(source, "time", {"blocks": list(blocks), "rounds": rounds})
    return times


def _run(source: str, task: str, given: object) -> Any:
    if not has_node():
        raise UserError(f"That takes Node {OLDEST_NODE} or later, as `node` on PATH.")
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder) / "words.mjs"
        module.write_bytes(source.encode())
        ran = subprocess.run(
            ["node", package_data("library/targets/js/probe.mjs"), module, task],
            input=json.dumps(given).encode(),
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )
    if ran.returncode:
        raise WrongWordError(f"the module crashed\n{ran.stderr.decode(errors='replace')[-2000:]}")
    return json.loads(ran.stdout)
