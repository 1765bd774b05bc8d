import pytest

from wordkiln.stages.pacman.ghosts.route import ghost_route
from wordkiln.stages.pacman.maze.reader import read_maze


@pytest.fixture(scope="session")
def arcade_route():
    return ghost_route(read_maze("arcade"))
