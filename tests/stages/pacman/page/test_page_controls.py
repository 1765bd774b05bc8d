"""The keys, buttons and cards of a maze's play.html."""

import pytest

from tests.stages.pacman.page.mazes import OPEN_ROOM, RING, ROUTE

pytestmark = pytest.mark.slow

# Whether the element is wholly on the screen, with nothing over it or clipping it.
IS_IN_SIGHT = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[x, top + 1], [x, bottom - 1], [left + 1, y], [right - 1, y]];
    return points.every((point) => element.contains(document.elementFromPoint(...point)));
}"""


def keys_in_sight(visitor):
    shown = visitor.page.locator("kbd:visible").all()
    return {keys.text_content() for keys in shown if keys.evaluate(IS_IN_SIGHT)} - {"Space"}


def test_each_persons_keys_are_shown_during_the_game(visit):
    visitor = visit()
    visitor.press("Start")
    assert keys_in_sight(visitor) == {"↑←↓→", "WASD"}
    visitor.seated("bot", "person", "empty", "person")
    assert keys_in_sight(visitor) == {"WASD", "TFGH"}
    assert "TFGH" in visitor.text("player-3")


@pytest.mark.parametrize(("width", "height"), [(844, 390), (375, 553), (667, 260)])
def test_on_a_small_phone_the_cards_buttons_are_in_sight_and_lead_to_the_rules(
    visit, width, height
):
    visitor = visit(device="touch", viewport={"width": width, "height": height})
    page = visitor.page

    def buttons_in_sight():
        buttons = page.locator(".card button:visible").all()
        return [button.text_content() for button in buttons if button.evaluate(IS_IN_SIGHT)]

    visitor.choose(*["person"] * 4)
    assert buttons_in_sight() == ["Start", "Rules"]
    visitor.press("Start")
    visitor.press("Pause")
    assert buttons_in_sight() == ["Resume", "Rules", "New game"]
    assert "swipes at bottom right" in page.inner_text("#reminders")
    visitor.press("Rules")
    assert page.locator("#rules h2:visible").evaluate(IS_IN_SIGHT)


def test_space_pauses_after_a_click_on_any_control(visit):
    visitor = visit(RING, route=ROUTE)
    page = visitor.page
    for control in ("#sound", "label:has(#targets)", "#scrubber"):
        page.click(control)
        phase, ticked = visitor.phase, page.locator("input:checked").count()
        page.keyboard.press("Space")
        assert {phase, visitor.phase} == {"playing", "paused"}
        assert page.locator("input:checked").count() == ticked

    visitor.press("Alone", "link")
    visitor.press("Start")
    page.click("#sound")
    page.keyboard.press("Space")
    assert visitor.phase == "paused"
    # Whoever comes to the box by keyboard still ticks it with Space.
    page.focus("#pause")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert (visitor.phase, page.is_checked("#sound")) == ("paused", True)


def test_a_direction_that_is_held_during_a_pause_is_taken(visit):
    visitor = visit(OPEN_ROOM).seated("person", "person", "person", "empty")
    keyboard = visitor.page.keyboard
    keyboard.press("Space")
    keyboard.down("ArrowDown")
    keyboard.down("w")
    keyboard.press("l")  # and let go again
    visitor.wait(0.2)
    keyboard.press("Space")
    visitor.wait(0.2)
    assert visitor.headings() == "DUL"
