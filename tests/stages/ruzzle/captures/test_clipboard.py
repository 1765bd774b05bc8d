"""The real libraries, over a stand-in for xclip that hands over its bytes whatever is asked for."""

import json
import sys

import pyperclip
import pytest

from tests.stages.ruzzle.rendered import HASTIER, SCREENSHOT
from wordkiln.cli.main import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="xclip is for Linux")


@pytest.fixture
def paste(project, monkeypatch, capsys):
    monkeypatch.chdir(project.folder)
    monkeypatch.setenv("PATH", str(project.folder))
    monkeypatch.setenv("DISPLAY", "stand-in")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr(pyperclip, "paste", pyperclip.init_xclip_clipboard()[1])
    project.write("words.txt", "hastier\n")

    def run(content):
        if content is not None:
            project.write("copied", content)
            project.write("xclip", "#!/bin/sh\nexec /bin/cat copied\n").chmod(0o755)
        status = main(["ruzzle", "--clipboard", "--words", "words.txt", "--json"])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "content",
    [SCREENSHOT.read_bytes(), f" {HASTIER}\r\n", SCREENSHOT.as_uri()],
    ids=["picture", "typed", "file"],
)
def test_a_board_is_solved(paste, content):
    status, output = paste(content)
    assert (status, json.loads(output)["board"]) == (0, str(HASTIER))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "apt-get install xclip"),
        ("", "holds no picture and no typed board"),
        (b"\xff\xfe\xfd", "holds no picture and no typed board"),
        (SCREENSHOT.read_bytes()[:999], "holds no picture and no typed board"),
        ("Dear Sir!", "The clipboard"),
    ],
    ids=["no tool", "empty", "binary", "damaged", "prose"],
)
def test_trouble(paste, content, message):
    status, output = paste(content)
    assert status == 1
    assert message in output
