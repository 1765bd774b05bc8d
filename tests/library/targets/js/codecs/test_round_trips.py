"""Every codec's module, run in Node and in Chromium, answers as a Python set does."""

import gzip
import json
import random

import pytest

from tests.library.codecs.lists import KANA, ODD_LISTS, noise, wordlike
from tests.library.targets.js.modules import (
    ASK_ALL,
    assert_agrees,
    build,
    javascript_order,
    questions,
    right_answers,
)
from wordkiln.library.codecs.catalog import CODECS
from wordkiln.library.targets.js.target import JS

# The first use of `neural` compiles its kernels.
EACH_CODEC = [pytest.param(name, marks=[pytest.mark.slow] * CODECS[name].trains) for name in CODECS]
LISTS = ODD_LISTS | {
    "JavaScript syntax": [
        "</script>",
        "<!--",
        "${x}",
        "`",
        '"',
        "\\",
        "\\u0041",
        "__proto__",
        "{0}",
    ],
    "astral letters, which sort before U+FE0F": noise(200, "a😀😁🙈\ufe0f\U00020000", 1, 5),
    "a syllabary": noise(300, KANA, 1, 4),
    "every printable letter": noise(200, "".join(map(chr, range(33, 127))), 1, 3),
}


def compounds():
    """Long words that share their starts and their ends."""
    chance = random.Random(1)
    parts = noise(60, "abcdefghijklmnopqrst", 5, 7)
    wholes = (chance.choice(parts) + chance.choice(parts) + end for end in ["", "s"] * 500)
    return sorted({*parts, *wholes, *wordlike(500)})


def test_every_codec_has_a_module():
    assert JS.codecs.keys() == CODECS.keys()


@pytest.mark.parametrize("codec", EACH_CODEC)
def test_odd_lists(codec, in_node, tmp_path):
    # One module imports them all, to start Node once.
    folders = [tmp_path / str(number) for number in range(len(LISTS))]
    limit_ms = 0.3 if codec == "neural" else 0.012
    for folder, words in zip(folders, LISTS.values(), strict=True):
        library, _ = build(words, codec, folder, limit_ms)
        assert "</script" not in library.source
    index = tmp_path / "index.mjs"
    index.write_text(
        "".join(f'export * as m{f.name} from "./{f.name}/words.mjs";' for f in folders)
    )
    asked = [questions(words) for words in LISTS.values()]
    ask_each = f"given.map((texts, at) => ((words, given) => {ASK_ALL})(words['m' + at], texts))"
    for name, texts, answers in zip(LISTS, asked, in_node(index, ask_each, asked), strict=True):
        assert answers == right_answers(sorted({*LISTS[name]}, key=javascript_order), texts), name


@pytest.mark.parametrize("codec", EACH_CODEC)
@pytest.mark.parametrize("limit_ms", [0.001, 100], ids=["a word a block", "long blocks"])
def test_blocks_of_any_length(codec, limit_ms, in_node, tmp_path):
    library, module = build(compounds(), codec, tmp_path, limit_ms)
    assert_agrees(in_node, module, compounds())
    predicted = library.encoding.predicted.flash_bytes
    assert predicted == pytest.approx(len(gzip.compress(module.read_bytes())), rel=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("codec", CODECS)
def test_in_chromium(codec, browser, tmp_path):
    words = sorted([*compounds(), *noise(50, "aé😀", 1, 6)], key=javascript_order)
    library, _ = build(words, codec, tmp_path, 1)
    asked = questions(words)
    page = browser.new_page()
    answers = page.evaluate(
        f"""async ([source, given]) => {{
          const file = new Blob([source], {{ type: "text/javascript" }});
          const words = await import(URL.createObjectURL(file));
          return JSON.stringify({ASK_ALL});
        }}""",
        [library.source, asked],
    )
    page.close()
    assert json.loads(answers) == right_answers(words, asked)
