"""play.html on small screens."""

import pytest

pytestmark = pytest.mark.slow

SCREENS = [(320, 568), (390, 844), (568, 320), (667, 280), (844, 390), (768, 950), (1200, 800)]
BOXES = """() => Object.fromEntries(["lcd", "red", "green", "letters", "power"].map(
    (id) => [id, document.getElementById(id).getBoundingClientRect().toJSON()]))"""
OVERHANGING = """() => [...document.querySelectorAll("main *")]
    .filter((part) => !part.closest(".visually-hidden") && part.checkVisibility())
    .filter((part) => {
        const [inner, outer] = [part, part.parentElement].map((e) => e.getBoundingClientRect());
        return inner.left < outer.left - 0.5 || inner.right > outer.right + 0.5;
    })
    .map((part) => part.outerHTML)"""


@pytest.mark.parametrize(("game", "kit"), [("anagram", "keypad_shield"), ("hangman", "breadboard")])
def test_the_game_fits_every_screen(visit, game, kit):
    page = visit(game, kit=kit, name="a_dictionary_with_a_name_that_is_wider_than_a_phone").page
    page.click("#start")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(OVERHANGING) == []
        boxes = page.evaluate(BOXES)
        lowest = max(boxes[part]["bottom"] for part in ("lcd", "red", "green", "letters"))
        assert lowest <= min(height, boxes["power"]["top"] - 150)
        assert boxes["lcd"]["width"] > 250
        assert min(boxes["red"]["width"], boxes["green"]["width"]) >= 44
