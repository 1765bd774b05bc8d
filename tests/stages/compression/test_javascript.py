"""The stage's results for the target `js`, whose times come from a clock and not a simulator."""

import gzip

import pytest

from tests.library.codecs.lists import wordlike
from tests.system.sample import digests
from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.js.target import JS
from wordkiln.report.section import Results
from wordkiln.stages.compression.comparison import device_row
from wordkiln.stages.compression.section import report_section
from wordkiln.stages.compression.settings import Choices
from wordkiln.stages.compression.sizes import huffman_rows, size_rows
from wordkiln.stages.compression.tables import DEVICE, HUFFMAN, SIZES

WORDS = wordlike(300)


@pytest.mark.slow
def test_two_builds_from_nothing_are_the_same_bytes(make_project):
    projects = [make_project(), make_project()]
    for cores, project in enumerate(projects, 1):
        project.write("mine.txt", "\n".join(WORDS))
        project.configure(
            dictionaries={
                "mine": {"files": ["mine.txt"], "blocklist": False},
                "standard": None,
                "conundrum": None,
            },
            compression={"dictionaries": ["mine"], "target": "js"},
        )
        project.run("--cores", cores)
    first, second = (digests(project.results) for project in projects)
    assert {"compression/mine/device.parquet", "index.html"} <= first.keys()
    assert first == second


def test_a_row_has_no_times_and_does_not_depend_on_node(monkeypatch):
    encoding = encode(WordList.of(WORDS), "front_coded", 100, JS)
    row = device_row(encoding, JS, chosen=True)
    monkeypatch.setenv("PATH", "")
    assert device_row(encoding, JS, chosen=True) == row
    timed = [name for name, value in row.items() if name.endswith("_cycles") and value is not None]
    assert timed == ["predicted_max_cycles"]
    gzipped = gzip.compress(JS.library(encoding).source.encode())
    assert row["flash_bytes"] == pytest.approx(len(gzipped), rel=0.02)


def test_the_section_on_a_library_with_a_subset(tmp_path):
    words = WordList.of(WORDS).with_subset("answers", WORDS[::7])
    raw, chosen = (encode(words, codec, 100, JS) for codec in ("raw", "front_coded"))
    results = Results(tmp_path, "mine", frozenset([tmp_path]))
    (tmp_path / "compression/mine").mkdir(parents=True)
    for table, rows in [
        (SIZES, size_rows(words, [raw, chosen], JS.codecs)),
        (HUFFMAN, huffman_rows(words)),
        (DEVICE, [device_row(each, JS, chosen=each is chosen) for each in (raw, chosen)]),
    ]:
        table.write_rows(tmp_path / results.link(table), rows)

    library = JS.library(chosen)
    library.write(tmp_path / "compression/mine")
    choices = Choices(target="js", clock_mhz=None, max_lookup_ms=100, subsets=["answers"])
    section = report_section(results, "uno", choices)

    source = library.source
    assert "as answers" in source
    size = chosen.predicted.flash_bytes
    assert f"holds the list in {size:,} B of gzipped JavaScript" in section.answer
    assert section.files == ["compression/mine/words.mjs", "compression/mine/words.d.mts"]
    where, group = section.groups
    assert "the target js, which is a browser or Node" in where.text
    assert [picture.kind for picture in group.pictures] == ["sizes", "speed", "huffman"]
    (listing,) = group.listings
    assert sorted(row[0] for row in listing.rows) == ["front_coded", "raw"]
    assert listing.header[1] == "Gzipped JavaScript"
    assert "time are predicted" in listing.note
    assert all(float(row[-1].removesuffix(" ms")) > 0 for row in listing.rows)
    for chips_word in ("flash", "Flash", "Arduino", "C libraries", "chip", "tried", "not run"):
        assert chips_word not in repr(section)
