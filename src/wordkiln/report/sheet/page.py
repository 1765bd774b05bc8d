"""The sheet's HTML."""

from collections.abc import Sequence

from wordkiln.core.bundle import bundled
from wordkiln.core.pages import render_page
from wordkiln.report.sheet.puzzles import Puzzle
from wordkiln.words.language import Language


def sheet_page(title: str, language: Language, puzzles: Sequence[Puzzle]) -> str:
    """The puzzles are of one kind. With no title, the sheet has that kind's name."""
    values = {"title": title, "language": language.code or "en", "puzzles": puzzles}
    return render_page(bundled("web/sheet") / "sheet.html", values)
