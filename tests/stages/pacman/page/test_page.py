"""A maze's play.html in a real browser."""

from dataclasses import replace

import pytest

from tests.accessibility import serious_faults
from tests.stages.pacman.page.headless import MAZES
from tests.stages.pacman.page.mazes import OPEN_ROOM, RING, ROUTE

pytestmark = pytest.mark.slow

DEVICES = ["keyboard", "touch"]


@pytest.mark.parametrize("device", DEVICES)
def test_watch(visit, device):
    visitor = visit(RING, device, ROUTE)
    page = visitor.page
    assert "he lives" in visitor.text("verdict")
    visitor.wait(0.4)
    visitor.press("Pause")
    visitor.wait(1)
    assert visitor.game("frame") == 24

    with_targets = visitor.picture()
    page.tap("#targets") if device == "touch" else page.press("#targets", "Space")
    visitor.wait(0)
    assert visitor.picture() != with_targets

    if device == "touch":
        page.tap("#scrubber", position={"x": 1, "y": 10})
    else:
        page.press("#scrubber", "Home")
    visitor.wait(0)
    assert (visitor.game("frame"), visitor.text("watch-pellets")) == (0, "11")

    page.get_by_label("Speed").select_option("2")
    visitor.press("Play")
    visitor.wait(0.4)
    assert visitor.game("frame") == 48
    visitor.wait(1)
    assert visitor.text("banner") == "Cleared in 11 steps"


def test_watch_says_so_if_the_route_does_not_hold(visit):
    assert "disagrees" in visit(RING, route=replace(ROUTE, inputs="R" * 200)).text("verdict")


@pytest.mark.parametrize("device", DEVICES)
def test_alone(visit, device):
    visitor = visit(RING, device, ROUTE)
    visitor.press("Alone", "link")
    visitor.press("Start")
    visitor.wait(1.6)
    visitor.steer("D")  # four tiles before the corner
    visitor.wait(1)
    visitor.steer("R")
    visitor.wait(1)
    assert visitor.text("banner") == "Cleared in 11 steps\nThe proven least is 11"
    visitor.wait(3)
    assert [visitor.text(name) for name in ("level", "score", "steps")] == ["2", "110", "0"]

    visitor.wait(25)
    assert visitor.page.get_by_text("on level 2. That is a new high score!").is_visible()
    score = visitor.text("score")
    visitor.press("Play again")
    assert [visitor.text(name) for name in ("level", "lives", "score")] == ["1", "3", "0"]
    visitor.open()
    visitor.press("Alone", "link")
    assert visitor.text("high-score") == score


@pytest.mark.parametrize("device", DEVICES)
def test_together_with_bots_to_the_end(visit, device):
    visitor = visit(device=device).seated("bot", "person", "bot", "empty")
    visitor.steer("R")
    visitor.wait(0.2)
    assert visitor.headings()[1] == "R"
    while visitor.page.get_attribute("body", "data-phase") != "over":
        visitor.wait(10, hertz=4)
        assert visitor.game("frame") < 20_000
    rows = [row.split("\t") for row in visitor.page.locator("#standings tr").all_inner_texts()]
    assert sorted(row[0] for row in rows) == ["Bow (you)", "Crown (bot)", "Topper (bot)"]
    assert rows[0][1:] == [f"{max(visitor.game('players.map((p) => p.score)')):,}", "1"]
    assert rows[0][0].split()[0] in visitor.text("winner")
    assert serious_faults(visitor.page) == []
    visitor.press("Play again")
    assert (visitor.text("banner"), visitor.text("score-1")) == ("3", "0")


def test_four_people_have_keys_of_their_own(visit):
    visitor = visit(OPEN_ROOM).seated(*["person"] * 4)
    for keys, headings in [("ArrowUp s l t", "UDRU"), ("ArrowRight w k f", "RUDL")]:
        for key in keys.split():
            visitor.page.keyboard.press(key)
        visitor.wait(0.2)
        assert visitor.headings() == headings


def test_four_people_swipe_at_once_in_their_own_quarters(visit):
    visitor = visit(OPEN_ROOM, "touch").seated(*["person"] * 4)
    visitor.swipe({(0.2, 0.2): "D", (0.8, 0.2): "U", (0.2, 0.8): "R", (0.8, 0.8): "D"})
    visitor.wait(0.2)
    assert visitor.headings() == "DURD"
    assert visitor.page.evaluate("scrollY") == 0
    assert visitor.page.locator("#areas canvas:visible").count() == 4


def test_a_swipe_beside_the_maze_steers_and_a_tap_just_after_it_counts(visit):
    visitor = visit(OPEN_ROOM, "touch")
    for heading in "DRD":
        visitor.press("Play")
        visitor.wait(1.6)
        visitor.swipe({(0.5, -0.1): heading})
        visitor.page.tap("#pause")
        visitor.wait(0)
        assert visitor.page.get_attribute("body", "data-phase") == "paused"
        assert visitor.page.evaluate("play.mode.wanted[0]") == "ULDR".index(heading)


def test_gamepads_go_to_the_people_in_order(visit):
    visitor = visit(OPEN_ROOM).seated("person", "empty", "person", "empty")
    plug_in = """(button) => { navigator.getGamepads = () => [
        null,
        { axes: [0.1, 0.9], buttons: [] },
        { axes: [], buttons: { [button]: { pressed: true } } }
    ]; }"""
    visitor.page.evaluate(plug_in, 15)
    visitor.wait(0.2)
    assert visitor.headings() == "DR"
    visitor.page.evaluate(plug_in, 9)
    visitor.wait(0.4)
    assert visitor.page.get_by_text("Paused").is_visible()


def test_a_hidden_tab_pauses_until_space_is_pressed(visit):
    visitor = visit()
    visitor.page.keyboard.press("Space")
    visitor.wait(2)
    visitor.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    visitor.wait(1)
    assert visitor.game("frame") == 30
    visitor.page.keyboard.press("Space")
    visitor.wait(0.5, hertz=144)
    assert visitor.game("frame") in (59, 60)


def test_it_runs_on_the_browsers_own_clock_with_sound(visit):
    visitor = visit(real_time=True)
    visitor.page.check("#sound")
    visitor.press("Start")
    visitor.page.wait_for_function("play.mode.game.player.score >= 30")


def test_axe_finds_no_serious_fault_in_any_mode(visit):
    visitor = visit(RING, "touch", ROUTE)
    assert serious_faults(visitor.page) == []
    for mode in ("Alone", "Together"):
        visitor.press(mode, "link")
        assert serious_faults(visitor.page) == []
    visitor.press("Start")
    visitor.wait(3.2)
    visitor.press("Pause")
    assert serious_faults(visitor.page) == []


def test_with_reduced_motion_nothing_moves_unasked(visit):
    visitor = visit(RING, route=ROUTE, reduced_motion="reduce")
    before = visitor.picture()
    visitor.wait(1)
    assert visitor.picture() == before


@pytest.mark.parametrize("maze", ["side door", "one row", "two wide", "one tile"])
def test_an_odd_maze_with_no_route_can_be_played_on_a_phone(visit, maze):
    visitor = visit(MAZES[maze], "touch", name="<b>x</b>" * 9)
    page = visitor.page
    assert page.text_content("h1 i") == "<b>x</b>" * 9
    assert page.is_visible("#no-route")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    visitor.press("Start")
    visitor.wait(4)
    assert visitor.game("frame") > 0
    visitor.seated(*["bot"] * 4).wait(30, hertz=4)
    assert page.is_visible("#winner")
