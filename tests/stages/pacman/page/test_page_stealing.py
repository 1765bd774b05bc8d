"""Players' ghosts on a maze's play.html."""

import pytest

pytestmark = pytest.mark.slow

RECORD_LABELS = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.labels?.push(text);
        fillText.call(this, text, ...place);
    };
}"""
# Both stand against a wall on Bow's starting place, where Bow will come back as a ghost.
STEAL = """() => {
    const { game } = play.mode;
    const [crown, bow] = game.players;
    bow.start = game.arena.tileAt([1, 1]);
    for (const player of [crown, bow]) player.placeOn(bow.start);
    Object.assign(crown, { form: "ghost", lives: 0 });
    [bow.lives, game.ghosts, game.untilStar] = [1, [], Infinity];
}"""


@pytest.fixture
def robbed(visit):
    """Crown has just stolen Bow's last life."""
    visitor = visit().seated("person", "person", "empty", "empty")
    visitor.page.evaluate(RECORD_LABELS)
    visitor.page.evaluate(STEAL)
    visitor.wait(0.2)
    return visitor


def labels(visitor):
    return visitor.page.evaluate("window.labels = [], refreshFor(0, 1), labels")


def lives(visitor):
    return visitor.game("players.map((p) => p.lives)")


def test_a_steal_says_who_lost_the_life(robbed):
    assert (
        robbed.page.get_by_role("status").get_by_text("Crown stole a life from Bow!").is_visible()
    )
    robbed.wait(5)
    assert robbed.text("news") == ""


def test_a_new_ghost_catches_nobody_as_it_appears(robbed):
    robbed.game("players[0].shielded = 0")
    robbed.wait(2)
    assert robbed.game("players[1].isPresent")
    assert lives(robbed) == [1, 0]


def test_riding_on_the_thief_wins_nothing_but_a_fair_chase_does(robbed):
    robbed.wait(8)
    assert lives(robbed) == [1, 0]
    assert "Dazed" in labels(robbed)
    robbed.steer("R")
    robbed.wait(3)
    assert "Catch one!" in labels(robbed)
    robbed.page.keyboard.press("d")
    robbed.wait(3)
    assert lives(robbed) == [0, 1]


def test_a_blue_ghost_is_told_to_run(robbed):
    robbed.game("energize(play.mode.game.players[0])")
    assert "Run!" in labels(robbed)
    assert "Catch one!" not in labels(robbed)
