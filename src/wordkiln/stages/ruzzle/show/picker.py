"""A board and all its words, packed for the word picker of web/report/boards."""

import re
import string
from collections.abc import Iterable, Sequence

from wordkiln.stages.ruzzle.rules.board import HOLE, USUAL_SHAPE, Board, Bonus, Shape
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.show.wording import marks

TILE_DIGITS = string.digits + string.ascii_lowercase  # enough for the largest board
TYPED_TILE = re.compile(r"([23][LW])?(?:\[(.+?)\]|([^/]))")


def packed(board: Board | None, finds: Iterable[Find], guessed: Sequence[int]) -> dict[str, object]:
    """A word takes about 8 bytes, as PATH:SCORE, with a star after the score if it is not sure.

    Its spelling follows if its tiles have another.
    """
    board = board or Board([HOLE] * USUAL_SHAPE.tiles)
    letters = [board.language.written(tile).lower() for tile in board.letters]

    def entry(find: Find) -> str:
        path = "".join(TILE_DIGITS[tile] for tile in find.path)
        is_as_swiped = find.word == "".join(letters[tile] for tile in find.path)
        return f"{path}:{find.score}{marks(find)}" + ("" if is_as_swiped else f":{find.word}")

    return {
        "columns": board.shape.columns,
        "faces": board.faces(guessed),
        "letters": letters,
        "guessed": list(guessed),
        "words": " ".join(map(entry, finds)),
    }


def shown_board(typed: str) -> Board:
    """The board of a result table, to draw. It keeps the table's capitals, so needs no language."""
    tiles = [(bonus, long or short) for bonus, long, short in TYPED_TILE.findall(typed)]
    rows = typed.count("/") + 1
    return Board(
        [HOLE if face == "." else face[0] + face[1:].lower() for _, face in tiles],
        [Bonus(bonus) for bonus, _ in tiles],
        Shape(rows, len(tiles) // rows) if rows > 1 else USUAL_SHAPE,
    )
