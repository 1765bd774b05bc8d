from dataclasses import replace
from random import Random

import cv2
import pytest

from tests.stages.ruzzle.rendered import CUPOLAS, HASTIER, RUZZLE, shown, write_video
from wordkiln.stages.ruzzle.captures.read import read_capture
from wordkiln.stages.ruzzle.training.scenes import on_desk
from wordkiln.stages.ruzzle.vision import video
from wordkiln.stages.ruzzle.vision.reading import Reading, Status
from wordkiln.stages.ruzzle.vision.voting import WINDOW, Ballot

NOTHING = Reading(Status.NO_BOARD)
MISREAD = replace(HASTIER, letters=["p", *HASTIER.letters[1:]])


def seen(board, *doubtful):
    return Reading(Status.UNSURE if doubtful else Status.OK, board, doubtful=doubtful)


def answers(frames):
    """The frame, round, status and board of each answer."""
    ballot = Ballot()
    return [
        (number, ballot.round, answer.status, answer.board)
        for number, frame in enumerate(frames)
        if (answer := ballot.add(frame))
    ]


def test_an_answer_comes_with_the_third_frame_and_again_when_the_board_changes():
    frames = [NOTHING, *[seen(HASTIER)] * 20, NOTHING, seen(HASTIER), *[seen(CUPOLAS)] * 9]
    assert answers(frames) == [(3, 1, "ok", HASTIER), (25, 2, "ok", CUPOLAS)]


def test_a_stray_misreading_is_outvoted():
    frames = [seen(MISREAD), *[seen(HASTIER)] * 9, *[seen(MISREAD)] * 3, *[seen(HASTIER)] * 9]
    assert answers(frames) == [(4, 1, "ok", HASTIER)]


def test_a_moving_finger_hides_nothing():
    frames = [seen(MISREAD, 0), *(seen(HASTIER, tile) for tile in range(1, 6))]
    assert answers(frames) == [(3, 1, "ok", HASTIER)]


def test_frames_that_disagree_are_never_ok():
    assert [answer[2] for answer in answers([seen(HASTIER), seen(MISREAD)] * 30)] == ["unsure"]


def test_an_unsure_answer_is_mended_within_its_round():
    frames = [seen(MISREAD, 0)] * 20 + [seen(HASTIER)] * 9
    assert answers(frames) == [(WINDOW - 1, 1, "unsure", MISREAD), (23, 1, "ok", HASTIER)]


def test_a_round_that_never_settles_is_told_from_the_one_before():
    frames = [seen(HASTIER)] * 5 + [seen(CUPOLAS, 3)] * 30
    assert [answer[1:3] for answer in answers(frames)] == [(1, "ok"), (2, "unsure")]


def filmed(board, frames):
    rng = Random(0)
    return [on_desk(rng, shown(board), 70, rng.uniform(-8, 8), 0.1) for _ in range(frames)]


def test_a_video_file_of_two_rounds(tmp_path):
    first, second = filmed(HASTIER, 8), filmed(CUPOLAS, 8)
    path = write_video(tmp_path / "game.mp4", [first[0] * 0, *first, first[0] * 0, *second])
    path = path.rename(tmp_path / "my %d: spel å.mp4")
    rounds = [(x.round, x.reading.status, x.reading.board) for x in read_capture(path, RUZZLE)]
    assert rounds == [(1, "ok", HASTIER), (2, "ok", CUPOLAS)]


@pytest.mark.parametrize(("brightness", "status"), [(1, "unsure"), (0, "no_board")])
def test_a_video_with_too_little_to_go_by(tmp_path, brightness, status):
    path = write_video(tmp_path / "x.avi", [frame * brightness for frame in filmed(HASTIER, 2)])
    assert [each.reading.status for each in read_capture(path, RUZZLE)] == [status]


@pytest.mark.parametrize("limit", ["MAX_FRAMES", "MAX_FRAME_PIXELS"])
def test_a_video_past_a_limit_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(video, limit, 2)
    (sighting,) = read_capture(write_video(tmp_path / "x.avi", filmed(HASTIER, 3)), RUZZLE)
    assert "over the limit" in sighting.reading.reason


@pytest.mark.parametrize(("codec", "status"), [("mp4v", "no_board"), ("FFV1", "unreadable")])
def test_full_colour_has_half_the_limit(tmp_path, monkeypatch, codec, status):
    monkeypatch.setattr(video, "MAX_FRAME_PIXELS", 64 * 64)
    writer = cv2.VideoWriter(str(tmp_path / "x.avi"), cv2.VideoWriter.fourcc(*codec), 15, (64, 64))
    writer.write(shown(HASTIER)[:64, :64])
    writer.release()
    (sighting,) = read_capture(tmp_path / "x.avi", RUZZLE)
    assert sighting.reading.status == status
    assert ("2,048 pixels a frame" in sighting.reading.reason) == (status == "unreadable")


def test_an_opencv_whose_log_level_is_set_at_the_top(tmp_path, monkeypatch):
    levels = []
    monkeypatch.delattr(cv2.utils, "logging", raising=False)
    monkeypatch.setattr(cv2, "setLogLevel", levels.append, raising=False)
    (sighting,) = read_capture(write_video(tmp_path / "x.avi", filmed(HASTIER, 3)), RUZZLE)
    assert (sighting.reading.board, levels) == (HASTIER, [0])


def test_a_camera_answers_before_it_has_seen_more(tmp_path, monkeypatch):
    camera = cv2.VideoCapture(str(write_video(tmp_path / "x.avi", filmed(HASTIER, 6))))
    monkeypatch.setattr(cv2, "VideoCapture", lambda number: camera)
    sightings = video.watch_camera(0, RUZZLE)
    assert next(sightings).reading.board == HASTIER
    assert camera.get(cv2.CAP_PROP_POS_FRAMES) == 3
