"""Ruzzle and its family for Python programs, in plain strings and tuples."""

import threading
from collections.abc import Iterable
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.rules.board import Board
from wordkiln.stages.ruzzle.rules.game import RUZZLE, Find, Game
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.solve.solver import Solver
from wordkiln.stages.ruzzle.vision.reading import Verdict
from wordkiln.stages.ruzzle.vocabulary.vocabulary import Vocabulary, default_vocabulary
from wordkiln.words.language import load_language
from wordkiln.words.load import given_words


class RuzzleSolver:
    """Indexes `words` once, to solve many boards. Threads may share it."""

    def __init__(
        self, words: Iterable[str] | None = None, *, game: str = RUZZLE, language: str = "en"
    ) -> None:
        self._game = load_game(game, language)
        self._words = _vocabulary(words, language, self._game)
        self._solver = Solver(self._words.scowl_sizes, self._game, plain_steps=0)
        self._lock = threading.Lock()
        self.solve("../..")  # builds the index, so that the first board is as quick as the rest

    def solve(self, board: str, *, bonus_after: bool = False) -> list[Find]:
        """As `solve_ruzzle`."""
        tiles = _parsed(board, self._game, bonus_after)
        with self._lock:
            return self._words.marked(self._solver.solve(tiles))


def solve_ruzzle(
    board: str,
    words: Iterable[str] | None = None,
    *,
    game: str = RUZZLE,
    language: str = "en",
    bonus_after: bool = False,
) -> list[Find]:
    """The `words` that a typed board holds, in lower case, best first, each on its best path.

    Without `words`, those of `wordkiln ruzzle`. Only then can a find's `sure` be false.
    """
    rules = load_game(game, language)
    tiles = _parsed(board, rules, bonus_after)
    vocabulary = _vocabulary(words, language, rules)
    return vocabulary.marked(Solver(vocabulary.scowl_sizes, rules).solve(tiles))


def read_ruzzle(path: Path | str, *, game: str = RUZZLE, language: str = "en") -> Verdict:
    """What a picture shows, or the first board of a video. A bad file is a status, not an error."""
    from wordkiln.stages.ruzzle.captures.read import read_capture  # a typed board needs no OpenCV

    return next(read_capture(Path(path), load_game(game, language))).reading.verdict


def _vocabulary(words: Iterable[str] | None, language: str, game: Game) -> Vocabulary:
    if words is None:
        return default_vocabulary(load_language(language))
    return Vocabulary(dict.fromkeys(given_words(words, game.language)))


def _parsed(board: object, game: Game, bonus_after: bool) -> Board:
    if not isinstance(board, str):
        raise UserError("A typed board is needed. A capture that was not read has none.")
    return parse_board(board, game, bonus_after=bonus_after)
