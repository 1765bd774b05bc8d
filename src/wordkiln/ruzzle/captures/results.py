"""Solve what a capture shows, and write its tables and pictures."""

from collections.abc import Mapping
from pathlib import Path

from wordkiln.ruzzle.captures.folder import Capture, printable
from wordkiln.ruzzle.captures.read import correct_capture, read_capture
from wordkiln.ruzzle.show.overlay import overlay
from wordkiln.ruzzle.show.swipes import swipe_sheet
from wordkiln.ruzzle.solve.solver import Solver
from wordkiln.ruzzle.tables import BOARDS, WORDS
from wordkiln.words.language import Language


def write_results(
    capture: Capture,
    folder: Path,
    language: Language,
    scowl_sizes: Mapping[str, int | None],
    *,
    top: int,
    bonus_after: bool,
) -> None:
    """Fill `folder`, whose place will be `results/ruzzle/captures/KEY`."""
    sightings = (
        [correct_capture(capture.path, capture.correction, language, bonus_after=bonus_after)]
        if capture.correction
        else read_capture(capture.path, language, bonus_after=bonus_after)
    )
    solver = Solver(scowl_sizes, language)
    folder.mkdir()

    def saved(name: str, svg: str) -> str:
        (folder / name).write_text(svg, encoding="utf-8")
        return f"ruzzle/captures/{capture.key}/{name}"

    boards, words = [], []
    for sighting in sightings:
        reading, board = sighting.reading, sighting.reading.board
        finds = solver.solve(board) if board else []
        sheet = swipe_sheet(board, finds[:top]) if board and finds else None
        key = {"capture": printable(capture.name), "round": sighting.round}
        words += [key | find._asdict() | {"scowl_size": scowl_sizes[find.word]} for find in finds]
        boards.append(
            {
                **key,
                **reading.verdict._asdict(),
                "words": len(finds),
                "total_score": sum(find.score for find in finds),
                "picture": saved(f"picture-{sighting.round}.svg", overlay(reading, sighting.image)),
                "swipes": sheet and saved(f"swipes-{sighting.round}.svg", sheet),
            }
        )
    BOARDS.write_rows(folder / "boards.parquet", boards)
    WORDS.write_rows(folder / "words.parquet", words)
