"""The sample's report, which has every stage's section, in a browser."""

import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest

from wordkiln.stages import STAGES

pytestmark = pytest.mark.slow

NANO_BYTES = 30_720  # upload.maximum_size in Arduino's boards.txt


def test_it_has_every_kind_of_picture(built_sample, report):
    drawn = {path.stem.partition("-")[2] for path in built_sample.results.glob("report/**/*.svg")}
    assert drawn == {kind for stage in STAGES.values() for kind in stage.captions}
    assert report.evaluate("[...document.images].every(image => image.naturalWidth > 0)")


def test_every_link_leads_somewhere(built_sample, report):
    links = "all => all.map(link => link.getAttribute('href'))"
    for link in report.eval_on_selector_all("a:not([download])", links):
        if link.startswith("#"):
            assert report.locator(link).count() == 1
        elif link == "play.html":
            assert "wordkiln run play" in report.inner_text("li:has([href='play.html'])")
        else:
            assert (built_sample.results / unquote(link.partition("#")[0])).is_file()


def test_does_the_game_fit_my_nano(built_sample, open_page, tmp_path):
    """The page is mailed alone, and read without JavaScript. The hex itself gives the answer."""
    alone = Path(shutil.copy(built_sample.results / "index.html", tmp_path))
    page = open_page(alone, java_script_enabled=False)
    records = (built_sample.results / "firmware.hex").read_text().split()
    program_bytes = sum(int(record[1:3], 16) for record in records if record[7:9] == "00")
    table = page.get_by_role("group", name="The game on each board")
    nano = table.get_by_role("row", name="Arduino Nano").inner_text()
    assert nano.endswith(f"\t{NANO_BYTES - program_bytes:,} B left")

    for file in ("firmware.hex", "compression/conundrum/words.c", "compression/conundrum/words.h"):
        with page.expect_download() as download:
            page.get_by_role("link", name=f"Download {Path(file).name}").click()
        assert download.value.suggested_filename == Path(file).name
        assert download.value.path().read_bytes() == (built_sample.results / file).read_bytes()
