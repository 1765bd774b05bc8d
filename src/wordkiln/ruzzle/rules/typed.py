"""Parse a typed board, such as `2WS L 2WA N / U 3LE 3LO S / ...`."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.text import read_text
from wordkiln.ruzzle.rules.board import SIDE, TILES, Board, Bonus
from wordkiln.words.language import Language

MAX_BYTES = 20_000
EXCERPT = 40  # characters shown on each side of a mistake
# Excel starts some CSV files with a line such as `sep=;`.
TOKEN = re.compile(
    r"(?P<comment>#.*|\Asep=.)|(?P<bonus>[23][lw])|(?P<letter>[^\W\d_])"
    r"|(?P<row_end>[\n/\\])|(?P<gap>[\s,;|\"'“”‘’[\]-]+)|(?P<other>.)",
    re.IGNORECASE,
)


@dataclass
class _Tile:
    letter: str
    position: int
    row_ends: int  # how many came before it
    gaps: int
    bonus: Bonus = Bonus.NONE


class _MistakeError(Exception):
    def __init__(self, position: int, message: str) -> None:
        self.position, self.message = position, message


def read_typed_board(path: Path, language: Language, *, bonus_after: bool = False) -> Board:
    return parse_board(read_text(path, MAX_BYTES), language, bonus_after=bonus_after, source=path)


def parse_board(
    text: str, language: Language, *, bonus_after: bool = False, source: Path | str = "The board"
) -> Board:
    """Bonuses stand before their letter, or after it with `bonus_after`."""
    text = unicodedata.normalize("NFKC", text)
    try:
        tiles = _tiles(text, language, bonus_after)
        _check_shape(tiles)
    except _MistakeError as mistake:
        raise UserError(_point_at(text, mistake, source)) from None
    return Board("".join(tile.letter for tile in tiles), tuple(tile.bonus for tile in tiles))


def _tiles(text: str, language: Language, bonus_after: bool) -> list[_Tile]:
    tiles: list[_Tile] = []
    row_ends = gaps = 0
    waiting: re.Match[str] | None = None  # a bonus whose letter is still to come
    for token in TOKEN.finditer(text):
        kind, position = token.lastgroup, token.start()
        if waiting and kind in ("bonus", "row_end"):
            break
        if kind == "letter":
            letter = token[0].lower()[0]
            if letter not in language.values:
                message = f"{language.name} has no letter '{token[0]}'. Is the language right?"
                raise _MistakeError(position, message)
            bonus = Bonus(waiting[0].upper()) if waiting else Bonus.NONE
            tiles.append(_Tile(letter, position, row_ends, gaps, bonus))
            waiting = None
        elif kind == "bonus" and bonus_after:
            if not tiles or tiles[-1].bonus or tiles[-1].row_ends != row_ends:
                message = "this bonus has no letter before it. Put one bonus after its letter."
                raise _MistakeError(position, message)
            tiles[-1].bonus = Bonus(token[0].upper())
        elif kind == "bonus":
            waiting = token
        elif kind == "other":
            message = f"{token[0]!r} is not a letter or a bonus. The bonuses are 2L, 3L, 2W and 3W."
            raise _MistakeError(position, message)
        row_ends += kind == "row_end"
        gaps += kind == "gap"
    if waiting:
        raise _MistakeError(
            waiting.start(),
            "this bonus has no letter after it. If your bonuses follow their letters, "
            "set `bonus_after`, which on the command line is --bonus-after.",
        )
    return tiles


def _check_shape(tiles: list[_Tile]) -> None:
    rows = [list(row) for _, row in groupby(tiles, lambda tile: tile.row_ends)]
    if len(rows) == 1:
        rows = [list(row) for _, row in groupby(tiles, lambda tile: tile.gaps)]
    if len(rows) == SIDE:
        for number, row in enumerate(rows, 1):
            if len(row) != SIDE:
                message = f"row {number} has {len(row)} letters. Give it {SIDE}."
                raise _MistakeError(row[0].position, message)
    if len(tiles) != TILES:
        position = tiles[min(TILES, len(tiles) - 1)].position if tiles else 0
        message = f"there are {len(tiles)} letters. Type all {TILES}, row by row."
        raise _MistakeError(position, message)


def _point_at(text: str, mistake: _MistakeError, source: Path | str) -> str:
    *above, before = text[: mistake.position].split("\n")
    after = text[mistake.position :].split("\n")[0]
    line = f", line {len(above) + 1}" if "\n" in text.strip() or isinstance(source, Path) else ""
    shown = "".join(c if c.isprintable() else " " for c in before[-EXCERPT:] + after[:EXCERPT])
    caret = " " * len(before[-EXCERPT:]) + "^"
    return f"{source}{line}, position {len(before) + 1}: {mistake.message}\n  {shown}\n  {caret}"
