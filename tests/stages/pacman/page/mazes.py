"""Mazes for the page's tests, whose routes need no search."""

from wordkiln.stages.pacman.ghosts.outcome import GhostRoute
from wordkiln.stages.pacman.maze.reader import parse_maze

NO_ROUTE = GhostRoute(291)
# The ghost follows Pac-Man round the ring, and never catches up.
RING = parse_maze("""
#############
#.....P    G#
#.######### #
#.######### #
#....       #
#############
""")
ROUTE = GhostRoute(11, "LLLLLDDDRRR", "D" * 52 + "R" * 60)
OPEN_ROOM = parse_maze("\n".join(["P" + "." * 40, *["." * 41] * 40]))
