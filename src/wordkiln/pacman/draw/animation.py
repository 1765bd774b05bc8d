"""A tour as a looping SVG animation. It needs no script, so it plays inside an `<img>` too."""

from collections.abc import Iterator
from itertools import pairwise

from wordkiln.core.svg import Element, element
from wordkiln.pacman.draw.canvas import (
    GROUND,
    PAC_YELLOW,
    TILE,
    centre,
    line,
    path_through,
    pellets,
    picture,
    stretches,
    xy,
)
from wordkiln.pacman.draw.tour import title_of
from wordkiln.pacman.maze.grid import Maze
from wordkiln.pacman.tours.problems import Tour

STEPS_PER_SECOND = 10
PAUSE_STEPS = 20  # how long it rests at the end before it starts again
TRAIL = "#2f8fa3"
# The same arc with its ends apart and together, so that one can turn into the other.
MOUTH_OPEN = "M-2 0L7.4 -6.7A10 10 0 1 0 7.4 6.7z"
MOUTH_SHUT = "M-2 0L9.98 -0.6A10 10 0 1 0 9.98 0.6z"


def animate_tour(maze: Maze, tour: Tour) -> str:
    drawing = pellets(maze, 5)
    chomp = element(
        "animate",
        attributeName="d",
        values=f"{MOUTH_OPEN};{MOUTH_SHUT};{MOUTH_OPEN}",
        dur="0.3s",
        repeatCount="indefinite",
    )
    if tour.moves:
        pieces = stretches(maze, maze.start, tour.moves)
        loop = tour.length + PAUSE_STEPS
        timing = {"dur": f"{loop / STEPS_PER_SECOND:g}s", "repeatCount": "indefinite"}
        # Pellets are eaten by painting over them, which is far lighter than an animation for each.
        for colour, width in ((GROUND, 0.8 * TILE), (TRAIL, 2)):
            drawing += _growing_lines(pieces, colour, width, loop, timing)
        motion = element(
            "animateMotion",
            path=path_through(pieces),
            rotate="auto",
            calcMode="linear",
            keyPoints="0;1;1",
            keyTimes=f"0;{tour.length / loop:g};1",
            **timing,
        )
        drawing.append(element("path", chomp, motion, d=MOUTH_OPEN, fill=PAC_YELLOW))
    else:
        at_start = f"translate({xy(centre(maze.start))})"
        drawing.append(element("path", chomp, d=MOUTH_OPEN, fill=PAC_YELLOW, transform=at_start))
    return picture(maze, title_of(tour), drawing, [])


def _growing_lines(
    pieces: list[list[complex]], colour: str, width: float, loop: int, timing: dict[str, str]
) -> Iterator[Element]:
    """Lines that grow as Pac-Man walks along them, each by sliding one long dash into view.

    Each piece has its own line, since a dash pattern starts afresh after every jump in a path.
    """
    done = 0.0
    for piece in pieces:
        length = sum(abs(b - a) for a, b in pairwise(piece))
        begins, ends = done / TILE / loop, (done + length) / TILE / loop
        done += length
        grow = element(
            "animate",
            attributeName="stroke-dashoffset",
            values=f"{length:.0f};{length:.0f};0;0",
            keyTimes=f"0;{begins:g};{ends:g};1",
            **timing,
        )
        hidden = {"stroke_dasharray": f"{length:.0f}", "stroke_dashoffset": f"{length:.0f}"}
        yield line(path_through([piece]), colour, width, grow, stroke_linecap="butt", **hidden)
