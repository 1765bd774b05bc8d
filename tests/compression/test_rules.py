import pandas as pd
import pytest

from tests.codecs.lists import wordlike
from wordkiln.codecs.catalog import CODECS
from wordkiln.codecs.emit import library_source
from wordkiln.codecs.word_list import WordList
from wordkiln.embed.choose import encode

WORDS = wordlike(120, vowels="aeiouäö")


def configure(project, words, **settings):
    project.write("mine.txt", "\n".join(words))
    mine = {"files": ["mine.txt"], "alphabet": "abcdefghijklmnopqrstuvwxyzäö", "blocklist": False}
    project.configure(
        dictionaries={"mine": mine}, compression={"dictionaries": ["mine"], **settings}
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
def test_a_dictionary_past_the_limits_is_named(project):
    letters = "".join(map(chr, range(0x4E00, 0x4E41)))
    project.write("mine.txt", "\n".join(letter * 2 for letter in letters))
    project.configure(dictionaries={"mine": {"files": ["mine.txt"], "alphabet": letters}})
    result = project.run("results/codecs/mine/fast.json", check=False)
    assert result.returncode
    assert "The dictionary 'mine' uses 65 different letters" in result.stdout
    assert "Traceback" not in result.stdout
