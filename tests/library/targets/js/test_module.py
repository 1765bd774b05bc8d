"""What a user of `embed --target js` gets: the files, their exports and their types."""

import gzip
import random
import shutil
import subprocess
from dataclasses import replace
from math import comb

import pytest
from mnemonic import Mnemonic

from tests.library.codecs.lists import wordlike
from tests.library.targets.js.modules import assert_agrees, build
from wordkiln import UserError, embed_words
from wordkiln.cli.main import main
from wordkiln.core.bundle import ROOT
from wordkiln.library.codecs.encoding import WrongWordError
from wordkiln.library.codecs.store import read_encoding, write_encoding
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.js.target import JS

WORDS = wordlike(3000)
SUBSET = """Object.fromEntries(given.names.map((name) => [name, [
  Array.from({ length: words[name].count + 1 }, (_, index) => words[name].get(index)),
  given.words.filter(words[name].contains),
]]))"""


@pytest.mark.slow
def test_the_command(in_node, tmp_path, capsys):
    (tmp_path / "list.txt").write_text("Dog\ncat\ncart\n")
    (tmp_path / "pets.txt").write_text("dog\ncat\n")
    options = ["--target", "js", "--prefix", "zoo", "--subset", f"pets={tmp_path / 'pets.txt'}"]
    assert (
        main(["embed", str(tmp_path / "list.txt"), "-o", str(tmp_path / "my lib"), *options]) == 0
    )
    module = tmp_path / "my lib/zoo.mjs"
    assert sorted(file.name for file in module.parent.iterdir()) == ["zoo.d.mts", "zoo.mjs"]
    exports = ["contains", "count", "find", "get", "hasPrefix", "pets", "withPrefix"]
    assert in_node(module, "Object.keys(words)") == exports
    assert_agrees(in_node, module, ["cart", "cat", "dog"])
    said = "".join(capsys.readouterr())
    assert "every word, through the module in Node" in said
    assert "zoo_get" not in said


def test_a_short_list_gives_a_short_module_with_or_without_node(monkeypatch):
    with_node = embed_words(["cat", "dog"], target="js")
    monkeypatch.setenv("PATH", "")
    without = embed_words(["cat", "dog"], target="js")
    assert without.source == with_node.source
    assert not without.checked
    assert len(gzip.compress(without.source.encode())) < 900


def test_any_argument_is_safe(in_node, tmp_path):
    listed = WordList.numbered(["😀", "1", "undefined", "null", "length"]).with_subset(
        "some", ["1"]
    )
    _, module = build(listed, "raw", tmp_path)
    strings = (
        "[undefined, null, 1, 1n, ['1'], Object.create(null), Symbol(), '\\ud83d', 'n'.repeat(1e7)]"
    )
    numbers = "[undefined, null, -1, 5, 0.5, NaN, Infinity, 2 ** 32, '0', 'length', 0n, Symbol()]"
    wrong = f"""[
      ...{strings}.filter((text) => words.contains(text) || words.find(text) !== -1 ||
        words.hasPrefix(text) || [...words.withPrefix(text)].length || words.some.contains(text)),
      ...{numbers}.filter((index) => (words.get(index) ?? words.some.get(index)) !== undefined),
    ].length"""
    assert in_node(module, wrong) == 0


def test_other_calls_may_come_between_a_prefixs_words(in_node, tmp_path):
    _, module = build(WORDS, "fast", tmp_path, 0.01)
    stir = "for (let at = 0; at < words.count; at += 97) words.get(at); return word;"
    found = in_node(module, f"Array.from(words.withPrefix('s'), (word) => {{ {stir} }})")
    assert found == [word for word in WORDS if word.startswith("s")]


@pytest.mark.parametrize("exact", [False, True])
def test_subsets(exact, in_node, tmp_path):
    chance = random.Random(1)
    # A keyword, a name in the decoder, and one that `await` looks for.
    sizes = {"class": 1, "sorted": 500, "then": len(WORDS)}
    subsets = {name: chance.sample(WORDS, size) for name, size in sizes.items()}
    embed_words(WORDS, target="js", codec="fast", subsets=subsets, exact=exact).write(tmp_path)
    assert in_node(tmp_path / "words.mjs", SUBSET, {"names": [*sizes], "words": [*WORDS, "?"]}) == {
        name: [[*(members if exact else sorted(members)), None], sorted(members)]
        for name, members in subsets.items()
    }


def test_a_subset_costs_little_more_than_its_information(tmp_path):
    listed = WordList.of(WORDS)
    one, many = (
        build(listed.with_subset("some", random.Random(1).sample(WORDS, size)), "raw", tmp_path)[0]
        for size in (1, 600)
    )
    information = comb(len(WORDS), 600).bit_length() / 8
    assert len(many.source) - len(one.source) < 1.1 * information * 8 / 6.4


@pytest.mark.parametrize("name", ["count", "hasPrefix", "default"])
def test_a_subset_may_not_hide_an_export(name):
    with pytest.raises(UserError, match=f"cannot be named '{name}'"):
        embed_words(["cat"], target="js", subsets={name: ["cat"]})


@pytest.mark.slow
@pytest.mark.parametrize("language", sorted(Mnemonic.list_languages()))
def test_every_bip39_list_comes_back_exactly(language, in_node, tmp_path):
    words = Mnemonic(language).wordlist
    codec = "neural" if language == "korean" else "front_coded"
    embed_words(words, target="js", codec=codec, exact=True).write(tmp_path)
    assert_agrees(in_node, tmp_path / "words.mjs", words)


def test_a_nearly_sorted_list_pays_little_for_its_order(in_node, tmp_path):
    moved = [*WORDS[:100], *WORDS[101:2000], WORDS[100], *WORDS[2000:]]
    plain, kept, nearly = (
        build(listed, "fast", tmp_path)[0].encoding
        for listed in (WordList.of(WORDS), WordList.numbered(WORDS), WordList.numbered(moved))
    )
    assert kept.decoder == plain.decoder
    assert nearly.data_bytes < plain.data_bytes + 60
    assert_agrees(in_node, tmp_path / "words.mjs", moved)


def test_the_time_limit_shortens_the_blocks_or_is_refused(tmp_path):
    encoding = build(WORDS, "front_coded", tmp_path, 0.02)[0].encoding
    assert len(encoding.block_starts) > 20
    assert JS.machine.milliseconds(encoding.predicted.max_cycles) <= 0.02
    with pytest.raises(UserError, match="raise the limit"):
        embed_words(WORDS, target="js", max_lookup_ms=0.001)


@pytest.mark.usefixtures("in_node")
def test_the_check_finds_a_wrong_word(tmp_path):
    library, _ = build(["cat", "dog"], "raw", tmp_path)
    with pytest.raises(WrongWordError):
        JS.check(replace(library, source=library.source.replace("cat dog", "cat dot")))


def test_an_encoding_can_be_stored(tmp_path):
    library, _ = build(WordList.of(WORDS).with_subset("some", WORDS[::7]), "fast", tmp_path)
    write_encoding(library.encoding, tmp_path / "stored.json")
    stored = read_encoding(tmp_path / "stored.json")
    assert (JS.library(stored), stored.data_bytes) == (library, library.encoding.data_bytes)


@pytest.mark.slow
def test_typescript_reads_the_types(tmp_path):
    if not (tsc := shutil.which("tsc", path=ROOT / "node_modules/.bin")):
        pytest.skip("TypeScript is not installed: run npm ci")
    build(WordList.of(WORDS).with_subset("answers", WORDS[:5]), "raw", tmp_path)
    (tmp_path / "game.mts").write_text(
        """import { answers, contains, count, find, get, hasPrefix, withPrefix } from "./words.mjs";
        export const numbers: number[] = [count, find("a"), answers.count];
        export const truths: boolean[] = [contains("a"), hasPrefix("a"), answers.contains("a")];
        export const texts: string[] = [...withPrefix("a"), get(0) ?? "", answers.get(0) ?? ""];
        // @ts-expect-error: it may be undefined
        export const sure: string = get(0);
        """
    )
    options = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022", "game.mts"]
    checked = subprocess.run([tsc, *options], cwd=tmp_path, capture_output=True, text=True)
    assert not checked.returncode, checked.stdout


@pytest.mark.slow
def test_the_pipeline_writes_a_module(project, in_node):
    words = WORDS[::30]
    project.write("mine.txt", "\n".join(words))
    project.configure(
        dictionaries={"mine": {"files": ["mine.txt"], "blocklist": False}},
        compression={"dictionaries": ["mine"], "target": "js"},
    )
    project.run("results/compression/mine/words.mjs")
    assert_agrees(in_node, project.results / "compression/mine/words.mjs", words)
