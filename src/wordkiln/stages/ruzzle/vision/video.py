"""Watch a video file or a camera, and give each board as soon as its reading is stable."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2

from wordkiln.core.errors import UserError
from wordkiln.core.progress import Progress
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.reader import read_board
from wordkiln.stages.ruzzle.vision.reading import Reading, Status
from wordkiln.stages.ruzzle.vision.voting import Ballot

MAX_FRAMES = 108_000  # half an hour at 60 frames a second
MAX_FRAME_PIXELS = 40_000_000
# FFmpeg's tags for 4:2:0 colour at 8, 10 and 12 bits, which is what phones and screens record.
COMPACT_COLOUR = {cv2.VideoWriter.fourcc(*tag) for tag in ("I420", "Y3\x0b\x0a", "Y3\x0b\x0c")}
GLANCES_A_SECOND = 5  # while there is no board, or nothing new
USUAL_FRAME_RATE = 30
HIGHEST_FRAME_RATE = 240
MOST_DECODING_THREADS = 4  # each holds frames of its own; OpenCV would start one for every core
SILENT = 0  # OpenCV's log level


@dataclass(frozen=True)
class Sighting:
    """A reading and the picture that it came from. A later one of the same round replaces it."""

    reading: Reading
    image: Pixels | None = None
    round: int = 1


def watch_file(path: Path, game: Game) -> Iterator[Sighting]:
    # Handed over as a stream, so that no file name is taken for an address or a pattern.
    threads = [cv2.CAP_PROP_N_THREADS, min(cv2.getNumThreads(), MOST_DECODING_THREADS)]
    with path.open("rb") as file, _opened(file, cv2.CAP_FFMPEG, threads) as video:
        _check_frame_size(video, path)
        too_long = UserError(
            f"{path}: is over the limit of {MAX_FRAMES:,} frames. Trim it to the rounds you want."
        )
        frames = _expected_frames(video)
        if frames > MAX_FRAMES:
            raise too_long
        progress = Progress(f"Watching {path.name}", frames)

        def grabs() -> Iterator[None]:
            while video.grab():
                progress.advance()
                if progress.done > MAX_FRAMES:  # not every container states its length
                    raise too_long
                yield
            if not progress.done:
                raise UserError(f"{path}: is not a video that can be read. Save it again as MP4.")

        yield from _watch(video, grabs(), game)


def watch_camera(number: int, game: Game) -> Iterator[Sighting]:
    with _opened(number) as camera:
        if not camera.isOpened():
            raise UserError(
                f"Camera {number} cannot be opened. Check that it is plugged in, allowed and not "
                "in use, or try another number; the first is 0."
            )
        camera.set(cv2.CAP_PROP_BUFFERSIZE, 1)  # or answers would lag behind the screen

        def grabs() -> Iterator[None]:
            while camera.grab():
                yield
            raise UserError(f"Camera {number} has stopped. Check its cable, and start again.")

        yield from _watch(camera, grabs(), game)


@contextmanager
def _opened(*source: Any) -> Iterator[cv2.VideoCapture]:
    # Both libraries would print their own complaints round ours.
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    logging: Any = getattr(cv2.utils, "logging", cv2)  # OpenCV 4.11 has it at the top
    logging.setLogLevel(SILENT)
    video = cv2.VideoCapture(*source)
    try:
        yield video
    finally:
        video.release()


def _check_frame_size(video: cv2.VideoCapture, path: Path) -> None:
    """A decoder may hold 17 frames, and fuller colour takes up to twice the bytes."""
    compact = video.get(cv2.CAP_PROP_CODEC_PIXEL_FORMAT) in COMPACT_COLOUR
    limit = MAX_FRAME_PIXELS if compact else MAX_FRAME_PIXELS // 2
    if video.get(cv2.CAP_PROP_FRAME_WIDTH) * video.get(cv2.CAP_PROP_FRAME_HEIGHT) > limit:
        kind = "" if compact else " for colour other than 4:2:0"
        raise UserError(
            f"{path}: is over the limit of {limit:,} pixels a frame{kind}. Scale it down."
        )


def _frame_rate(video: cv2.VideoCapture) -> float:
    """Frames a second. A recording with no fixed rate states its clock's, often 1,000."""
    stated = video.get(cv2.CAP_PROP_FPS)
    return stated if 0 < stated <= HIGHEST_FRAME_RATE else USUAL_FRAME_RATE


def _expected_frames(video: cv2.VideoCapture) -> int:
    """The count, or 0 if unknown. The stated one may be only the rate times the duration."""
    count, rate = video.get(cv2.CAP_PROP_FRAME_COUNT), video.get(cv2.CAP_PROP_FPS)
    return round(count / rate * _frame_rate(video)) if count > 0 and rate > 0 else 0


def _watch(video: cv2.VideoCapture, grabs: Iterator[None], game: Game) -> Iterator[Sighting]:
    idle_step = round(_frame_rate(video) / GLANCES_A_SECOND)
    ballot = Ballot()
    shown = Sighting(Reading(Status.UNREADABLE, reason="No frame could be decoded."))
    next_frame = 0
    for number, _ in enumerate(grabs):
        if number < next_frame or (frame := video.retrieve()[1]) is None:
            continue
        image = cv2.cvtColor(frame, cv2.COLOR_BGR2RGB)
        reading = read_board(image, game)
        if reading.board or not shown.reading.board:
            shown = Sighting(reading, image)
        if answer := ballot.add(reading):
            yield Sighting(answer, image, ballot.round)
        if not reading.board or ballot.agrees(reading):
            next_frame = number + idle_step
    if answer := ballot.close():
        yield Sighting(answer, shown.image, ballot.round)
    elif not ballot.answer:
        yield shown
