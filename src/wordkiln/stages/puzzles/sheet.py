"""Puzzles as a page to print or to play."""

from collections.abc import Sequence

from wordkiln.report.sheet import puzzles as shown
from wordkiln.report.sheet.page import sheet_page
from wordkiln.stages.puzzles.order import CONUNDRUM, DIRECTIONS, PANGRAM
from wordkiln.stages.puzzles.puzzle import Place, Puzzle, read_tiles
from wordkiln.stages.puzzles.stock import played_letters
from wordkiln.words.language import Language


def sheet_of(puzzles: Sequence[Puzzle], language: Language, title: str = "") -> str:
    return sheet_page(title, language, [_shown(puzzle, language) for puzzle in puzzles])


def _shown(puzzle: Puzzle, language: Language) -> shown.Puzzle:
    number, difficulty = puzzle.number, puzzle.difficulty
    if puzzle.kind == CONUNDRUM:
        scramble = " ".join(played_letters(word, language) for word in puzzle.puzzle.split())
        return shown.Conundrum(
            number=number, difficulty=difficulty, scramble=scramble, answer=puzzle.answers[0]
        )
    tiles = read_tiles(puzzle.puzzle, language)
    if puzzle.kind == PANGRAM:
        assert puzzle.shortest
        return shown.Pangram(
            number=number,
            difficulty=difficulty,
            letters=tiles,
            answers=puzzle.answers,
            pangrams=puzzle.pangrams,
            rare=puzzle.rare,
            shortest=puzzle.shortest,
        )
    words = [_grid_word(place, language) for place in puzzle.places]
    return shown.WordSearch(
        number=number, difficulty=difficulty, rows=tiles.split("/"), words=words
    )


def _grid_word(place: Place, language: Language) -> shown.GridWord:
    down, right = DIRECTIONS[place.direction]
    steps = range(len(played_letters(place.word, language)))
    return shown.GridWord(
        place.word, [(place.row + n * down, place.column + n * right) for n in steps]
    )
