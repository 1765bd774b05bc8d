"""`wordkiln puzzles`: conundrums, pangrams and word searches, each with its key."""

import argparse
import json
import textwrap
from dataclasses import fields
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.core.wording import counted
from wordkiln.report.sheet.file import add_sheet_flag, check_sheet_path, write_sheet
from wordkiln.stages.puzzles.make import fill_order
from wordkiln.stages.puzzles.order import CONUNDRUM, KINDS, PANGRAM, Order
from wordkiln.stages.puzzles.puzzle import HARDEST, Puzzle, read_tiles
from wordkiln.stages.puzzles.sheet import sheet_of
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.words.language import Language, add_language_flag, load_language
from wordkiln.words.load import add_word_file_flags, read_in_order, read_options

EXAMPLES = """examples:
  wordkiln puzzles word-search --words class.xlsx --sheet class.html
  wordkiln puzzles word-search --words class.xlsx --size 10 --directions easy
  wordkiln puzzles conundrum --count 30 --language es --json
  wordkiln puzzles pangram --min-answers 30 --max-answers 50 --seed 7

The exit status is 1 if the order was not met."""


def main(arguments: list[str]) -> int:
    options = _parse(arguments)
    order = Order(**{field.name: getattr(options, field.name) for field in fields(Order)})
    order.check()
    if options.sheet:
        check_sheet_path(options.sheet, options.words)
    stock = _stock(options)
    puzzles = fill_order(order, stock)
    if options.sheet:
        write_sheet(options.sheet, sheet_of(puzzles, stock.language, options.title))
    if options.json:
        print(json.dumps(list(map(_as_json, puzzles)), ensure_ascii=False))
    elif not options.sheet:
        between = "\n" if order.kind == CONUNDRUM else "\n\n"
        print(between.join(_as_text(puzzle, stock.language) for puzzle in puzzles))
    return 0


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="wordkiln puzzles",
        description="Make puzzles, and check each against its guarantee.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(has_flags=True)
    add = parser.add_argument
    add("kind", type=_kind, metavar="KIND", help=", ".join(KINDS))
    add("--count", type=int, metavar="N", help="how many puzzles (default: as suits the words)")
    add("--seed", type=int, default=0, metavar="N", help="another gives other puzzles (default 0)")
    add(
        "--length",
        type=int,
        metavar="N",
        help="the letters of a conundrum (9), of a pangram's shortest answer (4), "
        "or of a word search's longest word",
    )
    add_sheet_flag(parser)
    add("--title", default="", metavar="TEXT", help="the sheet's heading")
    add("--json", action="store_true", help="print a list with puzzle, answers and difficulty")

    add = parser.add_mutually_exclusive_group().add_argument
    add("--words", type=Path, metavar="FILE", help="a word list or a spreadsheet of your own")
    add("--dictionary", default="standard", metavar="NAME", help="one built in this folder")
    add_language_flag(parser)
    add_word_file_flags(parser)

    add = parser.add_argument_group("pangram").add_argument
    add("--min-answers", type=int, metavar="N", help="the fewest answers (default 10)")
    add(
        "--max-answers",
        type=int,
        metavar="N",
        help="the most (default 400; with neither, 20 to 80 first)",
    )
    add = parser.add_argument_group("word-search").add_argument
    add("--size", metavar="N", help="the grid's side, or RxC (default: as suits the words)")
    add(
        "--directions",
        metavar="D",
        help="easy (right and down), forward, all (the default), or such as right,down-right",
    )
    add("--per-grid", type=int, metavar="N", help="the most words in a grid")
    options = parser.parse_args(arguments)
    if (options.column or options.encoding) and not options.words:
        parser.error("--column and --encoding are those of --words FILE")
    return options


def _kind(typed: str) -> str:
    """Takes "wordsearch" and "Conundrums" too."""
    bare = "".join(filter(str.isalpha, typed.lower()))
    return next((kind for kind in KINDS if bare.startswith(kind.replace("-", ""))), typed)


def _stock(options: argparse.Namespace) -> Stock:
    language = load_language(options.language)
    if not options.words:
        return Stock.of_dictionary(options.dictionary, language)
    found = read_in_order(options.words, read_options(options), phrases=True, language=language)
    stock = Stock.of_list((word for word, _ in found), language)
    log.info("%s: %s.", options.words, counted(len(stock.words), "word"))
    if not (language.code or "".join(stock.words).isascii()):
        log.info("If they are not English, name their language, as in --language es.")
    return stock


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    """Without the fields of other kinds."""
    return {name: value for name, value in puzzle.row().items() if value not in (None, [])}


def _as_text(puzzle: Puzzle, language: Language) -> str:
    difficulty = f"difficulty {puzzle.difficulty} of {HARDEST}"
    if puzzle.kind == CONUNDRUM:
        return (
            f"{puzzle.number}. {language.upper(puzzle.puzzle)}: {puzzle.answers[0]} ({difficulty})"
        )
    tiles = read_tiles(puzzle.puzzle, language)
    rows = [" ".join(map(language.upper, row)) for row in tiles.split("/")]
    if puzzle.kind == PANGRAM:
        centre, others = rows[0].split(" ", 1)
        words = (language.upper(x) if x in puzzle.pangrams else x for x in puzzle.answers)
        count = counted(len(puzzle.answers), "answer")
        heading = f"{puzzle.number}. [{centre}] {others} ({count}, {difficulty})"
        return "\n".join([heading, *textwrap.wrap(", ".join(words), 79)])
    key = [
        f"{x.word}: row {x.row + 1}, column {x.column + 1}, {x.direction}" for x in puzzle.places
    ]
    heading = f"{puzzle.number}. {counted(len(key), 'word')}, {difficulty}"
    return "\n".join([heading, "", *rows, "", *key])
