"""`wordkiln boards`: boards made to order, or the best that a search finds."""

import argparse
import json
from collections.abc import Iterator, Mapping
from dataclasses import fields

from wordkiln.core.jit import announce_compiling
from wordkiln.report.sheet.file import add_sheet_flag, check_sheet_path, write_sheet
from wordkiln.stages.ruzzle.generate.maker import Made, commonness, make_boards
from wordkiln.stages.ruzzle.generate.order import DEFAULT_BUDGET, Order
from wordkiln.stages.ruzzle.options import add_game_options, check_game_options, chosen_words, count
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.show.handout import Answers, handout
from wordkiln.stages.ruzzle.show.terminal import describe_board
from wordkiln.stages.ruzzle.show.wording import worth
from wordkiln.stages.ruzzle.solve.solver import Solver


def main(arguments: list[str]) -> int:
    options = _parse(arguments)
    game = load_game(options.game, options.language)
    order = Order(**{field.name: getattr(options, field.name) for field in fields(Order)})
    order.check(game)
    if options.sheet:
        check_sheet_path(options.sheet, options.words)
    with announce_compiling():
        words = list(chosen_words(options, "word"))
        boards = make_boards(order, game, words)
        if options.json or options.sheet:
            answers = list(_solved(boards, game, commonness(order, game, words)))
    if options.sheet:
        write_sheet(options.sheet, handout(game, answers))
    if options.json:
        print(json.dumps(list(map(_as_json, boards, answers))))
        return 0
    print("\n\n".join(map(_as_text, boards)))
    if order.best:
        print("\nThis is the best known, not a proven best.")
        for rule in game.unconfirmed:
            print(f"Unconfirmed in {game.name}: {rule}")
    return 0


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="wordkiln boards",
        description="Make boards for Ruzzle, Boggle and the like, or search for the best one.",
        epilog="The exit status is 1 if the order was not met.",
    )
    add = parser.add_argument
    add_game_options(parser)
    add("--size", metavar="RxC", help="rows and columns, from 2x2 to 6x6 (default: the game's)")
    add("--hole", dest="holes", action="append", default=[], metavar="R,C", help="a missing tile")
    add("--count", type=count, default=1, metavar="N", help="how many boards (default 1)")
    add("--best", action="store_true", help="search for the highest score")
    add("--min-words", type=count, default=0, metavar="N", help="the fewest words on a board")
    add("--max-words", type=count, metavar="N", help="the most")
    add(
        "--with",
        dest="with_words",
        action="append",
        default=[],
        metavar="WORD",
        help="a word that must be there; may be repeated",
    )
    add("--min-zipf", type=float, metavar="Z", help="count only words so common, such as 3.5")
    add("--max-rare", type=count, metavar="N", help="the most words below --min-zipf on a board")
    add("--allow-rude", action="store_true", help="let a board spell words unfit for children")
    add("--seed", type=int, default=0, metavar="N", help="another gives other boards (default 0)")
    add(
        "--budget",
        type=count,
        default=DEFAULT_BUDGET,
        metavar="N",
        help=f"the work allowed, in about seconds (default {DEFAULT_BUDGET})",
    )
    add_sheet_flag(parser)
    add("--json", action="store_true", help="print a list with board, words, score, rare, answers")
    options = parser.parse_args(arguments)
    check_game_options(parser, options)
    return options


def _solved(boards: list[Made], game: Game, is_common: Mapping[str, bool]) -> Iterator[Answers]:
    solver = Solver(is_common, game)
    for made in boards:
        finds = solver.solve(made.board)
        common = [find for find in finds if is_common[find.word]]
        yield Answers(made.board, common, [find for find in finds if not is_common[find.word]])


def _as_json(made: Made, answers: Answers) -> dict[str, object]:
    words = [find.word for find in answers.common]
    return made._asdict() | {"board": str(made.board), "answers": words}


def _as_text(made: Made) -> str:
    rare = f", and {made.rare:,} rare" if made.rare else ""
    return f"{made.board}: {worth(made.words, made.score)}{rare}\n\n{describe_board(made.board)}"
