"""Made boards as a sheet to print or to play."""

from collections.abc import Sequence
from typing import NamedTuple

from wordkiln.report.sheet.page import sheet_page
from wordkiln.report.sheet.puzzles import GridWord, Tile, WordBoard
from wordkiln.stages.ruzzle.rules.board import HOLE, Board
from wordkiln.stages.ruzzle.rules.game import Find, Game


class Answers(NamedTuple):
    board: Board
    common: list[Find]
    rare: list[Find]


def handout(game: Game, boards: Sequence[Answers]) -> str:
    puzzles = [_puzzle(number, game, answers) for number, answers in enumerate(boards, 1)]
    return sheet_page(game.name, game.language, puzzles)


def _puzzle(number: int, game: Game, answers: Answers) -> WordBoard:
    board, columns = answers.board, answers.board.shape.columns
    tiles = [
        None if letters == HOLE else Tile(letters, game.points(letters), bonus)
        for letters, bonus in zip(board.letters, board.bonuses, strict=True)
    ]

    def traced(find: Find) -> GridWord:
        return GridWord(find.word, [divmod(tile, columns) for tile in find.path], find.score)

    return WordBoard(
        number=number,
        rows=[tiles[start : start + columns] for start in range(0, len(tiles), columns)],
        words=list(map(traced, answers.common)),
        rare=list(map(traced, answers.rare)),
        shortest=game.shortest_on(board.shape),
    )
