"""What a run shows, on a terminal and in a log."""

import contextlib
import io
import os
import pty
import re
import subprocess
import sys

import pytest

from wordkiln.cli.running.bars import Bars
from wordkiln.cli.running.display import Display, StageProgress
from wordkiln.cli.running.tracker import Tracker
from wordkiln.pipeline.job_process import Message

WORDS = "results/dictionaries/standard.txt"


@pytest.mark.parametrize("width", [24, 40, 80])
def test_a_stage_takes_one_row_of_a_terminal(width, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(width))
    bars = Bars(screen := io.StringIO(), colour=False)
    bars.begin(
        [
            StageProgress("dictionaries", 4, 4),
            StageProgress("hangman", 5, 2, {7: "[red]a long name" * 9}),
        ]
    )
    bars.update(StageProgress("codecs", 1, has_failed=True))
    bars.bars.console.print(bars.bars.get_renderable())
    rows = screen.getvalue().splitlines()
    assert [re.findall(r"([a-z]+) .*?(\d/\d)", row) for row in rows] == [
        [("dictionaries", "4/4")],
        [("hangman", "2/5")],
        [("codecs", "0/1")],
    ]
    assert max(map(len, rows)) <= width
    bars.end()


def test_notes_are_cut_short_but_no_warning_is():
    tracker = Tracker(Display(log := io.StringIO()))
    for number in range(100):
        tracker.tell(Message("note", "pacman_tours", f"note {number}"))
    tracker.tell(Message("warning", "pacman_ghosts", "no route"))
    lines = log.getvalue().splitlines()
    assert len(lines) < 30
    assert lines[0] == "note 0"
    assert lines[-2:] == ["The jobs' further notes are in their logs.", "no route"]


@pytest.mark.slow
def test_a_stage_ends_with_its_headline(small):
    said = small.run("--cores", 1, "dictionaries").stdout
    assert len(said.splitlines()) < 15
    assert re.search(r"^dictionaries: done, 2 jobs in", said, re.M)
    ending = said[said.index("\n\n") :]
    assert "2 words" in ending
    assert "results/dictionaries/" in ending
    idle = small.run("dictionaries").stdout
    assert idle.startswith("Nothing to be done")
    assert idle.endswith(ending)
    assert "rule dictionary:" in small.run(WORDS, "--force", "--verbose").stdout


@pytest.mark.slow
def test_a_terminal_gets_bars_and_the_jobs_warnings(small):
    small.write("w.txt", "café\ndog\n".encode("cp1252"))
    screen, terminal = pty.openpty()
    run = subprocess.Popen(
        [sys.executable, "-m", "wordkiln", "run", WORDS],
        cwd=small.folder,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "80"},
        stderr=terminal,
    )
    os.close(terminal)
    drawn = b""
    with contextlib.suppress(OSError):  # how Linux says that the other side has closed
        while more := os.read(screen, 4096):
            drawn += more
    assert run.wait() == 0
    # What is left on each row, once the colours and the rows that were drawn over are taken away.
    rows = [row.rpartition("\x1b[2K")[2] for row in drawn.decode().split("\r\n")]
    rows = [re.sub(r"\x1b\[[\d;?]*\w", "", row) for row in rows]
    assert any(re.match(r"w.txt: .*not UTF-8", row) for row in rows)
    assert any(re.match(r". dictionaries .* 1/1", row) for row in rows)
    assert rows[-2] == f"{WORDS} is ready."


@pytest.mark.slow
def test_a_fault_of_ours_shows_its_traceback_and_its_log(small, checkout):
    script = checkout / "workflow/scripts/dictionaries/dictionary.py"
    script.write_text(script.read_text().replace("run(main)", "run(lambda job: 1 / 0)"))
    failed = small.run(WORDS, check=False, PYTHONPATH=str(checkout / "src"))
    assert failed.returncode == 1
    assert "ZeroDivisionError" in failed.stdout
    assert failed.stdout.count("Its log is logs/dictionaries/standard.log") == 1
