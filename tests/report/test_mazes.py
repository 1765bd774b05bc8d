"""A maze's section of the report, and the controls of its tour, in Chromium."""

import pytest

from tests.accessibility import serious_faults
from tests.report.measures import phone_faults
from wordkiln.report.section import Results
from wordkiln.stages.pacman.draw.animation import animate_tour
from wordkiln.stages.pacman.draw.canvas import centre
from wordkiln.stages.pacman.draw.graph import draw_graph
from wordkiln.stages.pacman.draw.tour import draw_tour
from wordkiln.stages.pacman.maze.reader import parse_maze
from wordkiln.stages.pacman.results import write_graph, write_steps, write_tours
from wordkiln.stages.pacman.section import PROBLEMS, report_section
from wordkiln.stages.pacman.stage import STAGE
from wordkiln.stages.pacman.tables import GHOST_ROUTE
from wordkiln.stages.pacman.tours.problems import Tour

pytestmark = pytest.mark.slow

# Left through the tunnel, down a dead end and back, and on.
MAZE, MOVES = parse_maze("#######\n.P#. ..\n####.##\n#######"), "LLLLDUL"
PLACE = """async () => {
    await new Promise(done => setTimeout(done, 50));
    const pac = document.querySelector("animateMotion").parentNode;
    const place = pac.parentNode.getCTM().inverse().multiply(pac.getCTM());
    return [place.e, place.f];
}"""
# The page gets a refresh of the screen only from `refresh`.
SCREEN = """() => {
    let now = 0, asked = null;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => { asked = callback; };
    window.cancelAnimationFrame = () => { asked = null; };
    window.refresh = (times) => { while (times--) asked?.((now += 100)); };
}"""


def section_of(root, maze, moves):
    (folder := root / "pacman/mine").mkdir(parents=True)
    tours = [Tour(name, closed, moves, len(moves)) for name in PROBLEMS for closed in (False, True)]
    write_graph(maze, *(folder / f"{name}.parquet" for name in ("maze", "junctions", "corridors")))
    write_tours(tours, folder / "tours.parquet")
    write_steps(maze, tours, folder / "steps.parquet")
    route = {"level": 21, "length": len(moves), "lower_bound": len(moves), "optimal": True}
    route |= {"frames": 90, "moves": moves, "inputs": moves}
    GHOST_ROUTE.write_rows(folder / "ghost-route.parquet", [route])
    for name, draw in {
        "tour": draw_tour,
        "ghost-route": draw_tour,
        "animation": animate_tour,
    }.items():
        (folder / f"{name}.svg").write_text(draw(maze, tours[0]))
    (folder / "junctions.svg").write_text(draw_graph(maze))
    return report_section(Results(root, "mine", frozenset([root])))


@pytest.fixture
def visit(open_section, tmp_path):
    def visit(maze=MAZE, moves=MOVES, **options):
        return open_section(STAGE, section_of(tmp_path, maze, moves), **options)

    return visit


def shows_step(page, step):
    tile = MAZE.walk(MOVES)[step]
    is_there = abs(complex(*page.evaluate(PLACE)) - centre(tile)) < 1
    return is_there and page.get_by_role("slider").input_value() == str(step)


def test_under_reduced_motion_the_tour_waits_for_the_keyboard(visit):
    page = visit(reduced_motion="reduce", width=320)
    page.locator(".tour-picture").scroll_into_view_if_needed()
    page.wait_for_timeout(300)
    assert shows_step(page, 0)
    assert page.locator("path:has(animateMotion)").is_visible()

    for step, name in [(0, "−1"), (1, "+1"), (2, "+1"), (1, "−1")]:
        page.get_by_role("button", name=f"{name} step").press("Enter")
        assert shows_step(page, step)
    assert page.get_by_role("status").text_content() == "Step 1 of 7: left. 4 pellets to go."
    slider = page.get_by_role("slider", name="Step")
    for step, key in [(7, "End"), (6, "ArrowLeft"), (5, "ArrowLeft")]:
        slider.press(key)
        assert shows_step(page, step)
    assert slider.get_attribute("aria-valuetext") == "Step 5 of 7: down. 1 pellet to go."
    assert serious_faults(page) + phone_faults(page) == []


def test_the_tour_plays_by_itself_until_it_is_paused_and_at_the_chosen_speed(visit):
    page = visit()
    page.locator(".tour-picture").scroll_into_view_if_needed()
    page.wait_for_function("document.querySelector('[type=range]').value > 0")
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("slider").fill("0")
    page.evaluate(SCREEN)
    page.evaluate("refresh(3)")
    assert shows_step(page, 0)

    page.get_by_role("button", name="Play", exact=True).press("Space")
    for speed, refreshes, step in [("1", 2, 2), ("0.25", 4, 3), ("2", 1, 5)]:
        page.get_by_label("Speed").select_option(speed)
        page.evaluate(f"refresh({refreshes})")
        assert shows_step(page, step)
    page.get_by_role("slider").focus()
    page.evaluate("refresh(1)")
    assert shows_step(page, 5)


def test_a_maze_with_nothing_to_eat_has_no_controls(visit):
    assert visit(parse_maze("P"), "").get_by_role("slider").count() == 0


def test_the_links_open_the_mazes_page_in_the_right_mode(report, browser):
    for name, mode in [("Play this maze", "Alone"), ("Watch the route", "Watch")]:
        game = browser.new_page()
        game.goto(report.get_by_role("link", name=name).evaluate("link => link.href"))
        assert game.inner_text("[aria-current]") == mode
        game.close()
