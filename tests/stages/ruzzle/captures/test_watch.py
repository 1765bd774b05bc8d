import json
import os
import signal
import subprocess
import sys

import pytest

from tests.commands import hear_ctrl_c
from tests.stages.ruzzle.rendered import CUPOLAS, HASTIER, PHOTO, RUZZLE, SCREENSHOT
from wordkiln.stages.ruzzle.captures.watch import PATIENCE, FolderWatch


@pytest.fixture
def after(tmp_path):
    """What a watch of the folder says during the next so many seconds, which take no time."""
    (tmp_path / "old.png").write_bytes(SCREENSHOT.read_bytes())
    watch, looks = FolderWatch(tmp_path, RUZZLE), iter(range(10**6))

    def said(seconds):
        seen = (x for _ in range(round(seconds * 10)) for x in watch.look(next(looks) / 10))
        return [(name, x.reading.board or x.reading.status) for name, x in seen]

    return said


@pytest.mark.parametrize("is_set_aside", [False, True])
@pytest.mark.parametrize(("picture", "board"), [(PHOTO, CUPOLAS), (SCREENSHOT, HASTIER)])
def test_a_slow_file_is_read_once_it_is_whole(tmp_path, after, picture, board, is_set_aside):
    content = picture.read_bytes()
    with (path := tmp_path / picture.name).open("wb", buffering=0) as file:
        file.truncate(len(content) if is_set_aside else 0)
        for number, part in enumerate((content[:10], content[10:-9000], content[-9000:])):
            assert after(PATIENCE - 1) == []
            file.write(part)
            os.utime(path, (number, number))  # the real clock has hardly moved
    assert after(0.2) == [(picture.name, board)]
    os.utime(path, (9, 9))
    assert after(PATIENCE + 1) == []
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    "draft", [".syncthing.a.jpg.tmp", ".pending-1-a.jpg", "a.jpg.crdownload", ".stversions/a.jpg"]
)
def test_a_sync_tools_draft_counts_once_it_is_renamed(tmp_path, after, draft):
    (tmp_path / draft).parent.mkdir(exist_ok=True)
    (tmp_path / draft).write_bytes(PHOTO.read_bytes() + bytes(500))  # as some cameras pad it
    assert after(PATIENCE + 1) == []
    (tmp_path / "2026").mkdir()
    (tmp_path / draft).rename(tmp_path / "2026/a.jpg")
    assert after(0.2) == [("2026/a.jpg", CUPOLAS)]


def test_a_bad_file_is_told_once_and_keeps_no_other_waiting(tmp_path, after):
    (tmp_path / "bad.png").write_text("no picture")
    (tmp_path / "gone.png").write_text("")
    (tmp_path / "film.mp4").write_text("")
    os.mkfifo(tmp_path / "pipe.png")
    assert after(0.5) == []
    (tmp_path / "gone.png").unlink()
    (tmp_path / "typed.txt").write_text(str(HASTIER))
    assert after(1) == [("typed.txt", HASTIER)]
    assert after(3 * PATIENCE) == [("bad.png", "unreadable")]
    (tmp_path / "bad.png").write_bytes(PHOTO.read_bytes())
    assert after(0.2) == [("bad.png", CUPOLAS)]


def test_a_folder_that_comes_back_brings_nothing_new(tmp_path, after):
    away = tmp_path.rename(tmp_path.with_name(f"{tmp_path.name}-away"))
    assert after(1) == []
    away.rename(tmp_path)
    assert after(1) == []


@pytest.mark.slow
def test_the_command_keeps_the_page_and_ends_calmly(project):
    project.write("words.txt", "cupolas\n")
    command = [sys.executable, "-m", "wordkiln", "ruzzle", "--watch", ".", "--words", "words.txt"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [*command, "--json"], cwd=project.folder, preexec_fn=hear_ctrl_c, **pipes
    ) as process:
        try:
            assert any("Watching ." in line for line in process.stderr)
            project.write("a.jpg", PHOTO.read_bytes())
            answer = json.loads(process.stdout.readline())
            assert "CUPOLAS" in (project.results / "ruzzle/live.html").read_text()
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == ("", 0)
    assert (answer["capture"], answer["words"][0]["word"]) == ("a.jpg", "cupolas")
