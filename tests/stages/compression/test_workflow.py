from itertools import islice, product
from string import ascii_lowercase

import pandas as pd
import pytest

from tests.library.codecs.lists import wordlike
from wordkiln.core.errors import UserError
from wordkiln.library.choose import encode
from wordkiln.library.codecs.catalog import CODECS
from wordkiln.library.codecs.emit import library_source
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.catalog import find_target
from wordkiln.pipeline.settings import load_settings
from wordkiln.stages.compression.settings import max_lookup_ms

WORDS = wordlike(120, vowels="aeiouäö")


def configure(project, words, names=("mine",), **settings):
    project.write("mine.txt", "\n".join(words))
    plain = {"alphabet": "abcdefghijklmnopqrstuvwxyzäö", "blocklist": False}
    project.configure(
        dictionaries={name: {"files": [f"{name}.txt"], **plain} for name in names},
        compression={"dictionaries": ["mine"], **settings},
    )


@pytest.mark.slow
def test_the_stage_gives_its_tables_and_the_library_that_embed_would(project):
    configure(project, WORDS, max_lookup_ms=8)
    folder = project.results / "compression/mine"
    project.run(
        *(f"results/compression/mine/{n}" for n in ("sizes.parquet", "device.parquet", "words.c"))
    )

    sizes = pd.read_parquet(folder / "sizes.parquet").set_index("codec")
    assert sizes.index.is_unique
    assert {*CODECS, "pack", "huffman", "delta", "gzip", "xz", "brotli", "zstd"} <= set(sizes.index)
    assert sizes.data_bytes["raw"] == len("".join(WORDS))
    assert pd.read_parquet(folder / "huffman.parquet")["count"].sum() == len(" ".join(WORDS)) + 1

    device = pd.read_parquet(folder / "device.parquet").set_index("codec")
    assert list(device.index) == list(CODECS)
    assert list(device.index[device.chosen]) == [device.flash_bytes.idxmin()]
    assert (device.contains_max_cycles[device.chosen] <= 8 * 16_000).all()
    library = library_source(encode(WordList.of(WORDS), "auto", 8))
    assert (folder / "words.c").read_text("utf-8") == library.source
    assert (folder / "words.h").read_text("utf-8") == library.header


@pytest.mark.slow
def test_another_target_gets_the_library_that_embed_would(project):
    project.write("easy.txt", "\n".join([*WORDS[::4], "stranger"]))
    choices = {"target": "cortex-m0", "clock_mhz": 8, "subsets": {"answers": "easy"}}
    configure(project, WORDS, ["mine", "easy"], max_lookup_ms=8, **choices)
    folder = project.results / "compression/mine"
    said = project.run("results/report/compression/mine/section.json").stdout
    assert "leaves out 1 that this dictionary lacks, such as 'stranger'" in said

    target = find_target("cortex-m0", 8)
    words = WordList.of(WORDS).with_subset("answers", WORDS[::4])
    library = target.library(encode(words, "auto", 8, target))
    assert (folder / "words.c").read_text("utf-8") == library.source
    device = pd.read_parquet(folder / "device.parquet").set_index("codec")
    measured = target.measure(library).cost
    assert list(device.contains_max_cycles[device.chosen]) == [measured.contains_max_cycles]
    assert measured.max_cycles <= 8 * 8_000


@pytest.mark.parametrize(
    ("stage", "complaint"),
    [
        ({"target": "gamebuy"}, "compression.target: .* Did you mean 'gameboy'"),
        ({"clock_mhz": 48e6}, "compression.clock_mhz: .* megahertz"),
        ({"subsets": {"easy": "nothing"}}, "compression.subsets.easy: no dictionary"),
        (
            {"subsets": {"my words": "conundrum"}},
            "compression.subsets.my words: .* cannot be named",
        ),
    ],
)
def test_a_wrong_choice_names_its_setting(stage, complaint):
    with pytest.raises(UserError, match=complaint):
        load_settings({"compression": stage})


@pytest.mark.parametrize(
    ("stage", "limit"),
    [({}, 7), ({"subsets": {"a": "conundrum"}}, 7), ({"target": "gameboy"}, 100)],
)
def test_the_game_keeps_to_a_limit_only_if_that_is_for_its_chip(stage, limit):
    assert max_lookup_ms(load_settings({"compression": {"max_lookup_ms": 7, **stage}})) == limit


@pytest.mark.slow
def test_a_dictionary_past_the_limits_is_named(project):
    words = islice(product(ascii_lowercase, repeat=4), 250_001)
    project.write("mine.txt", "\n".join(map("".join, words)))
    mine = {"files": ["mine.txt"], "blocklist": False}
    project.configure(dictionaries={"mine": mine}, compression={"dictionaries": ["mine"]})
    result = project.run("results/codecs/mine/fast.json", check=False)
    assert result.returncode
    assert "The dictionary 'mine' has 250,001 words" in result.stdout
    assert "Traceback" not in result.stdout
