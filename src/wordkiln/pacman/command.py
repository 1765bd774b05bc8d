"""`wordkiln tour`: the shortest walk that eats every pellet of a maze."""

import argparse
import json
import textwrap
from itertools import groupby
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.staging import staged
from wordkiln.pacman.draw.animation import animate_tour
from wordkiln.pacman.draw.tour import draw_tour, title_of
from wordkiln.pacman.maze.reader import read_maze
from wordkiln.pacman.maze.shipped import shipped_mazes
from wordkiln.pacman.tours.budget import DEFAULT_BUDGET, MAX_BUDGET
from wordkiln.pacman.tours.problems import Tour


def main(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    maze = read_maze(options.maze, tunnels=options.tunnels)

    # Imported late, so that help and a mistake in the maze do not wait for numba.
    from wordkiln.core.jit import announce_compiling
    from wordkiln.pacman.tours.solve import shortest_tour

    with announce_compiling():
        tour = shortest_tour(maze, closed=options.closed, budget=options.budget)
    try:
        for path, draw in ((options.picture, draw_tour), (options.animation, animate_tour)):
            if path:
                _save(path, draw(maze, tour))
    finally:  # neither a bad path nor a closed pipe should cost the other result
        print(_as_json(tour) if options.json else _as_text(tour))
    if not tour.optimal:
        log.info("The work budget ran out. A --budget over %g may close the gap.", options.budget)
    return 0


def _as_json(tour: Tour) -> str:
    names = ("length", "lower_bound", "optimal", "closed", "moves")
    return json.dumps({name: getattr(tour, name) for name in names})


def _as_text(tour: Tour) -> str:
    runs = " ".join(f"{move}{len(list(run))}" for move, run in groupby(tour.moves))
    return "\n".join([title_of(tour), *textwrap.wrap(runs, 80)])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordkiln tour",
        description="Find the shortest walk that eats every pellet of a maze, and prove it.",
    )
    parser.add_argument(
        "maze", metavar="MAZE", help=f"a text or .lay file, or {', '.join(shipped_mazes())}"
    )
    parser.add_argument("--closed", action="store_true", help="end back at the start")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "--no-tunnels",
        dest="tunnels",
        action="store_false",
        help="treat the edges of the maze as walls",
    )
    parser.add_argument(
        "--budget",
        type=_budget,
        default=DEFAULT_BUDGET,
        metavar="N",
        help="the most work to spend, in units of about a second (default: %(default)s)",
    )
    parser.add_argument("--picture", type=_svg, metavar="FILE.svg", help="draw the route")
    parser.add_argument("--animation", type=_svg, metavar="FILE.svg", help="animate the route")
    return parser


def _budget(text: str) -> float:
    try:
        if 0 < (units := float(text)) <= MAX_BUDGET:
            return units
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0 and up to {MAX_BUDGET:,}")


def _svg(text: str) -> Path:
    """Insisting on the suffix also keeps a slip of the hand from overwriting the maze."""
    if not text.lower().endswith(".svg"):
        raise argparse.ArgumentTypeError(f"{text!r} should end in .svg")
    return Path(text)


def _save(path: Path, svg: str) -> None:
    try:
        with staged(path) as draft:
            draft.write_text(svg, encoding="utf-8")
    except OSError as error:
        raise UserError(f"{path}: cannot be written ({error.strerror}). Choose another.") from None
