"""play.html in a real browser."""

import pytest

from tests.handheld.console import KITS
from tests.handheld.player import GREEN, RED, Player
from wordkiln.handheld.avr8js import avr8js_script
from wordkiln.handheld.build import size_report
from wordkiln.handheld.page import play_page

pytestmark = pytest.mark.slow

WORDS = ("act", "cat", "salt", "slat")
IDS = {RED: "#red", GREEN: "#green"}
KEYS = {RED: "r", GREEN: "g"}


class Visitor(Player):
    def __init__(self, browser, path, device="mouse"):
        self.device = device
        self.page = browser.new_page(has_touch=device == "touch")
        self.faults = []
        self.page.on("console", lambda message: self.faults.append(message.text))
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("request", lambda r: r.url == path.as_uri() or self.faults.append(r.url))
        self.page.goto(path.as_uri())
        self.wait(0.3)

    def press(self, button):
        if self.device == "keyboard":
            self.page.keyboard.press(KEYS[button])
        else:
            (self.page.tap if self.device == "touch" else self.page.click)(IDS[button])
        self.wait(0.2)

    def wait(self, seconds):
        """In the chip's time, which falls behind on a loaded machine."""
        end = self.page.evaluate("machine.cpu.cycles") + seconds * 16e6
        self.page.wait_for_function(f"machine.cpu.cycles >= {end}")

    @property
    def rows(self):
        return self.page.text_content("#lcd-text").split("\n")

    @property
    def cursor(self):
        return int(self.page.get_attribute("#lcd", "data-cursor"))

    def dark_pixels(self):
        return self.page.evaluate("""() => {
            const copy = new OffscreenCanvas(lcd.width, lcd.height).getContext("2d");
            copy.drawImage(lcd, 0, 0);
            const { data } = copy.getImageData(0, 0, lcd.width, lcd.height);
            return data.filter((level, at) => at % 4 === 1 && level < 60).length;
        }""")


@pytest.fixture
def visit(browser, build, tmp_path):
    visitors = []

    def visit(kit="breadboard", device="mouse", name="mine"):
        firmware, path = build(WORDS, kit), tmp_path / "play.html"
        page = play_page(firmware.hex, size_report(firmware, "uno"), name, avr8js_script())
        path.write_text(page, encoding="utf-8")
        visitors.append(Visitor(browser, path, device))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.close()
        assert visitor.faults == []


@pytest.mark.parametrize(
    ("kit", "device"), list(zip(KITS, ["mouse", "touch", "keyboard"], strict=True))
)
def test_a_round_can_be_won_and_the_record_is_kept(visit, kit, device):
    visitor = visit(kit, device)
    assert visitor.win(WORDS)[1:] == ("yes", 100, 1)
    visitor.page.reload()
    visitor.wait(0.3)
    assert visitor.bottom == "wordkiln best  1"


def test_the_bar_is_drawn_and_shrinks(visit):
    visitor = visit()
    visitor.start_round()
    before = visitor.dark_pixels()
    visitor.wait(1)
    assert 0.9 * before < visitor.dark_pixels() < before


@pytest.mark.parametrize("kit", KITS)
def test_it_sleeps_and_wakes(visit, kit):
    visitor = visit(kit)
    visitor.page.evaluate("machine.run(61)")
    visitor.wait(0.1)
    assert visitor.page.text_content("#status") == "asleep"
    assert len(visitor.start_round()) <= 4


def test_a_dictionarys_name_stays_text(visit):
    assert visit(name="<b>x</b>").page.text_content("footer i") == "<b>x</b>"
