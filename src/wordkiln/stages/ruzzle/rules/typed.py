"""Parse a typed board, such as `2WS L 2WA N / U 3LE 3LO S / ...` or `[QU]IT/A.E/RSN`."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.text import read_text
from wordkiln.core.wording import counted
from wordkiln.stages.ruzzle.rules.board import (
    HOLE,
    LONGEST_TILE,
    SIDE,
    USUAL_SHAPE,
    Board,
    Bonus,
    Shape,
)
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.rules.handwriting import NAMED_BONUS, NUMBERED, Handwriting

MAX_BYTES = 20_000
MOST_WORD_BONUSES = 16  # with more, a score might not fit in 64 bits
EXCERPT = 40  # characters shown on each side of a mistake
# Excel starts some CSV files with a line such as `sep=;`.
TOKEN = re.compile(
    r"(?P<comment>#.*|\Asep=.)|(?P<bonus>[23][lw])|(?P<tile>[^\W\d_]|\[[^\W\d_]{2,3}\]|\.)"
    r"|(?P<row_end>[\n/\\])|(?P<gap>[\s,;|\"'“”‘’[\]-])|(?P<other>.)",
    re.IGNORECASE,
)
ONE_TILE = Handwriting(is_spaced=True, is_upper=True)
STRAY_BONUS = {  # by `bonus_after`
    False: "this bonus has no letter after it. If your bonuses follow their letters, set "
    "`bonus_after`, which on the command line is --bonus-after.",
    True: "this bonus has no letter before it. Put one bonus after its letter.",
}


@dataclass(slots=True)
class _Tile:
    letters: str
    position: int
    row_ends: int  # how many came before it
    gaps: int
    bonus: Bonus = Bonus.NONE


class _MistakeError(Exception):
    def __init__(self, position: int, message: str) -> None:
        self.position, self.message = position, message


def read_typed_board(path: Path, game: Game, *, bonus_after: bool = False) -> Board:
    return parse_board(read_text(path, MAX_BYTES), game, bonus_after=bonus_after, source=path)


def parse_board(
    text: str, game: Game, *, bonus_after: bool = False, source: Path | str = "The board"
) -> Board:
    """Bonuses stand before their letter, or after it with `bonus_after`."""
    text = unicodedata.normalize("NFKC", text)
    style = Handwriting.of(text)
    try:
        tiles = _tiles(style.with_numbered_bonuses(text), game, bonus_after)
        tiles, shape = _laid_out(tiles, text, style, game)
        _check_bonuses(tiles, game)
    except _MistakeError as mistake:
        raise UserError(_point_at(text, mistake, source)) from None
    letters, bonuses = [tile.letters for tile in tiles], [tile.bonus for tile in tiles]
    return Board(letters, bonuses, shape, game.language)


def parse_tile(text: str, game: Game, *, bonus_after: bool, source: str) -> tuple[str, Bonus]:
    text = unicodedata.normalize("NFKC", text)
    try:
        tiles = _tiles(ONE_TILE.with_numbered_bonuses(text), game, bonus_after)
        tiles = _joined(tiles, game)
        if len(tiles) != 1:
            raise _MistakeError(0, "give one tile, such as E, 2WE or [QU].")
        _check_bonuses(tiles, game)
    except _MistakeError as mistake:
        raise UserError(_point_at(text, mistake, source)) from None
    return tiles[0].letters, tiles[0].bonus


def _tiles(text: str, game: Game, bonus_after: bool) -> list[_Tile]:
    tiles: list[_Tile] = []
    row_ends = gaps = 0
    waiting: re.Match[str] | None = None  # a bonus whose letter is still to come
    for token in TOKEN.finditer(text):
        kind, position = token.lastgroup, token.start()
        if waiting and kind in ("bonus", "row_end"):
            break
        if kind == "bonus" and _clings_to_wrong_side(token, bonus_after):
            raise _MistakeError(position, STRAY_BONUS[bonus_after])
        if kind == "tile":
            bonus = Bonus(waiting[0].upper()) if waiting else Bonus.NONE
            tiles.append(_Tile(_letters(token, game), position, row_ends, gaps, bonus))
            waiting = None
        elif kind == "bonus" and bonus_after:
            if not tiles or tiles[-1].bonus or tiles[-1].row_ends != row_ends:
                raise _MistakeError(position, STRAY_BONUS[bonus_after])
            tiles[-1].bonus = Bonus(token[0].upper())
        elif kind == "bonus":
            waiting = token
        elif kind == "other":
            raise _MistakeError(
                position,
                f"{token[0]!r} is not a letter or a bonus. The bonuses are 2L, 3L, 2W and 3W, "
                "and a full stop is a missing tile.",
            )
        row_ends += kind == "row_end"
        gaps += kind == "gap"
    if waiting:
        raise _MistakeError(waiting.start(), STRAY_BONUS[bonus_after])
    return tiles


def _clings_to_wrong_side(bonus: re.Match[str], bonus_after: bool) -> bool:
    """In `S3L E` the bonus is surely that of S, whichever side bonuses were said to be on."""
    before, after = bonus.string[: bonus.start()][-1:], bonus.string[bonus.end() :][:1]
    own, other = (before, after) if bonus_after else (after, before)
    return other.isalpha() and own in (" ", "\t", ",", ";", "|")


def _letters(token: re.Match[str], game: Game) -> str:
    language = game.language
    letters = language.lower(token[0].strip("[.]"))
    if letters in language.values:
        return letters
    # English is the default, so there an accent more likely means that the language is wrong.
    plain = letters if language.is_english else language.in_play(letters)
    if not set(plain) <= language.values.keys():
        plain = language.written(plain)
    if not set(plain) <= language.values.keys():
        spelling = language.upper(language.board_spellings.get(letters, ""))
        remedy = f"Its boards spell it {spelling}." if spelling else "Is the language right?"
        raise _MistakeError(token.start(), f"{language.name} has no letter '{token[0]}'. {remedy}")
    return plain


def _laid_out(
    tiles: list[_Tile], text: str, style: Handwriting, game: Game
) -> tuple[list[_Tile], Shape]:
    """Of the ways to join letters into tiles, the first that gives a size which the game deals."""
    grouped = _grouped(tiles, text, style, game)
    readings = (grouped, _joined(grouped, game), tiles, _joined(tiles, game))
    if boards := [(each, shape) for each in readings if (shape := _shape(each, game))]:
        return next((board for board in boards if board[1] in game.sizes), boards[0])
    raise _misshapen(_joined(grouped if style.is_spaced else tiles, game), game)


def _grouped(tiles: list[_Tile], text: str, style: Handwriting, game: Game) -> list[_Tile]:
    """Letters that were typed as one tile, as Th is in `Th,I,E` and in `ThIE`."""
    grouped: list[_Tile] = []
    for tile in tiles:
        size = tile.position - grouped[-1].position + 1 if grouped else 0
        typed = text[tile.position + 1 - size : tile.position + 1]
        if size <= LONGEST_TILE and typed.isalpha() and style.is_one_tile(typed):
            tile = _as_one([grouped.pop(), tile], game)
        grouped.append(tile)
    return grouped


def _joined(tiles: list[_Tile], game: Game) -> list[_Tile]:
    for long_tile in sorted([*game.long_tiles, *game.language.long_letters], key=len, reverse=True):
        joined: list[_Tile] = []
        for tile in tiles:
            joined.append(tile)
            first, *_ = parts = joined[-len(long_tile) :]
            is_unbroken = tile.position - first.position == len(long_tile) - 1
            if is_unbroken and [part.letters for part in parts] == list(long_tile):
                joined[-len(parts) :] = [_as_one(parts, game)]
        tiles = joined
    return tiles


def _as_one(parts: list[_Tile], game: Game) -> _Tile:
    letters = game.language.written("".join(part.letters for part in parts))
    bonus = parts[0].bonus or parts[-1].bonus
    return replace(parts[0], letters=game.language.on_board(letters), bonus=bonus)


def _rows(tiles: list[_Tile]) -> list[list[_Tile]]:
    rows = [list(row) for _, row in groupby(tiles, lambda tile: tile.row_ends)]
    return rows if len(rows) > 1 else [list(row) for _, row in groupby(tiles, lambda x: x.gaps)]


def _shape(tiles: list[_Tile], game: Game) -> Shape | None:
    """The board's shape, or None. One that the game does not deal needs its row ends marked."""
    if not tiles:
        return None
    rows = _rows(tiles)
    shape = Shape(len(rows), len(rows[0]))
    has_row_ends = tiles[0].row_ends != tiles[-1].row_ends
    if shape.is_allowed and all(len(row) == shape.columns for row in rows):
        return shape if has_row_ends or shape in _sizes(game) else None
    sizes = _sizes(game)
    if has_row_ends:  # of no board's shape, which is forgiven only in sixteen plain letters
        sizes = [USUAL_SHAPE] if all(len(tile.letters) == 1 for tile in tiles) else []
    return next((x for x in sizes if x.tiles == len(tiles) and x.rows != len(rows)), None)


def _sizes(game: Game) -> list[Shape]:
    return [*game.sizes, USUAL_SHAPE]


def _misshapen(tiles: list[_Tile], game: Game) -> _MistakeError:
    rows, usual = _rows(tiles), game.sizes[0]
    lengths = Counter(map(len, rows))
    likely = max(lengths, key=lambda length: (lengths[length], length == SIDE), default=0)
    if Shape(len(rows), likely).is_allowed:
        for number, row in enumerate(rows, 1):
            if len(row) != likely:
                message = f"row {number} has {counted(len(row), 'letter')}. Give it {likely}."
                letters = "".join(tile.letters for tile in row)
                if (
                    game.bonuses
                    and len(row) > likely + 1
                    and (named := NAMED_BONUS.search(letters))
                ):
                    message += f" If {named[0]} is a bonus, write it as {NUMBERED[named[0]]}."
                elif "qu" in letters and "qu" not in game.long_tiles:
                    message += f" {game.name} has no Qu tile. Is the game right?"
                return _MistakeError(row[0].position, message)
    return _MistakeError(
        tiles[min(usual.tiles, len(tiles) - 1)].position if tiles else 0,
        f"there {'is' if len(tiles) == 1 else 'are'} {counted(len(tiles), 'letter')}. "
        f"Type all {usual.tiles}, row by row. "
        "For another size, from 2x2 to 6x6, put / between the rows.",
    )


def _check_bonuses(tiles: list[_Tile], game: Game) -> None:
    word_bonuses = 0
    for tile in (tile for tile in tiles if tile.bonus):
        word_bonuses += tile.bonus.word_factor > 1
        if not game.bonuses:
            raise _MistakeError(tile.position, f"{game.name} has no bonuses. Is the game right?")
        if tile.letters == HOLE:
            raise _MistakeError(tile.position, "a missing tile cannot have a bonus. Remove it.")
        if word_bonuses > MOST_WORD_BONUSES:
            message = f"this is over the limit of {MOST_WORD_BONUSES} word bonuses."
            raise _MistakeError(tile.position, message)


def _point_at(text: str, mistake: _MistakeError, source: Path | str) -> str:
    *above, before = text[: mistake.position].split("\n")
    after = text[mistake.position :].split("\n")[0]
    line = f", line {len(above) + 1}" if "\n" in text.strip() or isinstance(source, Path) else ""
    shown = "".join(c if c.isprintable() else " " for c in before[-EXCERPT:] + after[:EXCERPT])
    caret = " " * len(before[-EXCERPT:]) + "^"
    return f"{source}{line}, position {len(before) + 1}: {mistake.message}\n  {shown}\n  {caret}"
