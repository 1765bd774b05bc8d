"""Read any capture: a picture, a video or a typed board. A bad one is a status, not an error."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.captures.folder import is_typed, is_video
from wordkiln.stages.ruzzle.rules.board import Board
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.rules.typed import parse_tile, read_typed_board
from wordkiln.stages.ruzzle.vision.images import load_image
from wordkiln.stages.ruzzle.vision.reader import read_board
from wordkiln.stages.ruzzle.vision.reading import Reading, Status
from wordkiln.stages.ruzzle.vision.video import Sighting, watch_file


def read_capture(path: Path, game: Game, *, bonus_after: bool = False) -> Iterator[Sighting]:
    """One sighting, or for a video one for each round, as soon as that round's is final."""
    last_round = 0
    try:
        for sighting in _sightings(path, game, bonus_after):
            last_round = sighting.round
            yield sighting
    except (UserError, OSError) as error:
        problem = str(error)
        if isinstance(error, OSError):
            problem = f"{path}: cannot be read ({error.strerror}). Check the path."
        reason = problem.replace(str(path), path.name, 1)
        yield Sighting(Reading(Status.UNREADABLE, reason=reason), round=last_round + 1)


def correct_capture(
    path: Path, correction: Path, game: Game, *, bonus_after: bool = False
) -> Sighting:
    """The typed board in `correction`, laid over the capture's first picture."""
    typed = next(read_capture(correction, game, bonus_after=bonus_after)).reading
    seen = next(read_capture(path, game))
    reason = (
        f"Corrected by {correction.name}. {typed.reason}".strip() if typed.board else typed.reason
    )
    corners = seen.reading.corners if typed.shape in (None, seen.reading.shape) else None
    return Sighting(replace(typed, reason=reason, corners=corners), seen.image)


def apply_fixes(seen: Reading, fixes: Sequence[str], game: Game, *, bonus_after: bool) -> Reading:
    """The reading after each `ROW,COLUMN=TILE`. It is `ok` once no tile is in doubt."""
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


def typed_sighting(board: Board, game: Game) -> Sighting:
    return Sighting(Reading(Status.OK, board, game.oddities(board)))


def _sightings(path: Path, game: Game, bonus_after: bool) -> Iterable[Sighting]:
    if is_typed(path):
        return [typed_sighting(read_typed_board(path, game, bonus_after=bonus_after), game)]
    if is_video(path):
        return _final_answers(watch_file(path, game))
    image = load_image(path)
    return [Sighting(read_board(image, game), image)]


def _final_answers(sightings: Iterator[Sighting]) -> Iterator[Sighting]:
    """Hold back an unsure answer until it is clear that its round will bring no better one."""
    held: Sighting | None = None
    for sighting in sightings:
        if held and held.round != sighting.round:
            yield held
        held = None if sighting.reading.status is Status.OK else sighting
        if not held:
            yield sighting
    if held:
        yield held
