from pathlib import Path
from xml.etree import ElementTree

import pytest

from wordkiln.pacman.draw.animation import STEPS_PER_SECOND, animate_tour
from wordkiln.pacman.draw.canvas import centre
from wordkiln.pacman.draw.graph import draw_graph
from wordkiln.pacman.draw.tour import DOUBLED, draw_tour
from wordkiln.pacman.maze.reader import parse_maze, read_maze
from wordkiln.pacman.maze.shipped import shipped_mazes
from wordkiln.pacman.tours.problems import Tour
from wordkiln.pacman.tours.solve import shortest_tour

# Left through the tunnel, down a dead end and back, and on.
MAZE = parse_maze("#######\n.P#. ..\n####.##\n#######")
TOUR = Tour("pellets", False, "LLLLDUL", 7)


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize("text", ["P", "P.", "P\n.\n.", "P..\n...\n..."])
@pytest.mark.parametrize("closed", [False, True])
def test_the_smallest_mazes_can_be_drawn(text, closed):
    maze = parse_maze(text)
    tour = shortest_tour(maze, closed=closed)
    for svg in (draw_tour(maze, tour), animate_tour(maze, tour)):
        assert any(tour.verdict in line for line in texts(svg))
    assert any(line.startswith("Junctions") for line in texts(draw_graph(maze)))


def test_just_the_doubled_step_is_marked():
    svg = draw_tour(MAZE, TOUR)
    band = ElementTree.fromstring(svg).find(f".//{{*}}path[@stroke='{DOUBLED}']")
    assert band.get("d") == "M90 30 90 50"
    assert {"P", "7", "walked again: 1"} <= set(texts(svg))


def test_the_graph_counts_its_odd_junctions():
    lines = texts(draw_graph(read_maze(shipped_mazes()["arcade"])))
    assert {"odd for pellet corridors: 20", "with pellets: 262 steps"} <= set(lines)


def test_the_manual_shows_todays_tour():
    maze = read_maze(shipped_mazes()["arcade"])
    shown = Path(__file__).parents[2] / "docs/images/tour.svg"
    remedy = "run: wordkiln tour arcade --picture docs/images/tour.svg"
    assert shown.read_text() == draw_tour(maze, shortest_tour(maze)), remedy


@pytest.mark.slow
def test_pac_man_keeps_to_the_route_in_a_browser(browser):
    page = browser.new_page()
    page.set_content(animate_tour(MAZE, TOUR))
    where = """async seconds => {
        const svg = document.querySelector("svg");
        svg.pauseAnimations();
        svg.setCurrentTime(seconds);
        await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
        const pac = svg.querySelector("animateMotion").parentNode;
        const place = pac.parentNode.getCTM().inverse().multiply(pac.getCTM());
        return [place.e, place.f];
    }"""
    for step, tile in enumerate(MAZE.walk(TOUR.moves)):
        assert abs(complex(*page.evaluate(where, step / STEPS_PER_SECOND)) - centre(tile)) < 1
    page.close()
