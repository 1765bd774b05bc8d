"""The swipes of a board's best words as a small page, which fits any screen."""

from collections.abc import Sequence

from wordkiln.core.bundle import bundled
from wordkiln.core.pages import render_page
from wordkiln.stages.ruzzle.rules.board import Board
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.show.diagrams import swipe_diagram
from wordkiln.stages.ruzzle.show.wording import how_to_read


def sheet_page(title: str, board: Board, finds: Sequence[Find], guessed: Sequence[int]) -> str:
    swipes = [swipe_diagram(board, find, guessed) for find in finds]
    values = {"title": title, "advice": how_to_read(finds), "swipes": swipes}
    return render_page(bundled("web/report/boards/sheet.html"), values)
