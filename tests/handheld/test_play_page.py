"""play.html in a real browser."""

import pytest

from tests.handheld.console import KITS
from tests.handheld.visitor import Visitor
from wordkiln.handheld.avr8js import avr8js_script
from wordkiln.handheld.build import size_report
from wordkiln.handheld.page import play_page

pytestmark = pytest.mark.slow

WORDS = ("act", "cat", "salt", "slat")


@pytest.fixture
def visit(browser, build, tmp_path):
    visitors = []

    def visit(kit="breadboard", device="mouse", name="mine"):
        firmware, path = build(WORDS, kit), tmp_path / "play.html"
        page = play_page(
            "anagram", firmware.hex, size_report(firmware, "uno"), name, avr8js_script()
        )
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
    visitor.open()
    assert visitor.bottom == "wordkiln best  1"


def test_a_new_hex_takes_over_the_best_streak_of_the_first_release(visit):
    visitor = visit()
    copies = {f"wordkiln-{streak:016x}": str([0xC5] * streak) for streak in (1, 4, 2)}
    copies["wordkiln:0000000000000009"] = str([0xC5] * 9)
    visitor.page.evaluate(
        "copies => { localStorage.clear(); Object.assign(localStorage, copies) }", copies
    )
    visitor.open()
    assert visitor.bottom == "wordkiln best  4"


def test_the_bar_is_drawn_and_shrinks(visit):
    visitor = visit()
    visitor.start_round()
    before = visitor.dark_pixels()
    visitor.wait(1)
    assert 0.9 * before < visitor.dark_pixels() < before


@pytest.mark.parametrize("kit", KITS)
def test_it_sleeps_and_wakes(visit, kit):
    visitor = visit(kit)
    visitor.page.evaluate("play.machine.run(61)")
    visitor.wait(0.1)
    assert visitor.page.text_content("#status") == "asleep"
    assert len(visitor.start_round()) <= 4


def test_a_power_cycle_ends_the_round_and_keeps_the_record(visit):
    visitor = visit()
    visitor.win(WORDS)
    visitor.start_round()
    visitor.page.click("#power")
    visitor.wait(0.3)
    assert (visitor.top, visitor.bottom) == ("press red", "wordkiln best  1")


def test_the_page_credits_the_simulator_with_its_licence(visit):
    assert "Permission is hereby granted" in visit().page.content()


def test_a_dictionarys_name_stays_text(visit):
    assert visit(name="<b>x</b>").page.text_content("footer i") == "<b>x</b>"
