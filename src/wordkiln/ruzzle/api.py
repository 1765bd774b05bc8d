"""Ruzzle for Python programs, in plain strings and tuples."""

from collections.abc import Iterable
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.ruzzle.game import Find
from wordkiln.ruzzle.language import load_language
from wordkiln.ruzzle.reading import Verdict
from wordkiln.ruzzle.solver import Solver
from wordkiln.ruzzle.typed import parse_board
from wordkiln.words.given import given_words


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
    from wordkiln.ruzzle.capture import read_capture  # a typed board needs no OpenCV

    return next(read_capture(Path(path), load_language(language))).reading.verdict
