"""What the page does for any section."""

import io

import pytest
from PIL import Image

from tests.accessibility import readable_text, serious_faults
from tests.report.measures import phone_faults
from wordkiln.core.stage import Caption, Stage
from wordkiln.report.charts import EMBER, chart, ranked_bars
from wordkiln.report.section import Group, Listing, Picture, Section

pytestmark = pytest.mark.slow

STAGE = Stage(
    name="pets", title="Pets", tables="", section="", captions={"bars": Caption("The pets", "")}
)
TERMS = {"litter": "The young of one birth."}
BARS = chart(ranked_bars)(["cats", "dogs"], [12_000, 3], EMBER)
PICTURE = Picture("bars", BARS, ["cats.parquet", "dogs.parquet"], "12,000 cats and 3 dogs", TERMS)
LONG_TABLE = Listing("Litters", ["Cat", "Young"], [["Tom", "4"]] * 80, "cats.parquet", "", TERMS)
SECTION = Section("Pets", "Many", "Many are cats.", {}, [Group([PICTURE], [LONG_TABLE])])


def test_a_term_is_explained_once_and_linked_to_afterwards(open_section):
    page = open_section(STAGE, SECTION, java_script_enabled=False)
    assert page.locator("dd").all_inner_texts() == [TERMS["litter"]]
    page.get_by_role("link", name="litter").click()
    assert "one birth" in page.inner_text(":target")
    assert page.locator("figure").first.locator("a").all_inner_texts() == PICTURE.sources


@pytest.mark.parametrize("width", [320, 1200])
def test_a_picture_opens_larger_by_keyboard_or_click(open_section, width):
    page = open_section(STAGE, SECTION, width=width)
    on_the_page = page.locator("main img")
    button = page.get_by_role("button", name="Enlarge: The pets")
    button.press("Enter")
    enlarged = page.get_by_role("dialog", name="The pets").get_by_alt_text(PICTURE.alt)
    assert enlarged.bounding_box()["width"] > 1.7 * on_the_page.bounding_box()["width"]
    assert enlarged.bounding_box()["x"] >= 0
    assert SECTION.answer not in readable_text(page)
    assert not serious_faults(page)
    page.keyboard.press("Escape")
    assert button.evaluate("button => button === document.activeElement")

    on_the_page.click()
    page.get_by_role("button", name="Close").click()
    assert not page.get_by_role("dialog").is_visible()


def test_the_way_back_up_stays_in_view(open_section):
    page = open_section(STAGE, SECTION, width=320)
    page.evaluate("scrollTo(0, 1500)")
    box = page.get_by_role("link", name="Top").bounding_box()
    page.mouse.click(box["x"] + 10, box["y"] + 10)
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize(("theme", "is_dark"), [("light", False), ("dark", True)])
def test_a_chart_brings_its_own_background_to_a_page_of_any_colour(open_section, theme, is_dark):
    page = open_section(STAGE, SECTION, color_scheme=theme)
    page.add_style_tag(content=f"figure {{ background: {'white' if is_dark else 'black'} }}")
    shot = Image.open(io.BytesIO(page.locator("main img").screenshot())).convert("L")
    background = max(shot.getcolors())[1]
    labels = shot.crop((2, 2, shot.width // 10, shot.height - 2)).getextrema()
    assert (background < 64) == is_dark
    assert labels[1] - labels[0] > 150


def test_the_measures_notice_faults(open_section):
    page = open_section(STAGE, SECTION, width=320)
    assert not phone_faults(page)
    page.add_style_tag(
        content="img { max-width: 99px !important } h1 { width: 1em } nav { width: 400px }"
    )
    faults = "\n".join(phone_faults(page))
    for fault in ("too wide", "broken: wordkiln", "px: cats"):
        assert fault in faults
