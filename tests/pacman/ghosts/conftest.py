import pytest

from wordkiln.pacman.ghosts.route import ghost_route
from wordkiln.pacman.maze.reader import read_maze


@pytest.fixture(scope="session")
def arcade_route():
    return ghost_route(read_maze("arcade"))
