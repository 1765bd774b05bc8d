"""Solve what a capture shows, and write its tables and pictures."""

from collections.abc import Iterable
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.core.wording import printable
from wordkiln.stages.ruzzle.captures.answer import answer
from wordkiln.stages.ruzzle.captures.folder import CAPTURES, Capture
from wordkiln.stages.ruzzle.captures.read import correct_capture, read_capture
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.show.diagrams import swipe_sheet
from wordkiln.stages.ruzzle.show.overlay import overlay
from wordkiln.stages.ruzzle.show.sheet import sheet_page
from wordkiln.stages.ruzzle.solve.solver import Solver
from wordkiln.stages.ruzzle.tables import BOARDS, WORDS
from wordkiln.stages.ruzzle.vision.video import Sighting
from wordkiln.stages.ruzzle.vocabulary.vocabulary import Vocabulary


class ResultWriter:
    def __init__(self, game: Game, words: Vocabulary, *, top: int, bonus_after: bool) -> None:
        self._game, self._words = game, words
        self._top, self._bonus_after = top, bonus_after
        self._solver = Solver(words.scowl_sizes, game)

    def write(self, capture: Capture, folder: Path) -> None:
        """Fill `folder`, whose place will be `results/ruzzle/captures/KEY`."""
        log.debug("Read: %s", printable(capture.name))

        def saved(name: str, text: str) -> str:
            (folder / name).write_text(text, encoding="utf-8")
            return f"{CAPTURES}/{capture.key}/{name}"

        boards, words = [], []
        for sighting in self._sightings(capture):
            reading, finds = answer(sighting.reading, self._solver, self._words)
            board, best, number = reading.board, finds[: self._top], sighting.round
            sheet = None
            if board and best:
                sheet = swipe_sheet(board, best, reading.doubtful)
                page = sheet_page(printable(capture.name), board, best, reading.doubtful)
                saved(f"swipes-{number}.html", page)
            key = {"capture": printable(capture.name), "round": number}
            words += [key | row for row in self._words.rows(finds)]
            boards.append(
                {
                    **key,
                    **reading.verdict._asdict(),
                    "rows": board and board.shape.rows,
                    "columns": board and board.shape.columns,
                    "words": len(finds),
                    "total_score": sum(find.score for find in finds),
                    "picture": saved(f"picture-{number}.svg", overlay(reading, sighting.image)),
                    "swipes": sheet and saved(f"swipes-{number}.svg", sheet),
                }
            )
        BOARDS.write_rows(folder / "boards.parquet", boards)
        WORDS.write_rows(folder / "words.parquet", words)

    def _sightings(self, capture: Capture) -> Iterable[Sighting]:
        game, after = self._game, self._bonus_after
        if capture.correction:
            return [correct_capture(capture.path, capture.correction, game, bonus_after=after)]
        return read_capture(capture.path, game, bonus_after=after)
