"""A tour as a looping SVG animation. It needs no script, so it plays inside an `<img>` too.

For someone who asks for reduced motion, it shows the whole trail at rest instead.
"""

from collections.abc import Iterator
from itertools import pairwise

from wordkiln.core.svg import Element, element
from wordkiln.stages.pacman.draw.canvas import (
    GROUND,
    PAC_YELLOW,
    TILE,
    centre,
    either,
    line,
    path_through,
    pellets,
    picture,
    stretches,
    xy,
)
from wordkiln.stages.pacman.draw.tour import title_of
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.tours.problems import Tour

STEPS_PER_SECOND = 10
PAUSE_STEPS = 20  # how long it rests at the end before it starts again
TRAIL = "#2f8fa3"
# The same arc with its ends apart and together, so that one can turn into the other.
MOUTH_OPEN = "M-2 0L7.4 -6.7A10 10 0 1 0 7.4 6.7z"
MOUTH_SHUT = "M-2 0L9.98 -0.6A10 10 0 1 0 9.98 0.6z"


def animate_tour(maze: Maze, tour: Tour) -> str:
    pieces = stretches(maze, maze.start, tour.moves)
    at_start = f"translate({xy(centre(maze.start))})"
    still = [
        line(path_through(pieces), TRAIL, 2),
        element("path", d=MOUTH_OPEN, fill=PAC_YELLOW, transform=at_start),
    ]
    moving = _walk(pieces, tour.length) if tour.moves else still
    walk = either(moving, still, "still", "prefers-reduced-motion: reduce")
    return picture(maze, title_of(tour), [*pellets(maze, 5), walk], [])


def _walk(pieces: list[list[complex]], steps: int) -> Iterator[Element]:
    loop = steps + PAUSE_STEPS
    timing = {"dur": f"{loop / STEPS_PER_SECOND:g}s", "repeatCount": "indefinite"}
    # Pellets are eaten by painting over them, which is far lighter than an animation for each.
    for colour, width in ((GROUND, 0.8 * TILE), (TRAIL, 2)):
        yield from _growing_lines(pieces, colour, width, loop, timing)
    chomp = element(
        "animate",
        attributeName="d",
        values=f"{MOUTH_OPEN};{MOUTH_SHUT};{MOUTH_OPEN}",
        dur="0.3s",
        repeatCount="indefinite",
    )
    motion = element(
        "animateMotion",
        path=path_through(pieces),
        rotate="auto",
        calcMode="linear",
        data_steps_per_second=STEPS_PER_SECOND,  # for the report's controls
        keyPoints="0;1;1",
        keyTimes=f"0;{steps / loop:g};1",
        **timing,
    )
    yield element("path", chomp, motion, d=MOUTH_OPEN, fill=PAC_YELLOW)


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
