"""`wordkiln ruzzle`: the words, scores and swipes of a picture, video, camera or typed board."""

import argparse
import json
import os
from collections.abc import Iterable
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.wording import printable
from wordkiln.stages.ruzzle.captures.answer import answer
from wordkiln.stages.ruzzle.captures.clipboard import paste
from wordkiln.stages.ruzzle.captures.folder import is_capture_name, is_video
from wordkiln.stages.ruzzle.captures.read import apply_fixes, read_capture, typed_sighting
from wordkiln.stages.ruzzle.captures.watch import FolderWatch
from wordkiln.stages.ruzzle.options import (
    add_game_options,
    check_game_options,
    chosen_vocabulary,
    count,
)
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.show.overlay import overlay
from wordkiln.stages.ruzzle.show.page import SwipePage
from wordkiln.stages.ruzzle.show.terminal import describe_reading
from wordkiln.stages.ruzzle.solve.solver import PLAIN_STEPS, Solver
from wordkiln.stages.ruzzle.vision.network import load_model
from wordkiln.stages.ruzzle.vision.video import Sighting, watch_camera

LIVE_PAGE = Path("results/ruzzle/live.html")
Sightings = Iterable[tuple[str, Sighting]]  # each with its file's name, if it came from --watch


def main(arguments: list[str]) -> int:
    options = _parse(arguments)
    game = load_game(options.game, options.language)
    sightings = _sightings(options, game)
    words = chosen_vocabulary(options)
    is_live = options.watch or options.camera is not None
    page_path = options.page or (LIVE_PAGE if is_live else None)
    page = SwipePage(page_path, options.top, words.scowl_sizes) if page_path else None
    # A watch has time to spare now, and none once a round has begun.
    solver = Solver(words.scowl_sizes, game, plain_steps=0 if options.watch else PLAIN_STEPS)
    solved = False
    try:
        if page:
            page.write()
            log.info("Swipe diagrams: %s", page.path.resolve().as_uri())
        if options.watch:
            solver.solve(parse_board("../..", game))
            load_model()
            log.info("Watching %s for new pictures. Ctrl-C ends it.", printable(options.watch))
        for source, sighting in sightings:
            seen = apply_fixes(sighting.reading, options.fix, game, bonus_after=options.bonus_after)
            reading, finds = answer(seen, solver, words)
            if page:
                page.show(reading, finds, overlay(reading, sighting.image), source)
            if options.json:
                about = {"capture": source} if source else {}
                about |= reading.verdict._asdict()
                text = json.dumps(about | {"round": sighting.round, "words": words.rows(finds)})
            else:
                text = describe_reading(reading, finds, words.scowl_sizes, options.top)
                text = f"\n{source}\n{text}" if source else f"\n{text}" if solved else text
            print(text, flush=True)
            solved |= reading.board is not None
    except KeyboardInterrupt:
        if not options.watch:
            raise
        return 0  # it is the only way to end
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
    add("--watch", metavar="FOLDER", help="solve each picture that arrives there, until Ctrl-C")
    add("--clipboard", action="store_true", help="solve the picture or board on the clipboard")
    add_game_options(parser)
    add("--fix", action="append", default=[], metavar="R,C=TILE", help="correct a tile: 2,1=3LE")
    add("--bonus-after", action="store_true", help="typed bonuses follow their letter")
    add("--top", type=count, default=12, metavar="N", help="how many words to draw (default 12)")
    add("--page", type=Path, metavar="FILE", help=f"keep a page of diagrams (live: {LIVE_PAGE})")
    add("--json", action="store_true", help="print all words, as one line of JSON for each board")
    options = parser.parse_intermixed_args(arguments)
    sources = (options.input, options.camera is not None, options.watch, options.clipboard)
    if sum(map(bool, sources)) != 1:
        parser.error("give one of INPUT, --camera N, --watch FOLDER and --clipboard")
    check_game_options(parser, options)
    is_one_board = options.input and not is_video(Path(" ".join(options.input)))
    if options.fix and not (options.clipboard or is_one_board):
        parser.error("--fix corrects one board, so it takes no video, camera or folder")
    if options.page and options.page.suffix.lower() not in (".html", ".htm"):
        parser.error("--page is overwritten, so its name must end in .html")
    return options


def _sightings(options: argparse.Namespace, game: Game) -> Sightings:
    after = options.bonus_after
    if options.watch:
        watch = FolderWatch(Path(options.watch), game, bonus_after=after)
        return ((printable(name), sighting) for name, sighting in watch)
    if options.camera is not None:
        return zip(repeat(""), watch_camera(options.camera, game))
    if options.clipboard:
        with TemporaryDirectory() as folder:
            pasted = _read(paste(Path(folder)), game, after, source="The clipboard")
            return [("", sighting) for sighting in pasted]
    return zip(repeat(""), _read(" ".join(options.input), game, after, source="The board"))


def _read(text: str, game: Game, bonus_after: bool, source: str) -> Iterable[Sighting]:
    if os.path.isfile(text):  # noqa: PTH113 (Path raises on a text too long for a name)
        return read_capture(Path(text), game, bonus_after=bonus_after)
    if os.path.isdir(text) or is_capture_name(Path(text)):  # noqa: PTH112
        raise UserError(f"{text}: is not a file. Give one picture, video or typed board.")
    return [typed_sighting(parse_board(text, game, bonus_after=bonus_after, source=source), game)]
