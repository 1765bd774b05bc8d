"""One self-contained page on which to watch a maze's route, or play it alone or together.

The game itself is in web/pacman/.
"""

import hashlib
from dataclasses import asdict

from wordkiln.core.bundle import bundled
from wordkiln.core.pages import render_page
from wordkiln.stages.pacman.ghosts.arena import arena_of
from wordkiln.stages.pacman.ghosts.outcome import GhostRoute
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.tours.problems import Tour


def play_page(name: str, maze: Maze, tour: Tour, route: GhostRoute) -> str:
    """`tour` is the open one that eats every pellet.

    Of the route's frames the page gets only Pac-Man's inputs, so that it can check them.
    """
    replayed = {"level": route.level, "length": route.length, "inputs": route.inputs}
    least = "The proven least is" if tour.optimal else "No walk can beat"
    data = {
        # The high score belongs to the drawing, whatever its name or folder.
        "id": hashlib.sha256(repr((maze.rows, maze.tunnels)).encode()).hexdigest()[:16],
        "rows": maze.rows,
        "arena": asdict(arena_of(maze)),
        "least": f"{least} {tour.lower_bound:,}",
        "route": replayed if route.tour else None,
    }
    return render_page(
        bundled("web/pacman") / "play.html",
        {"name": name, "maze": data, "tour": tour, "route": route},
    )
