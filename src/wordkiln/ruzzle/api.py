"""Ruzzle for Python programs, in plain strings and tuples."""

from collections.abc import Iterable
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.ruzzle.rules.game import Find
from wordkiln.ruzzle.rules.typed import parse_board
from wordkiln.ruzzle.solve.solver import Solver
from wordkiln.ruzzle.vision.reading import Verdict
from wordkiln.words.given import given_words
from wordkiln.words.language import load_language


def solve_ruzzle(
    board: str, words: Iterable[str], *, language: str = "en", bonus_after: bool = False
) -> list[Find]:
    """The `words` that a typed board holds, in lower case, best first, each on its best path."""
    if not isinstance(board, str):
        raise UserError("solve_ruzzle takes a typed board. A capture that was not read has none.")
    letters = load_language(language)
    tiles = parse_board(board, letters, bonus_after=bonus_after)
    return Solver(given_words(words), letters).solve(tiles)


def read_ruzzle(path: Path | str, *, language: str = "en") -> Verdict:
    """What a picture shows, or the first board of a video. A bad file is a status, not an error."""
    from wordkiln.ruzzle.captures.read import read_capture  # a typed board needs no OpenCV

    return next(read_capture(Path(path), load_language(language))).reading.verdict
