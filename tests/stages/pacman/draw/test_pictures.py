from xml.etree import ElementTree

import pytest

from wordkiln.core.bundle import ROOT
from wordkiln.stages.pacman.draw.animation import STEPS_PER_SECOND, animate_tour
from wordkiln.stages.pacman.draw.canvas import centre
from wordkiln.stages.pacman.draw.graph import draw_graph
from wordkiln.stages.pacman.draw.tour import DOUBLED, draw_tour
from wordkiln.stages.pacman.maze.reader import parse_maze, read_maze, shipped_mazes
from wordkiln.stages.pacman.tours.problems import Tour
from wordkiln.stages.pacman.tours.solve import shortest_tour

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
    shown = ROOT / "docs/images/tour.svg"
    remedy = "run: wordkiln tour arcade --picture docs/images/tour.svg"
    assert shown.read_text() == draw_tour(maze, shortest_tour(maze)), remedy


@pytest.mark.slow
@pytest.mark.parametrize("name", ["arcade", "crossroads"])
def test_no_label_is_too_small_or_off_the_picture(browser, name):
    maze = read_maze(shipped_mazes()[name])
    tour = Tour("pellets", True, max(walks_across(maze), key=len), 1)
    page = browser.new_page()
    labels = """() => [...document.querySelectorAll("text")].flatMap(label => {
        const { left, right } = label.getBoundingClientRect();
        const size = label.getAttribute("font-size") * label.getScreenCTM().a;
        return right > left ? [[size, left, right]] : [];
    })"""
    for svg in (draw_tour(maze, tour), draw_graph(maze)):
        page.set_content(f"<style>body {{margin: 0}} body > svg {{width: 100%}}</style>{svg}")
        page.add_style_tag(content="body > svg { height: auto }")
        counts = []
        for width in (296, 416, 900):
            page.set_viewport_size({"width": width, "height": 2000})
            sizes, lefts, rights = zip(*page.evaluate(labels), strict=True)
            assert (min(sizes) >= 11, min(lefts) >= 0, max(rights) <= width) == (True,) * 3
            counts.append(len(sizes))
        assert counts[0] < counts[-1]
    page.close()


def walks_across(maze):
    """From the start to each tile and back, by the ways of a depth-first search."""
    ways, waiting = {maze.start: [maze.start]}, [maze.start]
    while waiting:
        tile = waiting.pop()
        for neighbour in sorted(maze.exits[tile].keys() - ways.keys()):
            ways[neighbour] = [*ways[tile], neighbour]
            waiting.append(neighbour)
    return [maze.moves_along(way + way[-2::-1]) for way in ways.values()]


@pytest.mark.slow
@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_animation_rests_under_reduced_motion(browser, tmp_path, motion, moves):
    (path := tmp_path / "tour.svg").write_text(animate_tour(MAZE, TOUR))
    page = browser.new_page(reduced_motion=motion, viewport={"width": 400, "height": 150})
    page.goto(path.as_uri())
    frames = set()
    for seconds in (0.1, 0.5):
        page.evaluate("s => { document.rootElement.setCurrentTime(s) }", seconds)
        frames.add(page.screenshot())
    assert (len(frames) > 1) == moves
    page.close()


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
