"""Amend what the reader saw, by the user's corrections."""

from collections.abc import Sequence
from dataclasses import replace

from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.rules.typed import parse_tile
from wordkiln.stages.ruzzle.vision.reading import Reading, Status


def fixed(seen: Reading, fixes: Sequence[str], game: Game, *, bonus_after: bool) -> Reading:
    """With whole tiles replaced, each as `ROW,COLUMN=TILE`. It is `ok` once none is in doubt."""
    if not (seen.board and fixes):
        return seen
    board, doubtful, notes = seen.board, set(seen.doubtful), []
    letters, bonuses = list(board.letters), list(board.bonuses)
    for fix in fixes:
        place, is_whole, typed = fix.partition("=")
        if not is_whole:
            raise UserError(f"'{fix}' is not a correction. Give ROW,COLUMN=TILE, such as 2,1=E.")
        tile = board.shape.tile_at(place)
        letters[tile], bonuses[tile] = parse_tile(typed, game, bonus_after=bonus_after, source=fix)
        board = replace(board, letters=letters, bonuses=bonuses)
        doubtful.discard(tile)
        name = board.shape.tile_name(tile).capitalize()
        notes.append(f"{name} was read as {seen.board.typed(tile)}, and is {board.typed(tile)}.")
    if doubtful:
        notes += ["Before that:", seen.reason]
    status = Status.UNSURE if doubtful else Status.OK
    return Reading(status, board, " ".join(notes), tuple(sorted(doubtful)), seen.corners)
