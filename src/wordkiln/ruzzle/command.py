"""`wordkiln ruzzle`: the words, scores and swipes of a picture, video, camera or typed board."""

import argparse
import json
import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.ruzzle.captures.folder import printable
from wordkiln.ruzzle.captures.read import read_capture
from wordkiln.ruzzle.rules.game import Find
from wordkiln.ruzzle.rules.typed import parse_board
from wordkiln.ruzzle.settings import dictionary_recipe
from wordkiln.ruzzle.show.overlay import overlay
from wordkiln.ruzzle.show.page import Page
from wordkiln.ruzzle.show.terminal import describe_reading, describe_words
from wordkiln.ruzzle.solve.solver import Solver
from wordkiln.ruzzle.vision.reading import Reading, Status
from wordkiln.ruzzle.vision.video import Sighting, watch_camera
from wordkiln.words.default import default_dictionary
from wordkiln.words.language import Language, load_language
from wordkiln.words.load import add_word_file_flags, read_options, read_words
from wordkiln.words.tables import DICTIONARY

LIVE_PAGE = Path("results/ruzzle/live.html")
ScowlSizes = dict[str, int | None]


def main(arguments: list[str]) -> int:
    options = _parse(arguments)
    language = load_language(options.language)
    sightings = _sightings(options, language)
    scowl_sizes = _words(options, language)
    solver = Solver(scowl_sizes, language)
    page_path = options.page or (None if options.camera is None else LIVE_PAGE)
    page = Page(page_path, options.top, scowl_sizes) if page_path else None
    solved = False
    try:
        if page:
            page.write()
            log.info("Swipe diagrams: %s", page.path.resolve().as_uri())
        for sighting in sightings:
            reading = sighting.reading
            finds = solver.solve(reading.board) if reading.board else []
            if page:
                page.show(reading, finds, overlay(reading, sighting.image))
            if options.json:
                print(_as_json(sighting, finds, scowl_sizes), flush=True)
            else:
                print(
                    "\n" * solved + _as_text(reading, finds, scowl_sizes, options.top), flush=True
                )
            solved |= reading.board is not None
    finally:
        if page:
            page.close()
    return 0 if solved else 1


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="wordkiln ruzzle",
        description="Find every word on a Ruzzle board, with its score and its swipe.",
        epilog="The exit status is 1 if no board was read.",
    )
    add = parser.add_argument
    add("input", nargs="*", metavar="INPUT", help="a picture, video, typed board or its file")
    add("--camera", type=_count, metavar="N", help="watch camera N (from 0) until Ctrl-C")
    words = parser.add_mutually_exclusive_group().add_argument
    words("--words", type=Path, metavar="FILE", help="a word list, used with no blocklist")
    words("--dictionary", default="standard", metavar="NAME", help="one built in this folder")
    add_word_file_flags(parser)
    add("--language", default="en", metavar="XX", help="en (default), de, sv or your own")
    add("--bonus-after", action="store_true", help="typed bonuses follow their letter")
    add("--top", type=_count, default=12, metavar="N", help="how many words to draw (default 12)")
    add("--page", type=Path, metavar="FILE", help=f"keep a page of diagrams (camera: {LIVE_PAGE})")
    add("--json", action="store_true", help="print all words, as one line of JSON for each board")
    options = parser.parse_intermixed_args(arguments)
    if bool(options.input) == (options.camera is not None):
        parser.error("give either INPUT or --camera N")
    if options.encoding and not options.words:
        parser.error("--encoding is that of --words FILE. Save a typed board as UTF-8")
    if options.page and options.page.suffix.lower() not in (".html", ".htm"):
        parser.error("--page is overwritten, so its name must end in .html")
    return options


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text) < 100_000):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 0 to 99999")
    return int(text)


def _sightings(options: argparse.Namespace, language: Language) -> Iterable[Sighting]:
    if options.camera is not None:
        return watch_camera(options.camera, language)
    text = " ".join(options.input)
    if os.path.isfile(text):  # noqa: PTH113 (Path raises on a text too long for a name)
        return read_capture(Path(text), language, bonus_after=options.bonus_after)
    if os.path.isdir(text) or Path(text).suffix[1:].isalnum():  # noqa: PTH112
        raise UserError(f"{text}: is not a file. Give one picture, video or typed board.")
    board = parse_board(text, language, bonus_after=options.bonus_after)
    return [Sighting(Reading(Status.OK, board))]


def _words(options: argparse.Namespace, language: Language) -> ScowlSizes:
    if options.words:
        return dict.fromkeys(read_words(options.words, read_options(options)))
    table = DICTIONARY.read(default_dictionary(options.dictionary), "word", "scowl_size")
    if not language.is_english and (options.dictionary == "enable" or all(table["scowl_size"])):
        raise UserError(
            f"The dictionary '{options.dictionary}' holds English words, but the language is "
            f"{language.name}. Give a word list with --words FILE. Or add one to config.yaml, "
            f"build it with `wordkiln run`, and name it with --dictionary:\n"
            + dictionary_recipe(language)
        )
    return dict(zip(table["word"], table["scowl_size"], strict=True))


def _as_json(sighting: Sighting, finds: list[Find], scowl_sizes: ScowlSizes) -> str:
    words = [find._asdict() | {"scowl_size": scowl_sizes[find.word]} for find in finds]
    verdict = sighting.reading.verdict._asdict()
    return json.dumps(verdict | {"round": sighting.round, "words": words})


def _as_text(reading: Reading, finds: list[Find], scowl_sizes: ScowlSizes, top: int) -> str:
    text = printable(describe_reading(reading))
    if not reading.board:
        return text
    width = shutil.get_terminal_size().columns
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    words = describe_words(reading.board, finds, scowl_sizes, top=top, width=width, colour=colour)
    return f"{text}\n\n{words}"
