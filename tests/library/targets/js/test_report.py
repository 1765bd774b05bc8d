"""The report's section on a JavaScript library."""

import pytest

from tests.library.codecs.lists import wordlike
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


@pytest.mark.usefixtures("in_node")
def test_a_library_with_a_subset(tmp_path):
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
    assert all(float(row[-1].removesuffix(" ms")) > 0 for row in listing.rows)
    for chips_word in ("flash", "Flash", "Arduino", "C libraries", "chip"):
        assert chips_word not in repr(section)
