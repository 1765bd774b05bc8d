"""A board alone, as SVG."""

from collections.abc import Sequence

from wordkiln.core.svg import Element, element, text
from wordkiln.stages.ruzzle.rules.board import Board, Bonus
from wordkiln.stages.ruzzle.show.swipes import INK, picture

PITCH, MARGIN = 90, 10
BONUS_COLOURS = {Bonus.DL: "#15803d", Bonus.TL: "#1d4ed8", Bonus.DW: "#b45309", Bonus.TW: "#be123c"}


def board_picture(board: Board, label: str, guessed: Sequence[int] = ()) -> str:
    height, width = (side * PITCH + 2 * MARGIN for side in board.shape)
    parts = [element("rect", width=width, height=height, rx=14, fill="#3b82c4")]
    for tile, (face, bonus) in enumerate(zip(board.faces(guessed), board.bonuses, strict=True)):
        top, left = (MARGIN + 6 + at * PITCH for at in divmod(tile, board.shape.columns))
        if face:
            size = 48 - 6 * len(face)
            parts.append(element("rect", x=left, y=top, width=78, height=78, rx=8, fill="#f4f4f4"))
            parts.append(text(face, x=left + 39, y=top + 42 + size // 3, font_size=size, fill=INK))
        if bonus:
            parts += tag(bonus, left + 15, top + 8, max(16, width // 26), BONUS_COLOURS[bonus])
    return picture(width, height, label, parts)


def tag(words: str, x: int, y: int, size: int, colour: str) -> list[Element]:
    width, height = size * (len(words) + 1) * 3 // 5, size * 5 // 4
    left, top = x - width // 2, y - height // 2
    return [
        element("rect", x=left, y=top, width=width, height=height, rx=size // 4, fill=colour),
        text(words, x=x, y=y + size * 3 // 8, font_size=size, fill="#fff"),
    ]
