"""`wordkiln tour`: the shortest walk that eats every pellet of a maze."""

import argparse
import json
import re
import sys
import textwrap
from itertools import groupby
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.text import write_text
from wordkiln.stages.pacman.draw.animation import animate_tour
from wordkiln.stages.pacman.draw.tour import draw_tour, title_of
from wordkiln.stages.pacman.ghosts.outcome import DEFAULT_GHOST_BUDGET, GhostRoute
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.maze.notation import KINDS
from wordkiln.stages.pacman.maze.reader import read_maze, shipped_mazes
from wordkiln.stages.pacman.tours.problems import DEFAULT_BUDGET, MAX_BUDGET, Tour

ACTIONS = {"U": "North", "D": "South", "L": "West", "R": "East"}
TOUR_KEYS = ("length", "lower_bound", "optimal", "closed", "moves")
ROUTE_KEYS = ("level", "length", "lower_bound", "optimal", "frames", "moves", "inputs")

Answer = Tour | GhostRoute


def main(arguments: list[str]) -> int:
    options = _parse(arguments)
    if len(options.mazes) > 1:
        return _solve_several(options)
    maze = _read(options.mazes[0], options)
    answer = _solve(maze, options)
    tour = answer if isinstance(answer, Tour) else answer.tour
    try:
        for path, draw in ((options.picture, draw_tour), (options.animation, animate_tour)):
            if path and tour:
                write_text(path, draw(maze, tour))
    finally:  # neither a bad path nor a closed pipe should cost the other result
        print(json.dumps(_fields(answer, options)) if options.json else _as_text(answer, options))
    return 0


def _solve_several(options: argparse.Namespace) -> int:
    """A faulty file is reported, and the others are still solved."""
    solved: list[dict[str, Any]] = []
    for name in options.mazes:
        try:
            answer = _solve(_read(name, options), options)
        except UserError as error:
            print(f"Error: {error}", file=sys.stderr)
            continue
        if not options.json:
            if solved:
                print()
            print(f"{name}: {_as_text(answer, options)}", flush=True)
        solved.append({"maze": name} | _fields(answer, options))
    if options.json:
        print(json.dumps(solved))
    return 0 if len(solved) == len(options.mazes) else 1


def _read(name: str, options: argparse.Namespace) -> Maze:
    symbols = {kind: given for kind in KINDS if (given := getattr(options, kind))}
    start = None
    if position := re.fullmatch(r"(\d{1,9}), ?(\d{1,9})", symbols.get("start", "")):
        del symbols["start"]
        start = int(position[1]), int(position[2])
    return read_maze(name, tunnels=options.tunnels, symbols=symbols, start=start)


def _solve(maze: Maze, options: argparse.Namespace) -> Answer:
    # Imported late, so that help and a mistake in the maze do not wait for numba.
    from wordkiln.core.jit import announce_compiling
    from wordkiln.stages.pacman.tours.solve import shortest_tour

    budget = options.budget or DEFAULT_BUDGET
    with announce_compiling():
        answer: Answer = (tour := shortest_tour(maze, closed=options.closed, budget=budget))
        if options.ghosts:
            from wordkiln.stages.pacman.ghosts.route import ghost_route

            budget = options.budget or DEFAULT_GHOST_BUDGET
            answer = ghost_route(maze, budget=budget, tour=tour)
    if answer.length is None:
        log.info("A --budget over %g may find a route past the ghosts.", budget)
    elif not answer.optimal:
        log.info("The work budget ran out. A --budget over %g may close the gap.", budget)
    return answer


def _fields(answer: Answer, options: argparse.Namespace) -> dict[str, Any]:
    fields = {key: getattr(answer, key) for key in (ROUTE_KEYS if options.ghosts else TOUR_KEYS)}
    if options.actions:
        fields["actions"] = None if answer.moves is None else _actions(answer.moves)
    return fields


def _as_text(answer: Answer, options: argparse.Namespace) -> str:
    if isinstance(answer, Tour):
        title = title_of(answer)
    else:
        title = f"Level {answer.level}, with ghosts: {answer.verdict}"
    if answer.moves is None:
        return title
    if options.actions:
        return f"{title}\n{_actions(answer.moves)}"
    runs = " ".join(f"{move}{len(list(run))}" for move, run in groupby(answer.moves))
    return "\n".join([title, *textwrap.wrap(runs, 80)])


def _actions(moves: str) -> list[str]:
    return [ACTIONS[move] for move in moves]


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="wordkiln tour",
        description="Find the shortest walk that eats every pellet of a maze, and prove it.",
    )
    add = parser.add_argument
    built_in = ", ".join(shipped_mazes())
    add("mazes", nargs="+", metavar="MAZE", help=f"a text, CSV or .lay file, or {built_in}")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--closed", action="store_true", help="end back at the start")
    either("--ghosts", action="store_true", help="survive the arcade's ghosts on level 21")
    add("--json", action="store_true", help="print the result as JSON")
    add("--actions", action="store_true", help="list the moves as Berkeley's: ['West', ...]")
    add("--no-tunnels", dest="tunnels", action="store_false", help="treat the edges as walls")
    add(
        "--budget",
        type=_budget,
        metavar="N",
        help="the most work to spend, in units of about a second "
        f"(default: {DEFAULT_BUDGET}, and {DEFAULT_GHOST_BUDGET} more with --ghosts)",
    )
    add("--picture", type=_svg, metavar="FILE.svg", help="draw the route")
    add("--animation", type=_svg, metavar="FILE.svg", help="animate the route")
    name = parser.add_argument_group("a maze with symbols of its own").add_argument
    name("--start", metavar="SYMBOL|ROW,COLUMN", help="the start's symbol, or its place from 1,1")
    for kind in KINDS:
        if kind != "start":
            flag = "--ghost-start" if kind == "ghost" else f"--{kind}"  # not a slip from --ghosts
            name(flag, dest=kind, metavar="SYMBOLS", help=f"what stands for {KINDS[kind]!r}")
    options = parser.parse_intermixed_args(arguments)
    if len(options.mazes) > 1 and (options.picture or options.animation):
        parser.error("--picture and --animation draw one maze, so give only one")
    return options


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
