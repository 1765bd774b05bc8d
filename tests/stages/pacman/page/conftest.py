import pytest

from tests.stages.pacman.page.headless import MAZES
from tests.stages.pacman.page.mazes import NO_ROUTE
from tests.stages.pacman.page.visitor import Visitor
from wordkiln.stages.pacman.page import play_page
from wordkiln.stages.pacman.tours.problems import Tour


@pytest.fixture
def visit(browser, tmp_path):
    visitors = []

    def visit(maze=MAZES["arcade"], device="keyboard", route=NO_ROUTE, name="mine", **options):
        tour = Tour("pellets", False, "L" * route.lower_bound, route.lower_bound)
        path = tmp_path / "play.html"
        path.write_text(play_page(name, maze, tour, route), encoding="utf-8")
        visitors.append(Visitor(browser, path, device, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.faults == []
