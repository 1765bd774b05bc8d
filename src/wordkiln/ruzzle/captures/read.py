"""Read any capture: a picture, a video or a typed board. A bad one is a status, not an error."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.ruzzle.captures.folder import is_typed, is_video
from wordkiln.ruzzle.rules.typed import read_typed_board
from wordkiln.ruzzle.vision.images import load_image
from wordkiln.ruzzle.vision.reader import read_board
from wordkiln.ruzzle.vision.reading import Reading, Status
from wordkiln.ruzzle.vision.video import Sighting, watch_file
from wordkiln.words.language import Language


def read_capture(
    path: Path, language: Language, *, bonus_after: bool = False
) -> Iterator[Sighting]:
    """One sighting, or for a video one for each round, as soon as that round's is final."""
    last_round = 0
    try:
        for sighting in _sightings(path, language, bonus_after):
            last_round = sighting.round
            yield sighting
    except (UserError, OSError) as error:
        problem = str(error)
        if isinstance(error, OSError):
            problem = f"{path}: cannot be read ({error.strerror}). Check the path."
        reason = problem.replace(str(path), path.name, 1)
        yield Sighting(Reading(Status.UNREADABLE, reason=reason), round=last_round + 1)


def correct_capture(
    path: Path, correction: Path, language: Language, *, bonus_after: bool = False
) -> Sighting:
    """The typed board in `correction`, laid over the capture's first picture."""
    typed = next(read_capture(correction, language, bonus_after=bonus_after)).reading
    seen = next(read_capture(path, language))
    reason = typed.reason or f"Corrected by {correction.name}."
    return Sighting(replace(typed, reason=reason, corners=seen.reading.corners), seen.image)


def _sightings(path: Path, language: Language, bonus_after: bool) -> Iterator[Sighting]:
    if is_typed(path):
        yield Sighting(
            Reading(Status.OK, read_typed_board(path, language, bonus_after=bonus_after))
        )
    elif is_video(path):
        yield from _final_answers(watch_file(path, language))
    else:
        image = load_image(path)
        yield Sighting(read_board(image, language), image)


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
