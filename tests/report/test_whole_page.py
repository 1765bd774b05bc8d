"""The sample's report, which has every stage's section, in a browser."""

import re
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.accessibility import serious_faults
from tests.report.measures import phone_faults
from wordkiln.stages.catalog import STAGES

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


def test_alt_texts_give_figures_and_every_card_links_its_data(report):
    for alt in report.eval_on_selector_all("main img", "all => all.map(image => image.alt)"):
        assert re.search(r"\d", alt), alt
    assert report.locator("figure").count() == report.locator("figcaption:has(.files a)").count()
    assert not re.findall(
        r"(?<![\d.,])1 (?:word|letter|board|step|byte)s", report.inner_text("main")
    )


def test_on_a_narrow_phone(built_sample, open_page):
    page = open_page(built_sample.results / "index.html", width=320)
    page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
    assert not phone_faults(page)
    assert page.locator("main img").count() == page.locator(".picture:has(.enlarge) img").count()


def test_an_enlarged_animation_stands_still_at_its_moment(report):
    card = report.locator("figure:has(.picture svg)").first
    card.get_by_role("slider").fill("3")
    card.locator(".enlarge").click()
    clock = "svg => [svg.animationsPaused(), svg.getCurrentTime()]"
    _, moment = card.locator(".picture svg").first.evaluate(clock)
    assert moment > 0
    assert report.locator("dialog svg").first.evaluate(clock) == [True, pytest.approx(moment)]


def test_axe_finds_no_serious_fault(report):
    report.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
    for field in report.locator("input[type=search]:visible").all():
        field.fill("a")
    assert not serious_faults(report)
    report.locator(".enlarge").first.click()
    assert not serious_faults(report)
