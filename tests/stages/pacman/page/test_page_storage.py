"""What a maze's play.html keeps in the browser."""

import pytest

from tests.stages.pacman.page.visitor import NAMES
from wordkiln.stages.pacman.maze.reader import parse_maze

pytestmark = pytest.mark.slow

CORRIDOR = parse_maze("P" + "." * 70, tunnels=False)
KEY = "wordkiln-pacman-high-score-af7143ff4abe9bac"  # as 0.2.0 names it


def score(visitor, points):
    """Plays a game of Alone to that score, and gives up its lives."""
    visitor.press("Start")
    visitor.steer("R")
    visitor.page.evaluate(
        "points => { while (play.mode.game.player.score < points) refreshFor(0.05, 20); }", points
    )
    visitor.page.evaluate("""() => {
        const { game } = play.mode;
        [game.player.lives, game.status, play.mode.hold] = [0, "caught", 1];
    }""")
    visitor.wait(0.2)
    return visitor.text("alone-result")


def test_a_lower_score_in_a_second_tab_is_no_high_score(visit):
    first = visit(CORRIDOR)
    second = first.another_tab()
    assert score(first, 300) == "You scored 300 on level 1. That is a new high score!"
    second.page.wait_for_function("play.mode.highScore.best === 300", polling=20)
    assert score(second, 70) == "You scored 70 on level 1."
    second.open()
    assert second.text("high-score") == "300"


def test_a_stored_high_score_opens_and_outlasts_a_write_that_crossed_it(visit):
    first = visit(CORRIDOR)
    first.page.evaluate("key => localStorage.setItem(key, '300')", KEY)
    first.open()
    assert first.text("high-score") == "300"
    second = first.another_tab()
    second.page.evaluate("key => localStorage.setItem(key, '70')", KEY)
    second.page.wait_for_function("key => localStorage[key] === '300'", arg=KEY, polling=20)


def lobby(visitor):
    """As a new visit finds it."""
    visitor.open()
    visitor.press("Together", "link")
    return [visitor.page.get_by_label(name).input_value() for name in [*NAMES, "The bots are"]]


def test_the_seats_outlast_a_reload_and_a_second_tab(visit):
    first = visit()
    second = first.another_tab()
    first.choose("empty", "person", "person", "empty")
    second.press("Together", "link")
    second.page.get_by_label("The bots are").select_option("fierce")
    assert lobby(first) == ["empty", "person", "person", "empty", "fierce"]
    assert first.game("players.map((p) => p.seat)") == [1, 2]

    second.page.get_by_label("Bow").select_option("empty")
    first.page.evaluate("localStorage['wordkiln-pacman-skill'] = '\"unheard of\"'")
    assert lobby(second) == ["empty", "empty", "person", "bot", "fair"]
