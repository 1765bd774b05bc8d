"""Each how-to works when it is followed to the letter.

A block that follows "as `NAME`:" is that file, and any other `yaml` block is config.yaml. An `sh`
block is run, and a `text` block holds lines that it prints. A `console` block needs hardware.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
import yaml

from tests.examples.arduino import build_sketch, serial_lines
from tests.library.targets.avr.peripherals import WiredChip
from tests.stages.firmware.console import Console
from wordkiln.core.bundle import ROOT

pytestmark = pytest.mark.slow

BLOCK = re.compile(r"(?:as `(\S+)`:\n\n)?```(\w+)\n(.*?)```", re.S)
# `./run` is set up already, and `diff` is there to find differences.
PRELUDE = """./run() { wordkiln run "$@"; }; .venv/bin/wordkiln() { wordkiln "$@"; }
diff() { command diff "$@" || [ $? = 1 ]; }
"""


def page(name):
    return (ROOT / f"docs/how-to/{name}.md").read_text(encoding="utf-8")


def bash(commands, folder, status=0):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-ec", PRELUDE + commands],
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == status, done.stdout
    return done.stdout


def follow(project, text):
    """Yields what each block of commands prints."""
    printed = ""
    for name, kind, block in BLOCK.findall(text):
        if name or kind == "yaml":
            project.write(name or "config.yaml", block)
        elif kind == "sh":
            yield (printed := bash(block, project.folder))
        elif kind == "text":
            assert set(block.splitlines()) <= set(printed.splitlines()), printed
        else:
            assert kind == "console", f"nothing tests this block:\n{block}"


def test_a_teacher_goes_from_a_spreadsheet_to_a_sheet_both_pages_and_the_chip(project):
    text = page("teacher")
    rows = re.findall(r"^\| (\w+) \| (\w+) \|$", text, re.M)
    workbook = openpyxl.Workbook()
    for word, week in rows:
        workbook.active.append([word, int(week) if week.isdigit() else week])
    workbook.save(project.folder / "palabras.xlsx")
    words = sorted(word for word, _ in rows[1:])

    steps = follow(project, text)
    next(steps)
    sheet = (project.folder / "sopa.html").read_text(encoding="utf-8")
    assert '<html lang="es"' in sheet
    assert all(word in sheet.lower() for word in words)

    pages = set()
    for _ in range(2):
        next(steps)
        pages.add((project.results / "play.html").read_text(encoding="utf-8"))
        assert list(pd.read_parquet(project.results / "dictionaries/clase.parquet").word) == words
        assert pd.read_parquet(project.results / "firmware/dropped.parquet").empty
    assert len(pages) == 2
    assert all('<html lang="es"' in each for each in pages)

    assert len(list(steps)) == 1
    assert "keypad_shield\n" in (project.results / "firmware/project/platformio.ini").read_text()
    console = Console((project.results / "firmware.hex").read_text(), "keypad_shield")
    assert console.top.startswith("pulsa")


def test_a_maker_runs_a_sketch_and_the_handheld(project):
    list(follow(project, page("maker")))

    sketch = WiredChip(build_sketch(project.folder / "guess/guess.ino"))
    sketch.attach_serial()
    sketch.run(4_000_000)
    word, verdict = serial_lines(sketch)
    assert word in (project.folder / "words.txt").read_text().split()
    assert verdict == "about is in"

    assert json.loads((project.results / "firmware/size.json").read_text())["board"] == "nano"
    console = Console((project.results / "firmware.hex").read_text(), "i2c_backpack")
    assert console.top.startswith("press")


@pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH")
def test_a_designer_gets_a_module_boards_and_a_level_that_can_be_survived(project):
    list(follow(project, page("designer")))

    boards = json.loads((project.folder / "boards.json").read_text())
    assert [board["words"] >= 40 for board in boards] == [True] * 5
    assert len(json.loads((project.folder / "conundrums.json").read_text())) == 31
    assert (project.folder / "par.svg").is_file()
    assert (project.results / "pacman/level/play.html").is_file()
    assert pd.read_parquet(project.results / "pacman/level/ghost-route.parquet").moves[0]


def test_a_player_gets_an_answer_for_each_game(project):
    shutil.copytree(ROOT / "captures", project.folder / "captures")
    words, why, _, scores, _, boggle, _ = follow(project, page("player"))

    assert {"silent", "certain", "crowd"} <= set(words.split())
    assert "British spelling" in why
    score = dict(re.findall(r"^(\w+) +([\d.]+)", scores, re.M))
    assert float(score["jazz"]) > float(score["equality"])
    assert "alerting" in boggle
    assert "cupolas" in (project.folder / "swipes.html").read_text(encoding="utf-8")
    assert (project.folder / "route.svg").is_file()


def test_a_data_person_compares_two_runs_and_regenerates_in_a_fresh_clone(project, tmp_path):
    _, _, differences, _, _ = follow(project, page("data"))
    assert re.search(r"^< +size: 10\n---\n> +size: 20$", differences, re.M)
    assert "> | Words |" in differences

    workflow = yaml.safe_load((project.folder / ".github/workflows/wordkiln.yaml").read_text())
    steps = workflow["jobs"]["regenerate"]["steps"]
    _install, *commands = (step["run"] for step in steps if "run" in step)
    commit = "git -c user.name=a -c user.email=a@example.org commit -qm a"
    bash(f"git init -q; git add config.yaml results/summary.md; {commit}", project.folder)
    clone = tmp_path / "clone"
    cached = " ".join(path for path in steps[2]["with"]["path"].split() if path[0] != "~")
    bash(f"git clone -q . '{clone}'; cp -a --parents {cached} '{clone}'", project.folder)
    table = clone / "results/hangman/standard/difficulty.parquet"
    restored = table.stat().st_mtime_ns
    bash("\n".join(commands), clone)
    assert table.stat().st_mtime_ns == restored
    assert (clone / "_site/index.html").is_file()
    assert not (clone / "_site/receipts").exists()

    check = re.search(r"`(git diff .*?)`", page("data"))[1]
    bash(check, clone)
    shutil.copy(project.folder / "larger/summary.md", clone / "results")
    bash(check, clone, status=1)
