"""How a list of words does on each board's thirty best, with another list as the judge."""

import csv
from random import Random
from typing import NamedTuple

from wordkiln.stages.ruzzle.rules.board import TILES, Board, Bonus
from wordkiln.stages.ruzzle.rules.game_file import game_files, load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.solve.solver import Solver

TOP = 30
ROUND_THREE = [Bonus.DL, Bonus.TL, Bonus.TL, Bonus.DW, Bonus.DW, Bonus.TW] + [Bonus.NONE] * 10


class Shares(NamedTuple):
    found: float  # of the judge's best, those that we list
    valid: float  # of our best, those that the judge takes
    sure: float  # of our best
    sure_valid: float


def real_boards(labels):
    """The distinct English boards of a `labels.tsv`, each with its game, if that is built in."""
    with labels.open(encoding="utf-8") as file:
        rows = [x for x in csv.DictReader(file, delimiter="\t") if x["language"] == "en"]
    typed = sorted({(x.get("game", "ruzzle"), x["board"]) for x in rows if x["board"].strip("-")})
    games = {name: load_game(name) for name, _ in typed if name in game_files()}
    return [(games[x], parse_board(board, games[x])) for x, board in typed if x in games]


def dealt_boards(words, count):
    """Ruzzle's third round, with letters as frequent as in the words."""
    rng, text, game = Random(0), "".join(words), load_game()
    return [
        (game, Board("".join(rng.choices(text, k=TILES)), tuple(rng.sample(ROUND_THREE, TILES))))
        for _ in range(count)
    ]


def judged(vocabulary, judge, boards):
    both, solvers, theirs, ours = sorted({*vocabulary.scowl_sizes, *judge}), {}, [], []
    for game, board in boards:
        if game.code not in solvers:
            solvers[game.code] = Solver(both, game)
        finds = solvers[game.code].solve(board)
        theirs += [x for x in finds if x.word in judge][:TOP]
        ours += vocabulary.marked([x for x in finds if x.word in vocabulary.scowl_sizes][:TOP])
    sure = [x for x in ours if x.sure]

    def share(finds, words):
        return sum(x.word in words for x in finds) / len(finds)

    found = share(theirs, vocabulary.scowl_sizes)
    return Shares(found, share(ours, judge), len(sure) / len(ours), share(sure, judge))
