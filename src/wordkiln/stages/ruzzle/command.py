"""`wordkiln ruzzle`: the words, scores and swipes of a picture, video, camera or typed board."""

import argparse
import json
import os
from collections.abc import Iterable
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.stages.ruzzle.captures.folder import is_capture_name, is_video
from wordkiln.stages.ruzzle.captures.read import apply_fixes, read_capture, typed_sighting
from wordkiln.stages.ruzzle.options import add_game_options, check_game_options, chosen_words, count
from wordkiln.stages.ruzzle.rules.game import Find, Game
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.show.overlay import overlay
from wordkiln.stages.ruzzle.show.page import SwipePage
from wordkiln.stages.ruzzle.show.terminal import describe_reading
from wordkiln.stages.ruzzle.solve.solver import Solver
from wordkiln.stages.ruzzle.vision.reading import Reading
from wordkiln.stages.ruzzle.vision.video import Sighting, watch_camera

LIVE_PAGE = Path("results/ruzzle/live.html")
ScowlSizes = dict[str, int | None]


def main(arguments: list[str]) -> int:
    options = _parse(arguments)
    game = load_game(options.game, options.language)
    sightings = _sightings(options, game)
    scowl_sizes = chosen_words(options, "scowl_size")
    solver = Solver(scowl_sizes, game)
    page_path = options.page or (None if options.camera is None else LIVE_PAGE)
    page = SwipePage(page_path, options.top, scowl_sizes) if page_path else None
    solved = False
    try:
        if page:
            page.write()
            log.info("Swipe diagrams: %s", page.path.resolve().as_uri())
        for sighting in sightings:
            reading = apply_fixes(
                sighting.reading, options.fix, game, bonus_after=options.bonus_after
            )
            finds = solver.solve(reading.board) if reading.board else []
            if page:
                page.show(reading, finds, overlay(reading, sighting.image))
            if options.json:
                print(_as_json(reading, sighting.round, finds, scowl_sizes), flush=True)
            else:
                if solved:
                    print()
                print(describe_reading(reading, finds, scowl_sizes, options.top), flush=True)
            solved |= reading.board is not None
    finally:
        if page:
            page.close()
    return 0 if solved else 1


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="wordkiln ruzzle",
        description="Find every word on a board of Ruzzle, Boggle or the like, with its swipe.",
        epilog="The exit status is 1 if no board was read.",
    )
    add = parser.add_argument
    add("input", nargs="*", metavar="INPUT", help="a picture, video, typed board or its file")
    add("--camera", type=count, metavar="N", help="watch camera N (from 0) until Ctrl-C")
    add_game_options(parser)
    add("--fix", action="append", default=[], metavar="R,C=TILE", help="correct a tile: 2,1=3LE")
    add("--bonus-after", action="store_true", help="typed bonuses follow their letter")
    add("--top", type=count, default=12, metavar="N", help="how many words to draw (default 12)")
    add("--page", type=Path, metavar="FILE", help=f"keep a page of diagrams (camera: {LIVE_PAGE})")
    add("--json", action="store_true", help="print all words, as one line of JSON for each board")
    options = parser.parse_intermixed_args(arguments)
    if bool(options.input) == (options.camera is not None):
        parser.error("give either INPUT or --camera N")
    check_game_options(parser, options)
    if options.fix and (not options.input or is_video(Path(" ".join(options.input)))):
        parser.error("--fix corrects one board, so it takes no video or camera")
    if options.page and options.page.suffix.lower() not in (".html", ".htm"):
        parser.error("--page is overwritten, so its name must end in .html")
    return options


def _sightings(options: argparse.Namespace, game: Game) -> Iterable[Sighting]:
    if options.camera is not None:
        return watch_camera(options.camera, game)
    text = " ".join(options.input)
    if os.path.isfile(text):  # noqa: PTH113 (Path raises on a text too long for a name)
        return read_capture(Path(text), game, bonus_after=options.bonus_after)
    if os.path.isdir(text) or is_capture_name(Path(text)):  # noqa: PTH112
        raise UserError(f"{text}: is not a file. Give one picture, video or typed board.")
    return [typed_sighting(parse_board(text, game, bonus_after=options.bonus_after), game)]


def _as_json(reading: Reading, number: int, finds: list[Find], scowl_sizes: ScowlSizes) -> str:
    words = [find._asdict() | {"scowl_size": scowl_sizes[find.word]} for find in finds]
    return json.dumps(reading.verdict._asdict() | {"round": number, "words": words})
